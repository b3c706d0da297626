/** Writes a file whole or not at all. */

import { chmodSync, existsSync, mkdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { accessing, errorCode, isInside, listFolder, statIfPresent } from "./files.js";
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

/** Removes the temporary files that writers of `path` left when they were killed. It lists the whole folder. */
export function removeLeftovers(path: string): void {
  const target = realPath(path);
  for (const { name } of listFolder(dirname(target))) {
    const [, owner, pid] = /^\.(.+)\.(\d{1,9})\.tmp$/.exec(name) ?? [];
    if (owner !== basename(target) || isRunning(Number(pid))) continue;
    accessing("write", path, () => rmSync(join(dirname(target), name), { force: true }));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return errorCode(thrown) !== "ESRCH";
  }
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
