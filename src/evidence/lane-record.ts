/** What `verify` found for one lane, and which lanes may begin because of it. Light enough for a hook. */

import { join } from "node:path";
import { isRecord } from "../io/document.js";
import { findLane, type Goal, type GoalLane } from "./goal.js";
import type { CheckRecord, ReasonCode } from "./results.js";
import { isListOf, isText, readRecord } from "./store.js";

export interface Fingerprint {
  /** Of the files that the lane writes or reads, and those of every lane that it waits for. */
  digest: string;
  /** The content of each of its own files that differs from the commit at `start`. Null for a deleted one. */
  files: Record<string, string | null>;
  /** The digest of each lane that it waits for directly, in the order of its `after`. */
  waits: string[];
}

export interface LaneRecord {
  format_version: number;
  started_at: string;
  lane: string;
  verified_at: string;
  /** The linked worktree where the checks ran. Null for the goal's own tree. */
  worktree: string | null;
  /** `unattested`: no check failed, but someone must vouch for the rest. `disturbed`: files changed meanwhile. */
  result: "passed" | "failed" | "unattested" | "disturbed";
  reason_code: ReasonCode;
  /** Why it is no pass. */
  faults: string[];
  passed_once: boolean;
  checks: CheckRecord[];
  attestation: string | null;
  fingerprint: Fingerprint;
  /** The content of the files that its file checks name, which git may ignore. */
  tested_files: Record<string, string | null>;
}

/** Named by place, since an id may be any text. */
export function laneRecordPath({ folder, places }: Goal, { id }: GoalLane): string {
  return join(folder, "lanes", `${(places.get(id) ?? 0) + 1}.json`);
}

/** Undefined if the lane was never verified. Throws if its record is damaged. */
export function readLaneRecord(goal: Goal, lane: GoalLane): LaneRecord | undefined {
  const isWhole = ({ fingerprint, ...record }: Record<string, unknown>): boolean =>
    record.started_at === goal.started_at &&
    record.lane === lane.id &&
    isText(record.result) &&
    isListOf(record.faults, isText) &&
    isListOf(record.checks, isRecord) &&
    isRecord(record.tested_files) &&
    isRecord(fingerprint) &&
    isRecord(fingerprint.files) &&
    isListOf(fingerprint.waits, isText);
  return readRecord(laneRecordPath(goal, lane), isWhole, `run \`heddle verify\` on lane "${lane.id}" to write it anew`);
}

/**
 * The ids of the lanes that must pass once before this one may write. A later failure or staleness
 * takes no pass back. Pass `recordOf` where the records are already read.
 */
export function waitingFor(
  goal: Goal,
  { after }: GoalLane,
  recordOf = (lane: GoalLane): LaneRecord | undefined => readLaneRecord(goal, lane),
): string[] {
  const awaited = new Set(after);
  const pending: string[] = [];
  for (const id of awaited) {
    const lane = findLane(goal, id) as GoalLane;
    // A ticked task still orders the unfinished ones on either side of it.
    if (lane.done) for (const earlier of lane.after) awaited.add(earlier);
    else if (!recordOf(lane)?.passed_once) pending.push(id);
  }
  return pending;
}
