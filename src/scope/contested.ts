/** A quick sieve ahead of the exact search. In a sound plan, most scopes lie where no other reaches. */

import type { Scope } from "./parse.js";
import { fold } from "./path.js";

interface Mark {
  text: string;
  place: number;
}

/**
 * Blanks each scope that can meet no other. Two globs can share a path only if the fixed start of
 * one begins the other's, and likewise their fixed ends.
 */
export function contested(scopes: readonly (Scope | undefined)[]): (Scope | undefined)[] {
  return sieve(sieve(scopes, fixedStart), fixedEndBackwards);
}

function fixedStart(glob: string): string {
  const wildcard = glob.search(/[*?]/);
  return wildcard < 0 ? glob : glob.slice(0, wildcard);
}

/** The slash in front stands for the one that follows a `**` of no folders. */
function fixedEndBackwards(glob: string): string {
  return fixedStart(`/${glob}`.split("").reverse().join(""));
}

function sieve(scopes: readonly (Scope | undefined)[], textOf: (glob: string) => string): (Scope | undefined)[] {
  const marks: Mark[] = [];
  scopes.forEach((scope, place) => {
    for (const { globs } of scope?.include ?? [])
      for (const glob of globs) marks.push({ text: textOf(fold(glob)), place });
  });
  // Sorted, the texts that start with a given one follow it directly.
  marks.sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0));
  const kept = scopes.map((): Scope | undefined => undefined);
  let head: Mark | undefined;
  for (const mark of marks) {
    if (!head || !mark.text.startsWith(head.text)) head = mark;
    if (head.place === mark.place) continue;
    kept[head.place] = scopes[head.place];
    kept[mark.place] = scopes[mark.place];
  }
  return kept;
}
