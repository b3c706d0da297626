/** Decides exactly whether two scopes share a path, and names one. */

import { type Location, refuse } from "../plan/diagnostic.js";
import { truncate } from "../plan/text.js";
import { GlobIndex } from "./glob-index.js";
import { compileScope, type Glob, globParts, matchesGlob, matchingGlob, type ScopeGlob } from "./match.js";
import { mayMeet, type Outline, outlineOf } from "./outline.js";
import { parseScope } from "./parse.js";
import { type FoldedPath, foldPath, resolveParts } from "./path.js";
import { FILLER, type Spend, searchPath } from "./search.js";

/** One glob of a scope, less that scope's exclusions. */
export interface Region {
  glob: ScopeGlob;
  outline: Outline;
  exclude: readonly Glob[];
}

/** Paths that no witness may be, whatever the scopes say. */
export interface OffLimits {
  /** A glob that matches `path` and holds nothing but such paths and `exceptions`; undefined if `path` is free. */
  forbidding(path: FoldedPath): Glob | undefined;
  exceptions: readonly Glob[];
}

const NO_LIMITS: OffLimits = { forbidding: () => undefined, exceptions: [] };
const MAX_OVERLAP_WORK = 3_000_000;
const FILLERS = "xyzabcdefghijklmnopqrstuvw0123456789_";
const FIRST_IDEOGRAPH = 0x4e00;

/** A path that lies in both scopes, or null if there can be none. */
export function overlap(a: readonly string[], b: readonly string[]): string | null {
  // In a fixed order, so that not even the work limit depends on which came first.
  if (JSON.stringify(a) > JSON.stringify(b)) return overlap(b, a);
  const index = new GlobIndex(regionsOf(b));
  const budget = { work: 0 };
  for (const left of regionsOf(a)) {
    for (const right of index.candidates(left.outline).flat()) {
      const witness = regionOverlap(left, right, NO_LIMITS, spending(budget, left, right));
      if (witness !== undefined) return witness;
    }
  }
  return null;
}

function regionsOf(scope: readonly string[]): Region[] {
  const { include, exclude } = compileScope(parseScope(scope));
  return include.map((glob) => ({ glob, outline: outlineOf(glob), exclude }));
}

export function inRegion({ glob, exclude }: Region, path: FoldedPath): boolean {
  return matchesGlob(glob, path) && !matchingGlob(exclude, path);
}

/** Charges the comparison of two regions to `budget`, and refuses them when it runs out. */
export function spending(budget: { work: number }, a: Region, b: Region, location?: () => Location | undefined): Spend {
  return (work) => {
    budget.work += work;
    if (budget.work <= MAX_OVERLAP_WORK) return;
    const [left, right] = [a, b].map(({ glob }) => JSON.stringify(truncate(glob.pattern.text, 80)));
    refuse("pattern-too-complex", `it takes too much work to decide whether ${left} and ${right} overlap`, {
      location: location?.(),
      hint: "use fewer wildcards in these patterns and their exclusions",
    });
  };
}

export function regionOverlap(a: Region, b: Region, limits: OffLimits, spend: Spend): string | undefined {
  spend(1);
  if (!mayMeet(a.outline, b.outline)) return undefined;
  const excluding = (path: FoldedPath): Glob | undefined => {
    spend(a.exclude.length + b.exclude.length);
    return matchingGlob(a.exclude, path) ?? matchingGlob(b.exclude, path);
  };
  const fits = (text: string): boolean => {
    const path = foldPath(text);
    return matchesGlob(a.glob, path) && matchesGlob(b.glob, path) && !excluding(path) && !limits.forbidding(path);
  };
  const named = [a, b].find(({ outline }) => outline.literal !== undefined)?.glob.text;
  if (named !== undefined) return [relative(named)].find(fits);

  // Where one glob holds the other, which is the common case, no search is needed.
  const example = [a, b].map(({ glob }) => exampleOf(glob)).find(fits);
  if (example !== undefined) return example;

  let metLimits = false;
  // An exclusion joins the search only once it has spoilt an answer. Most never do.
  const search = (wanted: Glob[]): string | undefined => {
    const avoided: Glob[] = [];
    for (;;) {
      const shortest = searchPath(wanted, avoided, spend);
      if (shortest === undefined) return undefined;
      const found = relative(shortest);
      const path = foldPath(found);
      const excluded = excluding(path);
      const obstacle = excluded ?? limits.forbidding(path);
      if (!obstacle) return fill(found, fits, spend);
      metLimits ||= !excluded;
      avoided.push(obstacle);
    }
  };
  let witness = search([a.glob, b.glob]);
  // Avoiding `.env.*` has also passed over `.env.example`.
  if (metLimits) for (const exception of limits.exceptions) witness ??= search([a.glob, b.glob, exception]);
  return witness;
}

/** A path that starts with a name such as `~` reads as absolute without its `./`. */
function relative(path: string): string {
  return resolveParts(path) ? path : `./${path}`;
}

function exampleOf({ text }: Glob): string {
  const parts = globParts(text).filter((part) => part !== "**");
  return parts.join("/").replace(/\*+|\?/g, FILLERS.charAt(0));
}

/** Puts a readable character wherever any would do. The matcher has the last word on every witness. */
function fill(found: string, fits: (path: string) => boolean, spend: Spend): string {
  for (let attempt = 0; ; attempt++) {
    const filled = found.replaceAll(FILLER, FILLERS[attempt] ?? String.fromCodePoint(FIRST_IDEOGRAPH + attempt));
    if (fits(filled)) return filled;
    spend(found.length + 1000);
  }
}
