/** Ticks a step once its checks pass: `done`, and `approve`, which adds a person's consent. */

import { resolve } from "node:path";
import type { Edit } from "../loom/edit.js";
import type { StepEntry } from "../loom/entry.js";
import { headlineOf, readStep } from "../loom/read-step.js";
import { splitCommand } from "../plan/command.js";
import type { AskPerson, Consent } from "../plan/decision.js";
import { type Diagnostic, error, hasErrors, refuse } from "../plan/diagnostic.js";
import { plural } from "../plan/text.js";
import { answer, commit, decline, type Findings, type Target } from "./commit.js";
import { pickFirstRound } from "./first-pick.js";
import { endsRound, type Judgement, judge } from "./judge.js";
import { nothingOpen, objectToTick } from "./objections.js";
import { confine, openPlan } from "./open.js";
import type { DecisionOptions, DoneOptions } from "./options.js";
import { loopAfter } from "./oracle.js";
import { commandsOfSteps, currentStep, findStep, nameOf } from "./order.js";
import { redact } from "./redact.js";
import type { ChangeResult } from "./results.js";
import { addRound, nameFinishedRound, tick } from "./transitions.js";

const APPROVALS: Record<Consent, string> = { confirmed: "approved by a person", unconfirmed: "approved, unconfirmed" };

export function completeStep(options: DoneOptions = {}): Promise<ChangeResult> {
  return tickIfPassing(options);
}

/** For a gate, or for one more round of a loop that has stalled. The person is asked only once the checks pass. */
export function approveStep(options: DecisionOptions): Promise<ChangeResult> {
  return tickIfPassing(options, options.ask);
}

async function tickIfPassing(given: DoneOptions, ask?: AskPerson): Promise<ChangeResult> {
  const options = { ...given, note: await redact(given.note) };
  const open = openPlan(options);
  const step = options.step === undefined ? currentStep(open.plan) : findStep(open.plan, options.step);
  if (!step) return decline(open, step, nothingOpen(open));
  const target = { ...open, step };
  const objection = objectToTick(target) ?? (ask && objectToApproval(target));
  if (objection) return decline(open, step, objection);
  await requireRunnable(target, options);

  const found: Findings = { diagnostics: [], checks: [] };
  const judgement = await judge(target, options, found);
  const consent = hasErrors(found.diagnostics) ? undefined : await getWord(target, judgement, options, ask, found);
  if (hasErrors(found.diagnostics)) return answer(open, step, found);

  const { criteria, round } = judgement;
  const firstPick = round?.repeats ? undefined : await pickFirstRound(target, options, found);
  const evidence = [
    found.checks.length > 0 && `${plural(found.checks.length, "check")} passed`,
    round?.pick && !round.repeats && "the oracle reports no work",
    consent && APPROVALS[consent],
    options.note,
  ];
  const basis = criteria.length > 0 ? "attested" : "checked";
  const edits = (fresh: Target): Edit[] => [
    ...(round ? nameFinishedRound(fresh, round.name) : []),
    ...tick(fresh, basis, evidence.filter(Boolean).join("; ")),
    ...(round?.repeats ? [addRound(fresh, round.pick)] : (firstPick?.(fresh) ?? [])),
  ];
  return commit(target, { object: objectToTick, edits }, found);
}

function objectToApproval({ step }: Target): Diagnostic | undefined {
  if (step.gate !== undefined || step.loop?.oracle) return undefined;
  return noGate(step);
}

function noGate(step: StepEntry): Diagnostic {
  const details = { location: step.location, hint: "tick it with `heddle plan done`" };
  return error("no-gate", `${nameOf(step)} waits for no approval`, details);
}

/** Everything that makes the call unusable is found before anything runs. */
async function requireRunnable(target: Target, { again, permit }: DoneOptions): Promise<void> {
  const { step, folder, workspace } = target;
  const { loop, location } = step;
  if (again && (!endsRound(target) || loop?.oracle)) {
    const hint = loop && !loop.oracle ? `give it at step ${loop.last}, which ends the round` : "leave it out";
    refuse("bad-option", "--again is for the last step of a loop that has no oracle", { location, hint });
  }
  for (const path of readStep(step).writes) confine(resolve(folder, path), workspace);
  const nextOracle = loopAfter(target)?.command;
  const commands = [...new Set([...commandsOfSteps([step]), ...(nextOracle ? [nextOracle] : [])])];
  for (const command of commands) splitCommand(command, () => location);
  await permit?.(commands);
}

/** Gets what code cannot give: a person's consent for a gate or a stalled loop, or a note for a criterion. */
async function getWord(
  { plan, step }: Target,
  { criteria, round }: Judgement,
  { note }: DoneOptions,
  ask: AskPerson | undefined,
  { diagnostics }: Findings,
): Promise<Consent | undefined> {
  const { gate, location } = step;
  const name = nameOf(step);
  const stall = `${name} left the draft as it has been before, and the oracle picks "${round?.pick?.name}" again`;
  if (ask && (gate !== undefined || round?.hasStalled)) {
    const subject =
      gate === undefined ? `${stall}. Allow another round?` : `approve ${name}, ${headlineOf(step).title}: ${gate}?`;
    const consent = await ask(`Plan ${plan.letter}: ${subject}`);
    if (consent !== "declined") return consent;
    diagnostics.push(
      error("declined", `${name} was not approved`, { location, hint: "ask the user what to change first" }),
    );
  } else if (ask) {
    diagnostics.push(noGate(step));
  } else if (round?.hasStalled) {
    const hint = "if the round's work is done, stop and ask the user: `heddle plan approve` allows another round";
    diagnostics.push(error("loop-stalled", stall, { location, hint }));
  } else if (gate !== undefined) {
    const hint = "ask the user to run `heddle plan approve`";
    diagnostics.push(error("needs-approval", `${name} waits for a person to approve: ${gate}`, { location, hint }));
  } else if (criteria.length > 0 && !note) {
    const again = round && !round.pick && !round.repeats ? ", or repeat the loop with --again" : "";
    const details = { location, hint: `say what you saw with --note TEXT, which is recorded as attested${again}` };
    diagnostics.push(error("needs-note", `code cannot check this of ${name}: ${criteria.join("; ")}`, details));
  }
  return undefined;
}
