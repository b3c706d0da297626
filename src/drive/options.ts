/** What the operations on a notebook plan take. */

import type { RunOptions } from "../checks/run.js";
import type { AskPerson } from "../plan/decision.js";

export interface NotebookOptions {
  /** Where relative paths start. Default: the current folder. */
  cwd?: string;
  /** Default: `notebook.md`. */
  notebook?: string;
  /** If given, the notebook, the run folder and the files that are checked must all lie in this folder. */
  workspace?: string;
}

export interface PlanOptions extends NotebookOptions {
  /** The plan's letter. Default: the latest plan. */
  plan?: string;
}

export interface AddOptions extends NotebookOptions {
  /** A pipeline's name, or the path of a cast `SKILL.md`. Neither it nor `root` is held to the workspace. */
  pipeline: string;
  /** The Foundry checkout. Default: found from `cwd`. */
  root?: string;
  /** The run folder, from the notebook's folder. */
  run?: string;
  /** What the run starts from, such as a paper's DOI. */
  source?: string;
  /** Return the plan and write nothing. */
  dryRun?: boolean;
}

export interface StatusOptions extends PlanOptions {
  /** A Foundry checkout to compare the plan's casts with. */
  root?: string;
}

export interface LintOptions extends PlanOptions {
  fix?: boolean;
}

export interface StepOptions extends PlanOptions {
  /** An anchor or a number. Default: the next step. */
  step?: string;
  /** What was seen, for a criterion; or why, for a failure or a skip. */
  note?: string;
}

export interface DoneOptions extends StepOptions, RunOptions {
  /** Repeat a loop that has no oracle. */
  again?: boolean;
}

export interface DecisionOptions extends DoneOptions {
  ask: AskPerson;
}
