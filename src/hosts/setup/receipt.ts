/** What `install` added to one settings file, so that undoing it removes that and nothing else. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { readTextIfPresent } from "../../io/files.js";
import { sha256 } from "../../io/hash.js";
import { parseJson } from "../../io/json.js";
import { realPath, stateFolder } from "../../io/paths.js";
import { jsonText, writeAtomic } from "../../io/write.js";
import { refuse } from "../../plan/diagnostic.js";

const ADDED = v.object({
  what: v.string(),
  list: v.array(v.string()),
  entry: v.unknown(),
  /** The host's defaults, if they had to be written out. */
  defaults: v.array(v.unknown()),
  /** How many of the list's keys were there before. */
  depth: v.number(),
});
const RECEIPT = v.object({ format_version: v.literal(1), created: v.boolean(), added: v.array(ADDED) });

export type Added = v.InferOutput<typeof ADDED>;
export type Receipt = v.InferOutput<typeof RECEIPT>;

export function readReceipt(settingsFile: string): Receipt {
  const file = receiptFile(settingsFile);
  const text = readTextIfPresent(file);
  if (text === undefined) return { format_version: 1, created: false, added: [] };
  const parsed = v.safeParse(RECEIPT, parseJson(text, file));
  if (parsed.success) return parsed.output;
  return refuse("damaged-record", `${file} is damaged, or was written by a newer Heddle`, { hint: "delete it" });
}

export function writeReceipt(settingsFile: string, receipt: Receipt): void {
  if (receipt.added.length === 0) rmSync(receiptFile(settingsFile), { force: true });
  else writeAtomic(receiptFile(settingsFile), jsonText({ ...receipt, file: settingsFile }));
}

function receiptFile(settingsFile: string): string {
  return join(stateFolder(), "installs", `${sha256(realPath(settingsFile)).slice(0, 32)}.json`);
}
