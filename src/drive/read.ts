/** The operations that only read: what to do next, how far a plan is, and what it may run. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { readChecks, type StepEntry } from "../loom/entry.js";
import { verificationOf } from "../loom/read-step.js";
import type { Check } from "../plan/check.js";
import { type Diagnostic, error, warning } from "../plan/diagnostic.js";
import { isAllowed, type OpenPlan, openPlan } from "./open.js";
import type { PlanOptions, StatusOptions } from "./options.js";
import { commandsOfSteps, currentStep, nameOf } from "./order.js";
import type { PlanResult, StatusResult } from "./results.js";
import { summarize, viewPlan } from "./view.js";

/** The answer is no if nothing can be done and the plan is not finished. */
export async function nextStep(options: PlanOptions = {}): Promise<PlanResult> {
  const open = openPlan(options);
  const current = currentStep(open.plan);
  const result = await viewPlan(open, current?.state === "failed" ? [heldBackBy(current)] : []);
  return { ...result, ok: result.finished || result.next !== null };
}

export function heldBackBy(step: StepEntry): Diagnostic {
  return error("step-failed", `${nameOf(step)} has failed, and holds back the steps after it`, {
    location: step.location,
    hint: `mend the cause, then run \`heddle plan retry ${step.id}\``,
  });
}

export async function planStatus(options: StatusOptions = {}): Promise<StatusResult> {
  const open = openPlan(options);
  const { steps, binding, location } = open.plan;
  const missing = missingOutputs(open);
  const found = missing.map(({ step, path }) =>
    warning("output-gone", `${path}, an output of ${nameOf(step)}, is gone`, {
      location: step.location,
      hint: `restore it, or run \`heddle plan retry ${step.id}\``,
    }),
  );
  let changed: string[] | undefined;
  if (options.root !== undefined && binding) {
    const { changedCasts } = await import("./foundry.js");
    changed = changedCasts(binding, options);
    const hint = "the plan keeps its steps and checks; add it again to take up the change";
    for (const name of changed) {
      found.push(warning("cast-changed", `${name} has changed since the plan was added`, { location, hint }));
    }
  }
  return {
    ...(await viewPlan(open, found)),
    steps: steps.map(summarize),
    missing_outputs: missing.map(({ step, path }) => ({ anchor: step.id, path })),
    changed_casts: changed,
  };
}

/** Each file is laid to the last step that wrote it. */
function missingOutputs({ plan, folder, workspace }: OpenPlan): { step: StepEntry; path: string }[] {
  const writers = new Map<string, StepEntry>();
  // Rounds repeat their checks, so each wording is read once.
  const wordings = new Map<string, Check[]>();
  plan.steps.forEach((step, index) => {
    if (step.state !== "done") return;
    const wording = verificationOf(step);
    const checks = wordings.get(wording) ?? readChecks(wording);
    wordings.set(wording, checks);
    const endChecks = plan.steps[index + 1]?.loop?.first === step.loop?.first ? undefined : step.loop?.atEnd;
    for (const check of checks.concat(endChecks ?? [])) {
      if (check.kind === "file" && !check.ifPresent) writers.set(check.path, step);
    }
  });
  const missing: { step: StepEntry; path: string }[] = [];
  writers.forEach((step, path) => {
    const place = resolve(folder, path);
    if (!existsSync(place) && isAllowed(place, workspace)) missing.push({ step, path });
  });
  return missing;
}

/** Every command that the plan may run, for a person to approve at once. */
export function planCommands(options: PlanOptions = {}): string[] {
  return commandsOfSteps(openPlan(options).plan.steps);
}
