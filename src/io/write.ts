/** Writes a file whole or not at all. */

import { chmodSync, existsSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { accessing, errorCode, isInside, statIfPresent } from "./files.js";
import { realPath } from "./paths.js";

/**
 * Follows symbolic links, keeps the file's mode and makes missing folders. `mayReplace` is asked
 * after the slow flush and right before the rename; the atomic-write libraries have no hook there.
 * Returns whether the file was written.
 */
export function writeAtomic(path: string, text: string, mayReplace: () => boolean = () => true): boolean {
  const target = realPath(path);
  const temporary = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  const mode = statIfPresent(target)?.mode;
  return accessing("write", path, () => {
    makeFolder(dirname(target));
    try {
      writeFileSync(temporary, text, { flush: true, mode });
      if (mode !== undefined) chmodSync(temporary, mode);
      if (!mayReplace()) return false;
      renameSync(temporary, target);
      return true;
    } finally {
      if (existsSync(temporary)) rmSync(temporary);
    }
  });
}

/** With its parents. Node's own `recursive` reports a full or read-only disk as a missing folder. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (thrown) {
    if (errorCode(thrown) !== "EEXIST") throw thrown;
  }
}

/** Removes the folders above `path` as far as they are empty, but neither `kept` nor one that holds it. */
export function removeEmptyFolders(path: string, kept: string): void {
  try {
    for (let folder = dirname(path); !isInside(folder, kept); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // This one holds something, or is a link.
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
