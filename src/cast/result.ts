/** What `castPipelines` takes and gives. */

import type { Result } from "../plan/diagnostic.js";
import type { Routing } from "../plan/sequence.js";

/** An option that is left out keeps the value that each bundle was last cast with. */
export interface CastOptions {
  /** Where relative paths start, and the search for a root. Default: the current folder. */
  cwd?: string;
  /** The Foundry checkout. */
  root?: string;
  /** Default: all of them. */
  pipelines?: string[];
  /** Report drift and write nothing. */
  check?: boolean;
  routing?: Routing;
  /** The name of Foundry among Loom's skills repos. */
  repo?: string;
  /** A file to lay over the built-in profile. */
  profile?: string;
}

export interface Drift {
  file: string;
  state: "missing" | "stale" | "edited" | "corrupt" | "orphaned";
  /** The inputs and options that differ from those that the file was cast from. */
  changed: string[];
}

/** Paths count from `root`. */
export interface CastResult extends Result {
  root: string;
  skills: { name: string; path: string; steps: number; bytes: number }[];
  written: string[];
  removed: string[];
  /** What is out of date. After a cast, that is only files which Heddle did not write. */
  drift: Drift[];
}
