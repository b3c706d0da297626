/** `heddle verify`: runs a lane's checks, and records what they showed about which files. */

import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { type CheckResult, outputTail, type RunOptions, runCheck } from "../checks/run.js";
import { updateFile } from "../io/update.js";
import { jsonText } from "../io/write.js";
import { type Check, commandsOf } from "../plan/check.js";
import { collecting, type Diagnostic, error, refuse } from "../plan/diagnostic.js";
import { formatCheck } from "../plan/verification.js";
import { removeSecrets } from "../secrets/remove.js";
import { outwaitIndex, readBaseline } from "./baseline.js";
import { writeEvidence } from "./documents.js";
import { changesBetween, fingerprints, readTestedFiles, readTree } from "./fingerprint.js";
import { findGoal, type Goal, type GoalLane } from "./goal.js";
import { type Fingerprint, type LaneRecord, laneRecordPath, readLaneRecord, waitingFor } from "./lane-record.js";
import { type GoalOptions, requireGoal, requireLane } from "./open.js";
import { worstReason } from "./outcome.js";
import type { CheckRecord, LaneStatus, ReasonCode, VerifyResult } from "./results.js";
import { laneStatus } from "./standing.js";
import { FORMAT_VERSION } from "./store.js";
import { describeLane } from "./wording.js";

export interface VerifyOptions extends GoalOptions, RunOptions {
  lane: string;
  /** Someone's word for the lane's criteria. It never outweighs a failed check. */
  attest?: string;
}

type Judgement = Pick<LaneRecord, "result" | "reason_code" | "faults">;

export async function verifyLane({ cwd, lane: id, attest, ...run }: VerifyOptions): Promise<VerifyResult> {
  const goal = requireGoal(cwd);
  const lane = requireLane(goal, id);
  if (attest?.trim() === "")
    refuse("bad-option", "the attestation is empty", { hint: "say what you confirmed, and how" });
  const pending = waitingFor(goal, lane);
  if (pending.length > 0) return answer(goal, laneStatus(lane, undefined, pending));
  await run.permit?.(commandsOf(lane.checks));

  const baseline = readBaseline(goal);
  const takeFingerprint = async (): Promise<Fingerprint> =>
    fingerprints(goal, await readTree(goal, baseline)).get(lane.id) as Fingerprint;
  await outwaitIndex(goal.tree);
  const fingerprint = await takeFingerprint();
  const checks: CheckRecord[] = [];
  const failures: ReasonCode[] = [];
  for (const check of lane.checks) {
    const ran = check.kind === "criterion" ? undefined : await runCheck(check, goal.tree, run);
    if (ran && !ran.passed) failures.push(reasonFor(ran));
    checks.push(describeCheck(goal, check, ran, attest));
  }
  const needsWord = lane.checks.some(({ kind }) => kind === "criterion") || !checks.some(hasRun);
  const disturbances = changesBetween(lane, fingerprint, await takeFingerprint());
  const judgement = judge(checks, failures, disturbances, needsWord && attest === undefined);
  const record: LaneRecord = {
    format_version: FORMAT_VERSION,
    started_at: goal.started_at,
    lane: lane.id,
    verified_at: new Date().toISOString(),
    worktree: goal.tree === goal.home ? null : goal.tree,
    ...judgement,
    passed_once: judgement.result === "passed",
    checks,
    attestation: needsWord && attest !== undefined ? removeSecrets(attest.trim()) : null,
    fingerprint,
    tested_files: (await readTestedFiles(goal, [lane]))(lane),
  };
  await store(goal, lane, record);
  return answer(goal, laneStatus(lane, record, []));
}

function hasRun({ result }: CheckRecord): boolean {
  return result === "passed" || result === "failed";
}

function describeCheck({ tree }: Goal, check: Check, ran: CheckResult | undefined, attest?: string): CheckRecord {
  const text = removeSecrets(formatCheck(check));
  if (!ran) return { check: text, result: attest === undefined ? "unattested" : "attested" };
  const result = ran.passed ? "passed" : "failed";
  const fault = ran.fault && removeSecrets(ran.fault);
  if (ran.check.kind === "file") {
    const isSkipped = ran.passed && !existsSync(resolve(tree, ran.check.path));
    return { check: text, result: isSkipped ? "skipped" : result, fault };
  }
  return {
    check: text,
    result,
    command: removeSecrets(ran.check.command),
    exit_status: ran.ending?.kind === "exited" ? ran.ending.status : null,
    fault,
    // Cut afterwards: half of a secret is no longer recognised.
    output: outputTail(removeSecrets(ran.output ?? "")),
  };
}

function reasonFor({ ending }: CheckResult): ReasonCode {
  if (!ending) return "CONTENT_CHECK_FAILED";
  if (ending.kind === "exited") return "FAILURE_REPORTED";
  return ending.kind === "missing" || ending.kind === "not-started" ? "RUN_FETCH_FAILED" : "RUN_NOT_TERMINAL";
}

function judge(checks: CheckRecord[], failures: ReasonCode[], disturbances: string[], lacksWord: boolean): Judgement {
  if (failures.length > 0) {
    const faults = checks.flatMap(({ check, fault }) => (fault === undefined ? [] : `${check} (${fault})`));
    return { result: "failed", reason_code: worstReason(failures), faults };
  }
  if (disturbances.length > 0) {
    const faults = disturbances.map((subject) => `${subject} changed while its checks ran`);
    return { result: "disturbed", reason_code: "EVIDENCE_EMPTY", faults };
  }
  if (!lacksWord) return { result: "passed", reason_code: "ALL_CHECKS_PASSED", faults: [] };
  const criteria = checks.flatMap(({ check, result }) => (result === "unattested" ? `nobody attested "${check}"` : []));
  const faults = criteria.length > 0 ? criteria : ["it has no check to run, and nobody attested it"];
  return { result: "unattested", reason_code: "EVIDENCE_EMPTY", faults };
}

/** Under the record's lock, so that two calls for one lane lose no pass and leave a matching evidence file. */
async function store(goal: Goal, lane: GoalLane, record: LaneRecord): Promise<void> {
  if (findGoal(goal.home)?.started_at !== goal.started_at) {
    refuse("goal-closed", "the goal was closed while the checks ran, so nothing was recorded", {
      hint: "see `heddle status`",
    });
  }
  const path = laneRecordPath(goal, lane);
  const faults: Diagnostic[] = [];
  collecting(faults, () => readLaneRecord(goal, lane));
  if (faults.length > 0) rmSync(path, { recursive: true, force: true });
  await updateFile(path, () => {
    record.passed_once ||= readLaneRecord(goal, lane)?.passed_once === true;
    writeEvidence(goal, lane, record);
    return jsonText(record);
  });
}

const REFUSALS = {
  waiting: ["lane-waiting", "nothing ran; verify those lanes first, then run"],
  failed: ["check-failed", "mend it, then run"],
  stale: ["stale-evidence", "let the writing end, or have git ignore what the checks write, then run"],
  ready: ["needs-attestation", "confirm it yourself, then run"],
} as const;

function answer({ goal_id }: Goal, status: LaneStatus): VerifyResult {
  const { id, ...rest } = status;
  const diagnostics: Diagnostic[] = [];
  if (status.state !== "passed") {
    const [code, advice] = REFUSALS[status.state];
    diagnostics.push(error(code, describeLane(status), { hint: `${advice} \`${status.next}\``, lanes: [id] }));
  }
  return { ok: status.state === "passed", goal_id, lane: id, ...rest, diagnostics };
}
