/** Finds what an edit of the notebook would do to a bound plan that only Heddle or a person may do. */

import { isDeepStrictEqual } from "node:util";
import { isOpen, nameOf } from "../../drive/order.js";
import type { StepEntry } from "../../loom/entry.js";
import type { NotebookPlan } from "../../loom/notebook.js";
import { checksOf, evidenceOf } from "../../loom/read-step.js";
import type { Check } from "../../plan/check.js";
import { formatCheck } from "../../plan/verification.js";

type Plan = NotebookPlan<StepEntry>;

/** Each offence continues "this edit …". */
export function findOffence(before: Plan[], after: Plan[]): string | undefined {
  const [earlier, later] = [byLetter(before), byLetter(after)];
  for (const [letter, plan] of earlier) {
    if (!later.has(letter)) return `removes plan ${plan.letter} or its binding`;
  }
  for (const [letter, plan] of later) {
    const was = earlier.get(letter);
    const offence = was && movesRunFolder(was, plan, before) ? "moves the run folder" : offenceInPlan(was, plan);
    if (offence) return `${offence} of plan ${plan.letter}`;
  }
  return undefined;
}

/** The bound plans. Twins are counted, so that a copied letter hides neither. */
function byLetter(plans: Plan[]): Map<string, Plan> {
  return byKey(
    plans.filter(({ binding }) => binding),
    ({ letter }) => letter,
  );
}

function byKey<T>(items: T[], keyOf: (item: T) => string): Map<string, T> {
  const counts = new Map<string, number>();
  return new Map(
    items.map((item) => {
      const key = keyOf(item);
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${key} ${counts.get(key)}`, item];
    }),
  );
}

/** A copy that kept an earlier plan's folder has to leave it. */
function movesRunFolder(was: Plan, plan: Plan, before: Plan[]): boolean {
  if (was.runFolder === plan.runFolder) return false;
  return before.find(({ binding, runFolder }) => binding && runFolder === was.runFolder) === was;
}

function offenceInPlan(before: Plan | undefined, after: Plan): string | undefined {
  const earlier = byKey(before?.steps ?? [], ({ id }) => id);
  const later = byKey(after.steps, ({ id }) => id);
  for (const [key, step] of later) {
    const was = earlier.get(key);
    if (!isOpen(step) && was?.state !== step.state) return `ticks ${nameOf(step)}`;
  }
  let line = 0;
  for (const [key, was] of earlier) {
    const step = later.get(key);
    if (!step) return `removes ${nameOf(was)}`;
    if (step.number !== was.number || step.location.line < line) return `moves ${nameOf(was)}`;
    line = step.location.line;
    const offence = hasSameBullets(was, step) ? undefined : offenceInStep(was, step);
    if (offence) return `${offence} ${nameOf(was)}`;
  }
  return undefined;
}

/** Most steps are untouched, and their checks need not be read. */
function hasSameBullets({ item: { bullets } }: StepEntry, { item }: StepEntry): boolean {
  return (
    bullets.length === item.bullets.length &&
    bullets.every(
      ({ label, value }, index) => label === item.bullets[index]?.label && value === item.bullets[index]?.value,
    )
  );
}

function offenceInStep(was: StepEntry, step: StepEntry): string | undefined {
  const lost = lostCheck(checksOf(was), checksOf(step)) ?? lostCheck(was.loop?.atEnd ?? [], step.loop?.atEnd ?? []);
  if (lost) return `drops the check "${formatCheck(lost)}" from`;
  if (was.gate !== undefined && step.gate === undefined) return "drops the gate from";
  if (step.optional !== undefined && step.optional !== was.optional) return "makes it easier to skip";
  if (was.onFailureOf !== step.onFailureOf) return "changes the condition of";
  if (was.loop && !isDeepStrictEqual({ ...was.loop, atEnd: [] }, { ...step.loop, atEnd: [] })) {
    return "changes the loop of";
  }
  return verdictsOf(was) === verdictsOf(step) ? undefined : "changes what Heddle recorded for";
}

function verdictsOf(step: StepEntry): string {
  return evidenceOf(step)
    .map(({ event }) => event)
    .filter((event) => event !== "noted")
    .join();
}

function lostCheck(before: Check[], after: Check[]): Check | undefined {
  return before.find((check) => !after.some((other) => implies(other, check)));
}

function implies(stronger: Check, check: Check): boolean {
  // A criterion that is added beside another is read as one with it.
  if (stronger.kind === "criterion" && check.kind === "criterion") {
    return `; ${stronger.text}; `.includes(`; ${check.text}; `);
  }
  if (stronger.kind !== "file" || check.kind !== "file") return isDeepStrictEqual(stronger, check);
  const isAsStrict =
    (stronger.test === check.test || check.test === "exists") && (check.ifPresent || !stronger.ifPresent);
  return stronger.path === check.path && isAsStrict;
}
