/** What `install` and `doctor` need to know of a host. Each host is one file that exports a `Host`. */

import { readTextIfPresent } from "../../io/files.js";
import { collecting, type Diagnostic, formatLocation } from "../../plan/diagnostic.js";
import type { Change, Finding } from "../../report/setup.js";
import { type Format, type Settings, settingsOf, type Vacancy } from "./format.js";

export interface InstallOptions {
  host: string;
  cwd: string;
  undo?: boolean;
  /** For Loom: a Foundry checkout to take pipelines from. */
  root?: string;
}

/** Where a host looks for one thing. */
export interface Slot {
  file: string;
  format: Format;
  keys: string[];
}

/** One entry that a settings file must hold. */
export interface Addition extends Slot {
  /** As the user is told: "the extension". */
  what: string;
  entry: unknown;
  /** Whether an entry that is already there does the job. */
  isMetBy(entry: unknown): boolean;
  /** What the host assumes while the list is empty, and would lose once it is not. */
  defaults?: unknown[];
  /** Makes what another copy of Heddle wrote start this one. A project's settings travel without their receipt. */
  adopt?(settings: Settings): Settings;
  /** Removes what any copy of Heddle wrote, even if it was edited since. */
  evict?(settings: Settings, vacancy?: Vacancy): Settings;
}

export interface Host {
  /** Refuses unusable options, since nothing has been written yet. */
  additions(options: InstallOptions): Addition[];
  /** Writes, or on undo removes, the files that are wholly Heddle's. */
  ownFiles?(options: InstallOptions): Change[];
  /** What is left for the user to do after an install. */
  nextSteps?: string[];
  isInstalled(cwd: string): boolean;
  /** Only reads. */
  examine(cwd: string): Finding[];
  /** Examines, and runs what the settings hold. */
  prove?(cwd: string): Promise<Finding[]>;
}

export function entriesIn({ file, format, keys }: Slot): unknown[] {
  return format.entries(settingsOf(format, file, readTextIfPresent(file)), keys);
}

/** A file that cannot be read holds nothing. */
export function isMet(addition: Addition): boolean {
  return collecting([], () => entriesIn(addition).some(addition.isMetBy)) ?? false;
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
