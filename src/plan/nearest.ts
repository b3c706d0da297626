/** Finds the name that a mistyped one was meant to be. */

import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 200;
const MOST_LISTED = 8;

export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  let best: string | undefined;
  let fewestEdits = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    const edits = distance(typed, candidate.slice(0, LONGEST_COMPARED).toLowerCase());
    if (edits < fewestEdits) [best, fewestEdits] = [candidate, edits];
  }
  return best;
}

/** A hint with the nearest name; where nothing is near and the choices are few, with all of them. */
export function didYouMean(name: string, candidates: Iterable<string>): string | undefined {
  const choices = [...candidates];
  const best = nearest(name, choices);
  if (best === undefined) return undefined;
  const isNear = distance(name.toLowerCase(), best.toLowerCase()) <= Math.max(name.length, best.length) / 2;
  if (isNear || choices.length > MOST_LISTED) return `did you mean "${best}"?`;
  return `use one of: ${choices.join(", ")}`;
}
