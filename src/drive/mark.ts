/** The changes that need no check: `fail`, `retry` and `skip`. */

import { headlineOf } from "../loom/read-step.js";
import { error } from "../plan/diagnostic.js";
import { commit, decline, type Findings, type Target } from "./commit.js";
import { pickFirstRound } from "./first-pick.js";
import { nothingOpen, wrongState } from "./objections.js";
import { openPlan } from "./open.js";
import type { DecisionOptions, StepOptions } from "./options.js";
import { loopAfter } from "./oracle.js";
import { currentStep, findStep, isOpen, nameOf } from "./order.js";
import { redact } from "./redact.js";
import type { ChangeResult } from "./results.js";
import { fail, reopen, skip } from "./transitions.js";

export async function failStep(options: StepOptions = {}): Promise<ChangeResult> {
  const open = openPlan(options);
  const step = options.step === undefined ? currentStep(open.plan) : findStep(open.plan, options.step);
  if (!step) return decline(open, step, nothingOpen(open));
  if (step.state !== "pending") return decline(open, step, wrongState({ ...open, step }));
  const note = await redact(options.note);
  return commit({ ...open, step }, { edits: (fresh) => fail(fresh, note) });
}

/** By default the failed step. Named, a done or skipped step is opened again too. */
export async function retryStep(options: StepOptions = {}): Promise<ChangeResult> {
  const open = openPlan(options);
  const { plan } = open;
  const current = currentStep(plan);
  const failed = current?.state === "failed" ? current : plan.steps.find(({ state }) => state === "failed");
  const step = options.step === undefined ? (failed ?? current) : findStep(plan, options.step);
  if (!step) return decline(open, step, nothingOpen(open));
  if (step.state === "pending") return decline(open, step, wrongState({ ...open, step }));
  const latest = plan.steps.findLast(({ number, loop }) => loop && number === step.number);
  if (step.loop && latest !== step && !isOpen(step)) {
    const details = { location: step.location, hint: `only the latest round, ${latest?.id}, can be opened again` };
    return decline(open, step, error("old-round", `${nameOf(step)} has a later round`, details));
  }
  const note = await redact(options.note);
  return commit({ ...open, step }, { edits: (fresh) => reopen(fresh, note) });
}

/** Only an optional step is skipped without asking a person. */
export async function skipStep(options: DecisionOptions): Promise<ChangeResult> {
  const open = openPlan(options);
  const current = currentStep(open.plan);
  const step = options.step === undefined ? current : findStep(open.plan, options.step);
  if (!step) return decline(open, step, nothingOpen(open));
  const target = { ...open, step };
  if (!isOpen(step)) return decline(open, step, wrongState(target));

  let reason = (await redact(options.note)) || "no reason given";
  if (isRequired(target)) {
    const consent = await options.ask(
      `Plan ${open.plan.letter}: skip the required ${nameOf(step)}, ${headlineOf(step).title}?`,
    );
    if (consent === "declined") {
      const details = { location: step.location, hint: "`heddle plan next` says how to do it" };
      return decline(open, step, error("declined", `${nameOf(step)} was not skipped`, details));
    }
    reason += consent === "confirmed" ? "; decided by a person" : "; unconfirmed";
  }
  const found: Findings = { diagnostics: [], checks: [] };
  const loop = step === current ? loopAfter(target) : undefined;
  if (loop) await options.permit?.([loop.command]);
  const firstPick = loop && (await pickFirstRound(target, options, found));
  return commit(target, { edits: (fresh) => [...skip(fresh, reason), ...(firstPick?.(fresh) ?? [])] }, found);
}

/** A step that is conditional on a failure is required once that failure has come. */
function isRequired({ plan, step }: Target): boolean {
  if (
    step.optional === undefined ||
    step.gate !== undefined ||
    /^(?:no|false|never)\s*(?:$|[^\w\s])/i.test(step.optional)
  )
    return true;
  return plan.steps.some(({ number, state }) => number === step.onFailureOf && state === "failed");
}
