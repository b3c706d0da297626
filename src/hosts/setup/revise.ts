/** Works out what an install, or its undoing, makes of one settings file. */

import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { statIfPresent } from "../../io/files.js";
import { findUp } from "../../io/paths.js";
import type { Change } from "../../report/setup.js";
import { type Format, type Settings, settingsOf } from "./format.js";
import type { Addition } from "./host.js";
import { type Added, type Receipt, readReceipt } from "./receipt.js";

export interface Job {
  file: string;
  format: Format;
  additions: Addition[];
  undo: boolean;
}

export interface Revision {
  /** Undefined if nothing changes, and null if the file is to go. */
  text?: string | null;
  receipt: Receipt;
  changes: Change[];
}

interface Step {
  settings: Settings;
  action: Change["action"];
  added?: Added;
}

export function revise(job: Job, text: string | undefined): Revision {
  const { file, format, additions, undo } = job;
  const before = settingsOf(format, file, text);
  const receipt = receiptFor(job, before, text);
  const changes: Change[] = [];
  const added: Added[] = [];
  let settings = before;
  for (const addition of undo ? additions.toReversed() : additions) {
    const { what, keys } = addition;
    const earlier = receipt.added.find((other) => other.what === what);
    const step = (undo ? withdraw : supply)(settings, addition, earlier);
    const isSame = isDeepStrictEqual(format.entries(before, keys), format.entries(step.settings, keys));
    if (!isSame || !undo) changes.push({ what, file, action: isSame ? "unchanged" : step.action });
    if (step.added) added.push(step.added);
    settings = step.settings;
  }
  const isEmptied = receipt.blank !== undefined && settings.text.trim() === format.empty.trim();
  const revised = isEmptied ? receipt.blank : settings.text;
  return { text: settings.text === before.text ? undefined : revised, receipt: { ...receipt, added }, changes };
}

/** A receipt counts only while the file still holds something of Heddle's. */
function receiptFor({ file, format, additions }: Job, settings: Settings, text: string | undefined): Receipt {
  const recorded = readReceipt(file);
  const isMet = additions.some(({ keys, isMetBy }) => format.entries(settings, keys).some(isMetBy));
  const isHeld = recorded?.added.some(({ keys, entry }) => indexOf(format, settings, keys, entry) >= 0);
  if (isMet || isHeld) return recorded ?? { blank: null, added: [] };
  const folder = findUp(dirname(file), (candidate) => statIfPresent(candidate) !== undefined);
  return { blank: text?.trim() ? undefined : (text ?? null), folder, added: [] };
}

/** What an earlier install added and is not wanted now, such as the path of a moved Heddle, makes way. */
function supply(before: Settings, addition: Addition, earlier?: Added): Step {
  const { what, format, keys, entry, isMetBy, defaults = [], adopt } = addition;
  const cleared = earlier && !isDeepStrictEqual(earlier.entry, entry) ? takeOut(format, before, earlier) : before;
  const settings = adopt?.(cleared) ?? cleared;
  const entries = format.entries(settings, keys);
  if (entries.some(isMetBy)) return { settings, action: "updated", added: earlier };
  const seeded = entries.length === 0 ? defaults : [];
  return {
    settings: [...seeded, entry].reduce((held: Settings, next) => format.add(held, keys, next), settings),
    action: cleared === before ? "added" : "updated",
    added: { what, keys, entry, defaults: seeded, vacancy: earlier?.vacancy ?? format.vacancy?.(settings, keys) },
  };
}

function withdraw(before: Settings, { format, evict }: Addition, earlier?: Added): Step {
  const settings = earlier ? takeOut(format, before, earlier) : before;
  return { settings: evict?.(settings, earlier?.vacancy) ?? settings, action: "removed" };
}

function takeOut(format: Format, before: Settings, { keys, entry, defaults, vacancy }: Added): Settings {
  const index = indexOf(format, before, keys, entry);
  if (index < 0) return before;
  let settings = format.remove(before, keys, index, vacancy);
  // Beside an entry of the user's, the defaults would not come back by themselves.
  if (isDeepStrictEqual(format.entries(settings, keys), defaults)) {
    for (const _ of defaults) settings = format.remove(settings, keys, 0, vacancy);
  }
  return settingsOf(format, settings.file, settings.text);
}

/** The TOML parser's tables have no prototype, and their clones do. */
function indexOf(format: Format, settings: Settings, keys: string[], entry: unknown): number {
  return format.entries(settings, keys).findLastIndex((held) => isDeepStrictEqual(structuredClone(held), entry));
}
