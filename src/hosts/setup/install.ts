/** `heddle install`: brings a host's settings in line with what Heddle needs, or back to what they were. */

import { rmSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { readTextIfPresent } from "../../io/files.js";
import { realPath } from "../../io/paths.js";
import { updateFile } from "../../io/update.js";
import { type Result, warning } from "../../plan/diagnostic.js";
import type { Change } from "../../report/setup.js";
import type { Addition, InstallOptions } from "./host.js";
import { hostNamed } from "./hosts.js";
import { type Added, type Receipt, readReceipt, writeReceipt } from "./receipt.js";
import { append, depthOf, prune, readList, remove, type Settings, settingsOf } from "./settings.js";

export interface InstallResult extends Result {
  host: string;
  changes: Change[];
}

interface Revision {
  /** Undefined if nothing changes. */
  text?: string;
  receipt: Receipt;
  changes: Change[];
}

export async function install(options: InstallOptions): Promise<InstallResult> {
  const host = hostNamed(options.host);
  const additions = host.additions(options);
  const files = [...new Set(additions.map(({ file }) => file))];
  const wantedIn = (file: string): Addition[] => (options.undo ? [] : additions.filter((it) => it.file === file));
  // A dry run first, so that one broken file leaves all of them untouched.
  const drafts = files.map((file) => ({ file, draft: revise(file, readTextIfPresent(file), wantedIn(file)) }));
  const changes: Change[] = [];
  for (const { file, draft } of drafts) {
    const revision = draft.text === undefined ? draft : await rewrite(file, wantedIn(file));
    writeReceipt(file, revision.receipt);
    changes.push(...revision.changes);
  }
  changes.push(...(host.ownFiles?.(options) ?? []));
  const faults = options.undo ? [] : host.examine(options.cwd).filter(({ status }) => status !== "ok");
  const diagnostics = faults.map(({ name, detail, fix }) => warning("not-ready", `${name}: ${detail}`, { hint: fix }));
  return { ok: true, host: options.host.toLowerCase(), changes, diagnostics };
}

async function rewrite(file: string, wanted: Addition[]): Promise<Revision> {
  let revision: Revision = { receipt: readReceipt(file), changes: [] };
  await updateFile(file, (text) => {
    revision = revise(file, text, wanted);
    return revision.text;
  });
  if (revision.receipt.created && revision.text?.trim() === "{}") rmSync(realPath(file));
  return revision;
}

/** Takes out what an earlier install added and is not wanted now, such as a moved Heddle, then adds what is missing. */
function revise(file: string, text: string | undefined, wanted: Addition[]): Revision {
  const before = settingsOf(file, text);
  const receipt = readReceipt(file);
  const changes: Change[] = [];
  let added: Added[] = [];
  let settings = before;
  for (const earlier of receipt.added.toReversed()) {
    if (wanted.some(({ list, entry }) => isDeepStrictEqual([list, entry], [earlier.list, earlier.entry]))) {
      added.unshift(earlier);
      continue;
    }
    const without = takeOut(settings, earlier);
    changes.push({ what: earlier.what, file, action: without === settings ? "unchanged" : "removed" });
    settings = without;
  }
  for (const { what, list, entry, isMetBy, defaults = [] } of wanted) {
    const entries = readList(settings, list);
    const isMet = entries.some(isMetBy);
    changes.push({ what, file, action: isMet ? "unchanged" : "added" });
    if (isMet) continue;
    const made = { what, list, entry, defaults: entries.length === 0 ? defaults : [], depth: depthOf(settings, list) };
    for (const next of [...made.defaults, entry]) settings = append(settings, list, next);
    added = [...added.filter((other) => other.what !== what), made];
  }
  return {
    text: settings === before ? undefined : settings.text,
    receipt: { ...receipt, created: receipt.created || text === undefined, added },
    changes,
  };
}

function takeOut(before: Settings, { list, entry, defaults, depth }: Added): Settings {
  let settings = remove(before, list, entry);
  if (settings === before) return before;
  // Beside an entry of the user's, the defaults would not come back by themselves.
  if (isDeepStrictEqual(readList(settings, list), defaults)) {
    for (const seeded of defaults) settings = remove(settings, list, seeded);
  }
  return prune(settings, list, depth);
}
