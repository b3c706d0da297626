/** What `install` and `doctor` need to know of a host. Each host is one file that exports a `Host`. */

import { collecting, type Diagnostic, formatLocation } from "../../plan/diagnostic.js";
import type { Change, Finding } from "../../report/setup.js";

export interface InstallOptions {
  host: string;
  cwd: string;
  undo?: boolean;
  /** For Loom: a Foundry checkout to take pipelines from. */
  root?: string;
}

/** One entry that a list in a JSON settings file must hold. */
export interface Addition {
  /** As the user is told: "the extension". */
  what: string;
  file: string;
  /** The keys that lead to the list. */
  list: string[];
  entry: unknown;
  /** Whether an entry that is already there does the job. */
  isMetBy(entry: unknown): boolean;
  /** What the host assumes while the list is empty, and would lose once it is not. */
  defaults?: unknown[];
}

export interface Host {
  /** Refuses unusable options, since nothing has been written yet. */
  additions(options: InstallOptions): Addition[];
  /** Writes, or on undo removes, the files that are wholly Heddle's. */
  ownFiles?(options: InstallOptions): Change[];
  examine(cwd: string): Finding[];
}

export function healthy(name: string, detail: string): Finding {
  return { name, status: "ok", detail };
}

export function failed(name: string, detail: string, fix: string): Finding {
  return { name, status: "failed", detail, fix };
}

export function faultOf(name: string, { location, message, hint = "mend that file" }: Diagnostic): Finding {
  return failed(name, location ? `${formatLocation(location)}: ${message}` : message, hint);
}

/** A file that cannot be read is a finding like any other, so that the rest is still examined. */
export function examining(name: string, examine: (name: string) => Finding | Finding[]): Finding[] {
  const faults: Diagnostic[] = [];
  return [collecting(faults, () => examine(name)) ?? faults.map((fault) => faultOf(name, fault))].flat();
}
