/** Finds places: a project's root, where a path really leads, and the files that Heddle ships. */

import { existsSync, readlinkSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, resolve, sep } from "node:path";
import { accessing, errorCode } from "./files.js";

/** The nearest folder, from `start` upwards, that `isRoot` accepts. */
export function findUp(start: string, isRoot: (folder: string) => boolean): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (isRoot(folder)) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** Where a write to `path` would land: links and `..` are resolved, and the file need not exist. */
export function realPath(path: string): string {
  return accessing("read", path, () => {
    try {
      return realpathSync.native(path);
    } catch (thrown) {
      const isMissing = errorCode(thrown) === "ENOENT" || errorCode(thrown) === "ENOTDIR";
      if (!isMissing || dirname(path) === path) throw thrown;
    }
    const folder = realPath(dirname(path));
    const place = join(folder, basename(path));
    const target = linkTarget(place);
    if (target === undefined) return place;
    // Not `join`, which would fold `link/..` before the link is followed.
    return realPath(isAbsolute(target) ? target : folder + sep + target);
  });
}

function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Where Heddle keeps what belongs to the user and to no workspace. */
export function stateFolder(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "heddle");
}

/** A file of the installed package, such as `data/foundry-profile.yaml`. */
export function packagePath(...parts: string[]): string {
  const root = findUp(import.meta.dirname, (folder) => existsSync(join(folder, "package.json")));
  return join(root ?? import.meta.dirname, ...parts);
}
