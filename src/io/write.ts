/** Writes a file whole or not at all. */

import { chmodSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { accessing, statIfPresent } from "./files.js";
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
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(temporary, text, { flush: true, mode });
      if (mode !== undefined) chmodSync(temporary, mode);
      if (!mayReplace()) return false;
      renameSync(temporary, target);
      return true;
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
