/** Where a path that an agent names really leads. */

import { isAbsolute, resolve, sep } from "node:path";
import { toPosix } from "../io/files.js";
import { expandHome, realPath } from "../io/paths.js";
import { collecting } from "../plan/diagnostic.js";
import { expandBraces } from "../scope/braces.js";
import { fold } from "../scope/path.js";

/** Absolute, with its `..` left in. Backslashes part folders on every system, as they do in scopes. */
export function anchored(path: string, cwd: string): string {
  const spelled = expandHome(path).replaceAll("\\", sep);
  return isAbsolute(spelled) ? spelled : cwd + sep + spelled;
}

/** Usually one. After a link, `..` leads one way for the system and another for a tool that tidies the path first. */
export function landingsOf(path: string): string[] {
  return [...new Set([path, resolve(path)])].map(realPath);
}

/** A path as it is named, and where it leads. */
export function withLanding(path: string): string[] {
  return [path, collecting([], () => realPath(path)) ?? path];
}

/** Relative to the working tree if it lies there, and else as it is. Both are absolute and tidy. */
export function seenFrom(tree: string, path: string): string {
  return asFolder(path).startsWith(asFolder(tree)) ? toPosix(path.slice(asFolder(tree).length)) || "." : path;
}

/** Whether `path` is `folder` or lies in it, in any letter case. Both are absolute and tidy. */
export function holds(folder: string, path: string): boolean {
  return fold(asFolder(path)).startsWith(fold(asFolder(folder)));
}

function asFolder(path: string): string {
  return path.endsWith(sep) ? path : path + sep;
}

/** The paths that `a.{js,ts}` stands for. */
export function choicesOf(pattern: string): string[] {
  const choices = expandBraces(pattern);
  return typeof choices === "string" ? [pattern] : choices;
}

/** What a search tool is aimed at, given its folder and its filter of file names. Either may be absent. */
export function searchedPaths(folder: unknown, filter: unknown): string[] {
  const base = typeof folder === "string" && folder !== "" ? folder : ".";
  // Claude Code parts several filters by spaces, or by commas where there are no braces.
  const globs = typeof filter === "string" ? filter.split(filter.includes("{") ? /\s+/ : /[\s,]+/) : [];
  return [base, ...globs.filter((glob) => glob !== "" && !glob.startsWith("!")).map((glob) => `${base}/${glob}`)];
}
