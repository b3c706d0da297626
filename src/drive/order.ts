/** The order of a plan's steps: which is next, which repeat together, and which follow a failure. */

import type { StepEntry } from "../loom/entry.js";
import type { NotebookPlan } from "../loom/notebook.js";
import { checksOf } from "../loom/read-step.js";
import { refuse } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { commandsOfStep } from "../plan/sequence.js";

export function isOpen({ state }: StepEntry): boolean {
  return state === "pending" || state === "failed";
}

/** The step that the plan stands at. It is a failed one if nothing may run until that is retried. */
export function currentStep(plan: NotebookPlan<StepEntry>): StepEntry | undefined {
  const first = plan.steps.find(isOpen);
  return first?.state === "failed" ? (conditionalOn(plan, first).find(isOpen) ?? first) : first;
}

/** The steps that run only if `step` fails. Its own other rounds never do. */
export function conditionalOn({ steps }: NotebookPlan<StepEntry>, step: StepEntry): StepEntry[] {
  return steps.filter((other) => other.onFailureOf === step.number && other.number !== step.number);
}

/** The steps of one round of a loop, in order. */
export function roundOf({ steps }: NotebookPlan<StepEntry>, step: StepEntry): StepEntry[] {
  const { loop, round } = step;
  return loop ? steps.filter((other) => other.loop?.first === loop.first && other.round === round) : [];
}

/** The steps of its round that a failure of `step` sends the work back to. */
export function mendersOf(plan: NotebookPlan<StepEntry>, step: StepEntry): StepEntry[] {
  const from = step.loop?.mendAt ?? step.number;
  return roundOf(plan, step).filter(({ number }) => from <= number && number < step.number);
}

/** A number means that step's open round or, if none is open, its last. */
export function findStep({ steps, letter }: NotebookPlan<StepEntry>, name: string): StepEntry {
  const wanted = name
    .trim()
    .replace(/^\{?#|[.}]$/g, "")
    .toLowerCase();
  const byAnchor = steps.filter(({ id }) => id.toLowerCase() === wanted);
  const named = byAnchor.length > 0 ? byAnchor : steps.filter(({ number }) => String(number) === wanted);
  const step = named.find(isOpen) ?? named.at(-1);
  if (step) return step;
  const hint = /^\d+$/.test(wanted)
    ? "`heddle plan status` lists the steps"
    : didYouMean(wanted, new Set(steps.map(({ id }) => id)));
  return refuse("unknown-step", `plan ${letter} has no step "${name}"`, { hint });
}

export function commandsOfSteps(steps: readonly StepEntry[]): string[] {
  return [...new Set(steps.flatMap((step) => commandsOfStep(checksOf(step), step.loop)))];
}

export function nameOf({ number, round }: { number: number; round?: number }): string {
  return round === undefined ? `step ${number}` : `step ${number} (round ${round})`;
}
