/** Judges the work of one step: its checks and, where a round of a loop ends, what becomes of the loop. */

import { outputTail, runCheck } from "../checks/run.js";
import { displayPath } from "../io/files.js";
import { checksOf } from "../loom/read-step.js";
import type { Pick } from "../loom/record.js";
import { type Check, isMachineCheck } from "../plan/check.js";
import { error, hasErrors } from "../plan/diagnostic.js";
import { formatCheck } from "../plan/verification.js";
import type { Findings, Target } from "./commit.js";
import type { DoneOptions } from "./options.js";
import { askOracle, hasStalled, NOTHING_LEFT } from "./oracle.js";
import { conditionalOn, mendersOf, nameOf, roundOf } from "./order.js";
import { redact } from "./redact.js";

export interface RoundEnd {
  /** What the round resolved. */
  name: string;
  repeats: boolean;
  /** What the oracle chose for the next round. */
  pick?: Pick;
  /** The round left the draft as it has been before. */
  hasStalled?: boolean;
}

export interface Judgement {
  /** What only someone's word can vouch for. */
  criteria: string[];
  round?: RoundEnd;
}

export function endsRound({ plan, step }: Target): boolean {
  return roundOf(plan, step).at(-1) === step;
}

/** What fails goes into `found` as an error. */
export async function judge(target: Target, options: DoneOptions, found: Findings): Promise<Judgement> {
  const { loop } = target.step;
  const checks = checksOf(target.step);
  await runChecks(checks, target, options, found);
  if (hasErrors(found.diagnostics)) return { criteria: [] };
  const criteria = checks.length === 0 && !loop?.oracle ? ["the step is done"] : criteriaOf(checks);
  if (!loop || !endsRound(target)) return { criteria };

  const round = loop.oracle ? await consult(loop.oracle, target, options, found) : byWord(target, options);
  if (!round || round.repeats) return { criteria, round };
  await runChecks(loop.atEnd, target, options, found, "the loop cannot end yet: ");
  const ending = loop.oracle || loop.atEnd.length > 0 ? criteriaOf(loop.atEnd) : ["no work remains"];
  return { criteria: [...criteria, ...ending], round };
}

function criteriaOf(checks: Check[]): string[] {
  return checks.flatMap((check) => (check.kind === "criterion" ? check.text : []));
}

function byWord({ step }: Target, { note, again = false }: DoneOptions): RoundEnd {
  return { name: note || `round ${step.round}`, repeats: again };
}

async function consult(
  oracle: string,
  target: Target,
  options: DoneOptions,
  found: Findings,
): Promise<RoundEnd | undefined> {
  const verdict = await askOracle(oracle, target, options);
  if (verdict.kind === "unusable") return void found.diagnostics.push(verdict.diagnostic);
  const { pick } = verdict;
  const repeats = verdict.kind === "work";
  // In a plan that was ticked by hand so far, nobody asked the oracle before the draft changed.
  const unpicked = options.note || (repeats ? `the work before ${pick.name}` : "the rest of the draft");
  const picked = roundOf(target.plan, target.step)[0]?.pick;
  const idle = picked?.fingerprint === pick.fingerprint ? "nothing, since the draft needed no work" : unpicked;
  const name = picked?.name === NOTHING_LEFT ? idle : (picked?.name ?? unpicked);
  return { name, repeats, pick, hasStalled: repeats && hasStalled(target, pick) };
}

/** Every file test is reported, but no command runs after a failure: a later one may rely on an earlier. */
async function runChecks(
  checks: Check[],
  target: Target,
  options: DoneOptions,
  found: Findings,
  lead = "",
): Promise<void> {
  let hasFailed = false;
  for (const check of checks.filter(isMachineCheck)) {
    if (hasFailed && check.kind === "command") return;
    const result = await runCheck(check, target.folder, options);
    const fault = result.fault && (await redact(result.fault));
    const output = (fault && outputTail(await redact(result.output))) || undefined;
    found.checks.push({ check: formatCheck(check), passed: result.passed, fault, output });
    if (result.passed) continue;
    hasFailed = true;
    const cause = check.kind === "command" ? `it ${fault}` : fault;
    found.diagnostics.push(
      error("check-failed", `${lead}${nameOf(target.step)} fails the check "${formatCheck(check)}": ${cause}`, {
        location: target.step.location,
        notes: output ? [{ message: output }] : undefined,
        hint: adviceOnFailure(target),
      }),
    );
  }
}

function adviceOnFailure({ plan, step, folder }: Target): string {
  const [remedy] = [...conditionalOn(plan, step), ...mendersOf(plan, step)];
  if (remedy) return `if the result is red, run \`heddle plan fail\`, which leads to step ${remedy.number}`;
  return `paths count from ${displayPath(folder)}/; mend it and run \`heddle plan done\` again`;
}
