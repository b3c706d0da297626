/** Reads files within the stated limit, and turns the system's errors into diagnostics. */

import { closeSync, type Dirent, openSync, readdirSync, readSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { refuse } from "../plan/diagnostic.js";
import { MAX_FILE_BYTES } from "../plan/limits.js";

const CAUSES: Record<string, [cause: string, hint: string]> = {
  ENOENT: ["it does not exist", "check the path"],
  ENOTDIR: ["a part of its path is a file", "check the path"],
  EEXIST: ["a file stands where a folder is needed", "move that file away"],
  EISDIR: ["it is a folder", "name a file"],
  EACCES: ["permission is denied", "check the permissions of the file and its folder"],
  EPERM: ["permission is denied", "check the permissions of the file and its folder"],
  EROFS: ["the file system is read-only", "work in a folder that can be written"],
  ENOSPC: ["the disk is full", "free some space and try again"],
  ELOOP: ["its symbolic links form a loop", "remove one of the links"],
};

/** Shared by all reads. Only the pages that are filled cost memory. */
let scratch: Buffer | undefined;

export function errorCode(thrown: unknown): string | undefined {
  return thrown instanceof Error && "code" in thrown ? String(thrown.code) : undefined;
}

/** Runs one file-system action; a failure names the file and the cause. */
export function accessing<T>(verb: "read" | "write", path: string, action: () => T): T {
  try {
    return action();
  } catch (thrown) {
    const code = errorCode(thrown);
    if (code === undefined) throw thrown;
    const [cause, hint] = CAUSES[code] ?? [(thrown as Error).message];
    return refuse(`cannot-${verb}`, `cannot ${verb} ${displayPath(path)}: ${cause}`, { hint });
  }
}

/** A path as messages show it: relative to the current folder if it lies there. */
export function displayPath(path: string): string {
  const way = relative(process.cwd(), path);
  return leadsOut(way) ? path : toPosix(way) || ".";
}

export function toPosix(path: string): string {
  return path.replaceAll(sep, "/");
}

/** Compares the paths as written; resolve symbolic links first where they matter. */
export function isInside(folder: string, path: string): boolean {
  return !leadsOut(relative(folder, path));
}

function leadsOut(way: string): boolean {
  return way === ".." || way.startsWith(`..${sep}`) || isAbsolute(way);
}

export function statIfPresent(path: string): Stats | undefined {
  return accessing("read", path, () => {
    try {
      return statSync(path, { throwIfNoEntry: false });
    } catch (thrown) {
      if (errorCode(thrown) === "ENOTDIR") return undefined;
      throw thrown;
    }
  });
}

export function requireSizeLimit(name: string, bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  refuse("too-large", `${name} is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`, { hint: "split it" });
}

/** It goes by what arrives, since a pipe has no size to ask for. */
export function readBytes(path: string): Buffer {
  const bytes = readHead(path, MAX_FILE_BYTES + 1);
  if (bytes.length > MAX_FILE_BYTES) requireSizeLimit(displayPath(path), bytes.length);
  return bytes;
}

export function readHead(path: string, mostBytes: number): Buffer {
  return accessing("read", path, () => {
    const descriptor = openSync(path, "r");
    try {
      scratch ??= Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
      for (let size = 0; ; ) {
        const count = readSync(descriptor, scratch, size, mostBytes - size, null);
        if (count === 0) return Buffer.from(scratch.subarray(0, size));
        size += count;
      }
    } finally {
      closeSync(descriptor);
    }
  });
}

export interface DecodeOptions {
  /** For a file that will be written back. */
  keepBom?: boolean;
}

export function decodeText(bytes: Uint8Array, path: string, { keepBom = false }: DecodeOptions = {}): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: keepBom }).decode(bytes);
  } catch {
    return refuse("not-utf8", `${displayPath(path)} is not UTF-8 text`, { hint: "save it with the encoding UTF-8" });
  }
}

export function readText(path: string, options?: DecodeOptions): string {
  return decodeText(readBytes(path), path, options);
}

export function readTextIfPresent(path: string, options?: DecodeOptions): string | undefined {
  return statIfPresent(path) && readText(path, options);
}

/** A folder's entries in the same order on every machine; none if there is no such folder. */
export function listFolder(path: string): Dirent[] {
  if (!statIfPresent(path)?.isDirectory()) return [];
  const entries = accessing("read", path, () => readdirSync(path, { withFileTypes: true }));
  return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
}
