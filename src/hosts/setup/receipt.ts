/** What `install` added to one settings file, so that undoing it removes that and nothing else. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { readTextIfPresent, statIfPresent } from "../../io/files.js";
import { sha256 } from "../../io/hash.js";
import { parseJson } from "../../io/json.js";
import { realPath, stateFolder } from "../../io/paths.js";
import { jsonText, writeAtomic } from "../../io/write.js";
import { refuse } from "../../plan/diagnostic.js";

const ADDED = v.object({
  what: v.string(),
  keys: v.array(v.string()),
  entry: v.unknown(),
  /** The host's defaults, if they had to be written out. */
  defaults: v.array(v.unknown()),
  vacancy: v.optional(v.object({ depth: v.number(), space: v.string() })),
});
const RECEIPT = v.object({
  /** The file's text if it was blank, and null if there was no file. Settings may hold secrets, and are not copied. */
  blank: v.nullish(v.string()),
  /** The nearest folder that was there. */
  folder: v.optional(v.string()),
  added: v.array(ADDED),
});
const STORED = v.object({ format_version: v.literal(1), ...RECEIPT.entries });

export type Added = v.InferOutput<typeof ADDED>;
export type Receipt = v.InferOutput<typeof RECEIPT>;

export function readReceipt(settingsFile: string): Receipt | undefined {
  const file = receiptFile(settingsFile);
  const text = readTextIfPresent(file);
  if (text === undefined) return undefined;
  const parsed = v.safeParse(STORED, parseJson(text, file));
  if (parsed.success) return parsed.output;
  return refuse("damaged-record", `${file} is damaged, or was written by a newer Heddle`, { hint: "delete it" });
}

export function hasReceipt(settingsFile: string): boolean {
  return statIfPresent(receiptFile(settingsFile)) !== undefined;
}

export function writeReceipt(settingsFile: string, receipt: Receipt): void {
  if (receipt.added.length === 0) rmSync(receiptFile(settingsFile), { force: true });
  else writeAtomic(receiptFile(settingsFile), jsonText({ format_version: 1, file: settingsFile, ...receipt }));
}

function receiptFile(settingsFile: string): string {
  return join(stateFolder(), "installs", `${sha256(realPath(settingsFile)).slice(0, 32)}.json`);
}
