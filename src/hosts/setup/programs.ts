/** Finds a program as a check would, without running it. */

import { delimiter, resolve } from "node:path";
import { statIfPresent } from "../../io/files.js";

const EXECUTABLE = 0o111;

export function findProgram(name: string, cwd: string): string | undefined {
  const folders = /[\\/]/.test(name) ? [cwd] : (process.env.PATH ?? "").split(delimiter);
  const endings = ["", ...(process.env.PATHEXT?.split(delimiter) ?? [])];
  return folders
    .flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)))
    .find((path) => {
      const stats = statIfPresent(path);
      return stats?.isFile() && (process.platform === "win32" || stats.mode & EXECUTABLE);
    });
}
