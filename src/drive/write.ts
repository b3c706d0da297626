/** Writes the notebook beside Loom, which shares no lock with us, and makes sure that the change stayed. */

import { basename, dirname, join } from "node:path";
import { decodeText, displayPath, listFolder, readBytes, requireSizeLimit, statIfPresent } from "../io/files.js";
import { refuse } from "../plan/diagnostic.js";

const MOST_ATTEMPTS = 20;
/** A temporary file of Loom's that is older was left by a crash. */
const LOOM_WRITE_MS = 2000;

/**
 * `change` gets the text as it is under the lock. `holds` says whether a text that someone changed
 * right after us still has our change; if not, it is made again. Returns the text that we wrote.
 */
export async function writeNotebook(
  path: string,
  change: (text: string | undefined) => string,
  holds: (text: string) => boolean,
): Promise<string> {
  const { updateFile } = await import("../io/update.js");
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    let written = "";
    let bytes = Buffer.alloc(0);
    let isChanged = false;
    await updateFile(path, (text) => {
      written = change(text);
      isChanged = written !== text;
      bytes = Buffer.from(written);
      requireSizeLimit(displayPath(path), bytes.length);
      return written;
    });
    if (!isChanged) return written;
    await loomHasWritten(path);
    const now = readBytes(path);
    if (now.equals(bytes) || holds(decodeText(now, path, { keepBom: true }))) return written;
  }
  return refuse("overwritten", `another program keeps overwriting ${displayPath(path)}, so the change is not in it`, {
    hint: "try again",
  });
}

/**
 * Loom writes a sibling, compares the notebook's stamp, then renames. A write that compared before
 * ours landed still has its sibling, so once those are gone, reading back tells the truth.
 */
async function loomHasWritten(path: string): Promise<void> {
  const siblings = listFolder(dirname(path))
    .filter(({ name }) => name.startsWith(`${basename(path)}.tmp.`))
    .map(({ name }) => join(dirname(path), name));
  const isLive = (sibling: string): boolean =>
    Math.abs(Date.now() - (statIfPresent(sibling)?.mtimeMs ?? 0)) < LOOM_WRITE_MS;
  while (siblings.some(isLive)) await new Promise((wake) => setTimeout(wake, 2));
}
