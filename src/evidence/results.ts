/** What the operations on a goal return, which is what `--json` prints. */

import type { Basis } from "../plan/check.js";
import type { Consent } from "../plan/decision.js";
import type { Result } from "../plan/diagnostic.js";

/** Those of stage E's reason codes that a goal can lead to. */
export type ReasonCode =
  | "ALL_CHECKS_PASSED"
  | "FAILURE_REPORTED"
  | "CONTENT_CHECK_FAILED"
  | "RUN_NOT_TERMINAL"
  | "RUN_FETCH_FAILED"
  | "EVIDENCE_EMPTY"
  | "NO_EVIDENCE_ON_SUCCESS"
  | "SCOPE_VIOLATION";

export interface Outcome {
  reason_code: ReasonCode;
  verdict: string;
  disposition: string;
}

export interface CheckRecord {
  /** In the words of the verification grammar. */
  check: string;
  /** `skipped` is a file check with `if present` whose file is absent. */
  result: "passed" | "failed" | "skipped" | "attested" | "unattested";
  command?: string;
  /** Null if the command did not exit by itself. */
  exit_status?: number | null;
  fault?: string;
  /** The end of the command's output, with secrets removed. */
  output?: string;
}

export type LaneState = "ready" | "waiting" | "passed" | "failed" | "stale";

export interface LaneStatus extends Outcome {
  id: string;
  state: LaneState;
  /** Of a pass, fresh or stale: `attested` if any part of it is only someone's word. */
  basis: Basis | null;
  /** Why it has not passed, or no longer has. */
  reasons: string[];
  after: string[];
  waiting_for: string[];
  scope: string[];
  reads: string[];
  acceptance: string[];
  runs_alone: boolean;
  /** It was ticked in an imported plan. */
  done: boolean;
  /** As the latest `verify` found them. */
  checks: CheckRecord[];
  attestation: string | null;
  verified_at: string | null;
  evidence_path: string;
  /** The command that would prove it. Null once it has passed. */
  next: string | null;
}

export interface GoalStatusResult extends Result {
  goal_id: string;
  /** False for the last finished goal, which is shown until another starts. */
  active: boolean;
  started_at: string;
  max_lanes: number | null;
  lanes: LaneStatus[];
  /** What to do next, in a sentence. */
  next: string;
}

export interface StartResult extends Result {
  goal_id: string;
  /** For each lane that has work to do, the Markdown to hand to its agent. Empty unless `ok`. */
  briefs: { lane: string; after: string[]; brief: string }[];
  max_lanes: number | null;
}

export interface VerifyResult extends Result, Omit<LaneStatus, "id"> {
  goal_id: string;
  lane: string;
}

export interface StaleResult extends Result {
  goal_id: string;
  /** Each lane that was verified again. */
  lanes: VerifyResult[];
}

export interface Change {
  path: string;
  /** A rename is a deletion and an addition. `staged` is a change that only git's index still holds. */
  change: "added" | "modified" | "deleted" | "staged";
  /** The lanes that may write it. That is no proof of who did. */
  in_scope_of: string[];
}

export interface AuditResult extends Result, Outcome {
  goal_id: string;
  lane: string | null;
  /** With a lane, only those in its scope and the violations. */
  changes: Change[];
  violations: string[];
}

export interface FinishResult extends Result, Outcome {
  goal_id: string;
  lanes: LaneStatus[];
  violations: string[];
  /** Null unless `ok`. */
  synthesis: string | null;
}

export interface AbandonResult extends Result {
  /** Null if its record is damaged. */
  goal_id: string | null;
  consent: Consent | "declined";
}

export interface ClaimResult extends Result, Partial<Outcome> {
  kind: "execution" | "completion" | "safe";
  /** The phrase that makes the claim. */
  quote?: string;
  /** Of a refusal: what evidence is lacking. */
  missing?: string[];
  /** Of a refusal: what is lacking, and a wording that is true. */
  rewrite_hint?: string;
  /** Of an accepted claim of completion. */
  basis?: Basis;
}
