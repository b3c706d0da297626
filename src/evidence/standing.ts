/** Where each lane stands, from its record and the files as they are now. Status, finish and claims all ask here. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { formatCheck } from "../plan/verification.js";
import { readBaseline } from "./baseline.js";
import { changedFiles, changesBetween, fingerprints, readTestedFiles, readTree } from "./fingerprint.js";
import { type Goal, type GoalLane, patternsOf } from "./goal.js";
import { type Fingerprint, type LaneRecord, readLaneRecord, waitingFor } from "./lane-record.js";
import { outcome } from "./outcome.js";
import type { LaneState, LaneStatus, ReasonCode } from "./results.js";
import { nameLanes, verifyCommand } from "./wording.js";

export async function laneStatuses(goal: Goal, lanes: readonly GoalLane[] = goal.lanes): Promise<LaneStatus[]> {
  const baseline = readBaseline(goal);
  const records = new Map<GoalLane, LaneRecord | undefined>();
  function recordOf(lane: GoalLane): LaneRecord | undefined {
    if (!records.has(lane)) records.set(lane, readLaneRecord(goal, lane));
    return records.get(lane);
  }
  // Only a pass can go stale. Git starts at the first, and works while the other records are read.
  const isVerified = (lane: GoalLane): boolean => recordOf(lane)?.result === "passed";
  const [differences, verified] = await Promise.all([
    lanes.some(isVerified) ? readTree(goal, baseline) : undefined,
    Promise.resolve().then(() => lanes.filter(isVerified)),
  ]);
  const testedFiles = await readTestedFiles(goal, verified);
  const prints = differences && fingerprints(goal, differences);

  function staleness(lane: GoalLane, record: LaneRecord): string[] {
    const tested = changedFiles(record.tested_files, testedFiles(lane));
    const changes = changesBetween(lane, record.fingerprint, prints?.get(lane.id) as Fingerprint, tested);
    const madeIn = record.worktree ?? goal.home;
    const when = madeIn === goal.tree ? "changed after its checks" : `must match ${madeIn}, where its checks ran`;
    const reasons = changes.map((subject) => `${subject} ${when}`);
    return existsSync(join(goal.home, lane.evidence)) ? reasons : [...reasons, "its evidence file is gone"];
  }

  return lanes.map((lane) => {
    const record = recordOf(lane);
    const pending = lane.done ? [] : waitingFor(goal, lane, recordOf);
    return laneStatus(lane, record, pending, record?.result === "passed" ? staleness(lane, record) : []);
  });
}

export function laneStatus(
  lane: GoalLane,
  record: LaneRecord | undefined,
  pending: string[],
  staleness: string[] = [],
): LaneStatus {
  const [state, code, reasons] = judge(lane, record, pending, staleness);
  const isPass = record ? record.result === "passed" : lane.done;
  const attestation = record ? record.attestation : lane.done ? "marked as done in the plan" : null;
  return {
    id: lane.id,
    state,
    basis: isPass ? (attestation === null ? "checked" : "attested") : null,
    reasons,
    ...outcome(code),
    after: lane.after,
    waiting_for: pending,
    scope: patternsOf(lane.writes),
    reads: patternsOf(lane.reads),
    acceptance: lane.checks.map(formatCheck),
    runs_alone: lane.runs_alone,
    done: lane.done,
    checks: record?.checks ?? [],
    attestation,
    verified_at: record?.verified_at ?? null,
    evidence_path: lane.evidence,
    next: state === "passed" ? null : verifyCommand(lane, record?.result === "unattested" || undefined),
  };
}

const STATES = { passed: "passed", failed: "failed", unattested: "ready", disturbed: "stale" } as const;

function judge(
  { done }: GoalLane,
  record: LaneRecord | undefined,
  pending: string[],
  staleness: string[],
): [LaneState, ReasonCode, reasons: string[]] {
  if (staleness.length > 0) return ["stale", "EVIDENCE_EMPTY", staleness];
  if (record) return [STATES[record.result], record.reason_code, record.faults];
  if (done) return ["passed", "ALL_CHECKS_PASSED", []];
  if (pending.length === 0) return ["ready", "EVIDENCE_EMPTY", ["it has not been verified"]];
  return ["waiting", "RUN_NOT_TERMINAL", [`it waits for ${nameLanes(pending)}`]];
}
