/** The one matcher. Its work is at most the pattern's length times the path's. */

import { type Pattern, parseScope, type Scope } from "./parse.js";
import { type FoldedPath, fold, foldPath } from "./path.js";

export interface Glob {
  /** In the user's letter case. */
  text: string;
  /** Folded. Each `**` stands for any number of folders, so the last part is never one. */
  parts: readonly string[];
}

export interface ScopeGlob extends Glob {
  pattern: Pattern;
}

export interface CompiledScope {
  include: ScopeGlob[];
  exclude: ScopeGlob[];
}

/** Whether `path`, relative to the repository's root, lies in the scope. */
export function matches(scope: readonly string[], path: string): boolean {
  return matchingPattern(compileScope(parseScope(scope)), foldPath(path)) !== undefined;
}

export function compileScope({ include, exclude }: Scope): CompiledScope {
  return { include: compilePatterns(include), exclude: compilePatterns(exclude) };
}

function compilePatterns(patterns: Pattern[]): ScopeGlob[] {
  const globs: ScopeGlob[] = [];
  for (const pattern of patterns) {
    for (const text of pattern.globs) globs.push({ text, parts: globParts(fold(text)), pattern });
  }
  return globs;
}

export function globParts(glob: string): string[] {
  const parts = glob.split("/");
  if (parts.at(-1) === "**") parts.push("*");
  return parts;
}

/** The first pattern that puts `path` in the scope. Fold a path once to try it against many scopes. */
export function matchingPattern({ include, exclude }: CompiledScope, path: FoldedPath): Pattern | undefined {
  const glob = matchingGlob(include, path);
  return glob && !matchingGlob(exclude, path) ? glob.pattern : undefined;
}

export function matchingGlob<G extends Glob>(globs: readonly G[], path: FoldedPath): G | undefined {
  return globs.find((glob) => matchesGlob(glob, path));
}

export function matchesGlob({ parts }: Glob, path: FoldedPath): boolean {
  const name = path.at(-1);
  if (name === undefined || !matchesName(parts.at(-1) as string, name)) return false;
  return matchesSequence(parts, path, "**", matchesName);
}

const SURROGATE = /[\ud800-\udfff]/;

function matchesName(part: string, name: string): boolean {
  if (part === name || part === "*") return true;
  // Most names differ at once.
  const first = part.charAt(0);
  if (first !== name.charAt(0) && first !== "*" && first !== "?") return false;
  if (part.includes("?")) {
    const pairs = SURROGATE.test(name);
    return matchesSequence(pairs ? [...part] : part, pairs ? [...name] : name, "*", matchesCharacter);
  }
  return part.includes("*") && matchesSequence(part, name, "*", matchesCharacter);
}

function matchesCharacter(wanted: string, character: string): boolean {
  return wanted === character || wanted === "?";
}

/** Serves names in a path and characters in a name alike. Only the latest star ever needs to take more. */
function matchesSequence(
  pattern: ArrayLike<string>,
  items: ArrayLike<string>,
  star: string,
  accepts: (wanted: string, item: string) => boolean,
): boolean {
  let next = 0;
  let afterStar = -1;
  let starEnd = 0;
  for (let at = 0; at < items.length; ) {
    const wanted = pattern[next];
    if (wanted === star) {
      afterStar = ++next;
      starEnd = at;
    } else if (wanted !== undefined && accepts(wanted, items[at] as string)) {
      next++;
      at++;
    } else if (afterStar >= 0) {
      next = afterStar;
      at = ++starEnd;
    } else return false;
  }
  while (pattern[next] === star) next++;
  return next === pattern.length;
}
