/** What the operations on a notebook plan give, which is what `--json` prints. */

import type { StepState } from "../loom/entry.js";
import type { Evidence } from "../loom/record.js";
import type { Basis } from "../plan/check.js";
import type { Result } from "../plan/diagnostic.js";
import type { Fetch } from "../plan/sequence.js";

/** Where a step stands, and how it got there. */
export interface StepSummary {
  anchor: string;
  number: number;
  round?: number;
  line: number;
  title: string;
  state: StepState;
  basis?: Basis;
  gate?: string;
  optional?: string;
  on_failure_of?: number;
  pick?: string;
  resolved?: string;
  skipped?: string;
  evidence: Evidence[];
}

/** All that it takes to do a step. Paths and commands count from the plan's run folder. */
export interface StepView extends StepSummary {
  description: string;
  /** To be tried in this order. */
  skills: Fetch[];
  reads: string[];
  writes: string[];
  /** In the verification grammar. */
  checks: string[];
  /** Whether code cannot judge all of it, so that `done` needs a note. */
  needs_note: boolean;
  loop?: { first: number; last: number; oracle?: string; end_checks: string[] };
}

export interface PlanResult extends Result {
  notebook: string;
  /** The plan's letter. */
  plan: string;
  title: string;
  pipeline?: string;
  /** From the notebook's folder. */
  run_folder: string;
  source?: string;
  /** Every step is done or skipped, and no test is red. */
  finished: boolean;
  /** Each round of a loop counts. */
  progress: { total: number; checked: number; attested: number; skipped: number; failed: number; pending: number };
  /** Null if the plan is finished, or if a failure holds it back. */
  next: StepView | null;
}

export interface StatusResult extends PlanResult {
  steps: StepSummary[];
  /** Outputs of finished steps that are no longer there. */
  missing_outputs: { anchor: string; path: string }[];
  /** Given a root: the molds, and the pipeline itself, that changed since the plan was added. */
  changed_casts?: string[];
}

export interface AddResult extends PlanResult {
  /** What was appended to the notebook or, in a dry run, would be. */
  text: string;
  /** Every command that the plan may run. */
  commands: string[];
}

export interface CheckView {
  check: string;
  passed: boolean;
  fault?: string;
  /** The end of a failed command's output, without secrets. */
  output?: string;
}

export interface ChangeResult extends PlanResult {
  /** The step that the call was about, as it is now. */
  step: StepView | null;
  /** The checks that ran. */
  checks: CheckView[];
}

export interface LintResult extends Result {
  notebook: string;
  /** The code and line of each finding that `fix` mended. */
  fixed: { code: string; line: number }[];
}
