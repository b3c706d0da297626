/** The paths that are out of every lane's scope. */

import { expandBraces } from "./braces.js";
import { type Glob, globParts, matchingGlob } from "./match.js";
import { type FoldedPath, foldPath } from "./path.js";
import patterns from "./protected.json" with { type: "json" };

/** Git's own files, Heddle's records, or a file of secrets. */
export type Protection = "git" | "record" | "secret";

const compiled: Partial<Record<keyof typeof patterns, Glob[]>> = {};

export function protectedGlobs(list: keyof typeof patterns): Glob[] {
  // Every hook call pays for this, and the patterns are already normal and in lower case.
  compiled[list] ??= patterns[list].flatMap(expandBraces).map((text) => ({ text, parts: globParts(text) }));
  return compiled[list];
}

/** Why no lane may write this path, which is relative to the repository's root; undefined if one may. */
export function protectionOf(path: string): Protection | undefined {
  const folded = foldPath(path);
  return (["git", "record", "secret"] as const).find((protection) => protectingGlob(protection, folded));
}

/** Secrets go by their names, so this path may also be absolute or lie outside the repository. */
export function isSecret(path: string): boolean {
  // Rooted in enough folders that no `..` can climb out.
  const rooted = `${"_/".repeat(path.split("..").length)}${path}`;
  return protectingGlob("secret", foldPath(rooted)) !== undefined;
}

export function protectingGlob(protection: Protection, path: FoldedPath): Glob | undefined {
  const glob = matchingGlob(protectedGlobs(protection), path);
  if (glob || protection !== "secret") return glob;
  const env = matchingGlob(protectedGlobs("env"), path);
  return env && matchingGlob(protectedGlobs("env_example"), path) ? undefined : env;
}
