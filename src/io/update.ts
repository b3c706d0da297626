/** Changes a file that other processes write too, without losing what they wrote. */

import { dirname } from "node:path";
import { lockSync } from "proper-lockfile";
import { refuse } from "../plan/diagnostic.js";
import { accessing, displayPath, errorCode, readTextIfPresent, statIfPresent } from "./files.js";
import { realPath } from "./paths.js";
import { makeFolder, removeLeftovers, writeAtomic } from "./write.js";

/** The lock of a killed process is taken over after this long. */
const STALE_LOCK_MS = 5_000;
const PATIENCE_MS = 30_000;
const MOST_REWRITES = 50;

/**
 * Writes what `change` makes of the file's text (undefined if there is no file; a BOM is kept), or
 * nothing if it returns undefined. Heddle's own calls take turns by a lock. Other programs share no
 * lock, so if one wrote meanwhile, `change` runs again on the new text.
 */
export async function updateFile(
  path: string,
  change: (text: string | undefined) => string | undefined,
): Promise<void> {
  const unlock = await lock(path);
  try {
    for (let attempt = 0; attempt < MOST_REWRITES; attempt++) {
      const stamp = stampOf(path);
      const before = readTextIfPresent(path, { keepBom: true });
      const after = change(before);
      if (after === undefined || after === before) return;
      if (writeAtomic(path, after, () => stampOf(path) === stamp)) return;
    }
    refuseBusy(path);
  } finally {
    unlock();
  }
}

function stampOf(path: string): string {
  const stats = statIfPresent(path);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "absent";
}

async function lock(path: string): Promise<() => void> {
  const target = realPath(path);
  const deadline = Date.now() + PATIENCE_MS;
  // Only a writer that died leaves a temporary file, and it leaves its lock too.
  if (statIfPresent(`${target}.lock`)) removeLeftovers(target);
  while (Date.now() < deadline) {
    const unlock = accessing("write", path, () => tryLock(target));
    if (unlock) return unlock;
    await new Promise((wake) => setTimeout(wake, 5 + Math.random() * 20));
  }
  return refuseBusy(path);
}

function tryLock(target: string): (() => void) | undefined {
  makeFolder(dirname(target));
  try {
    return lockSync(target, { realpath: false, stale: STALE_LOCK_MS });
  } catch (thrown) {
    if (errorCode(thrown) === "ELOCKED") return undefined;
    throw thrown;
  }
}

function refuseBusy(path: string): never {
  return refuse("file-busy", `another process keeps changing ${displayPath(path)}, so nothing was written`, {
    hint: "try again",
  });
}
