/** The step: what a Foundry phase, a Loom checkbox, a lane and an imported task all are. */

import type { Check } from "./check.js";
import type { Location } from "./diagnostic.js";

export interface Step {
  id: string;
  description: string;
  /** The ids of the steps that it waits for. */
  after: string[];
  /** A scope: the patterns of what it reads. */
  reads: string[];
  /** A scope: the patterns of what it may write. */
  writes: string[];
  checks: Check[];
  /** Where the user wrote it. */
  location?: Location;
}

export interface Plan<S extends Step = Step> {
  title: string;
  steps: S[];
}
