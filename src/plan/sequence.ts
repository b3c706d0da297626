/** A notebook plan: steps in a row, some of which repeat, wait for a person or follow a failure. */

import { type Check, commandsOf } from "./check.js";
import type { Plan, Step } from "./step.js";

export const ROUTINGS = ["local", "hybrid"] as const;
export type Routing = (typeof ROUTINGS)[number];

/** A file that Loom's `skills_fetch` tool can get. */
export interface Fetch {
  repo: string;
  /** From the root of the repository. */
  path: string;
}

/** Steps `first` to `last` are one body, which repeats as a whole. The last step decides when it ends. */
export interface Loop {
  first: number;
  last: number;
  /** A command that prints `{"draft": true, "step": [...], "work": [...]}` while work remains. */
  oracle?: string;
  /** The step of the body that can mend a failure of this one. */
  mendAt?: number;
  /** What must hold, in this order, before the loop may end. */
  atEnd: Check[];
}

export interface SequenceStep extends Step {
  /** Counted from 1. Every round of a loop keeps its step's number. */
  number: number;
  title: string;
  loop?: Loop;
  /** What a person must approve before the step is ticked. */
  gate?: string;
  /** The step runs only after that step has failed, which then runs again. */
  onFailureOf?: number;
}

/** Every command that a step may run: its checks, its oracle and the checks that end its loop. */
export function commandsOfStep(checks: readonly Check[], loop: Loop | undefined): string[] {
  return [...commandsOf(checks), ...(loop?.oracle ? [loop.oracle] : []), ...commandsOf(loop?.atEnd ?? [])];
}

/** One way to do a step. */
export type Way = ({ kind: "skill" } & Fetch) | { kind: "prose"; text: string };

/** A step as lowering makes it, before it is written into a notebook. */
export interface LoweredStep extends SequenceStep {
  /** To be tried in this order. */
  ways: Way[];
}

export interface LoweredPlan extends Plan<LoweredStep> {
  routing: Routing;
  runFolder: string;
  /** What kind of thing the run starts from, such as `paper`. */
  source?: string;
}
