/** The stated limits. Input past one is refused at once; below them, cost grows linearly. */

import { type Location, refuse } from "./diagnostic.js";

export const MAX_FILE_BYTES = 16 * 1024 * 1024;
const MAX_STEPS = 50_000;
export const MAX_PATTERN_ALTERNATIVES = 1024;
/** For all of a plan's patterns with braces, since a few bytes can stand for a thousand patterns. */
const MAX_PLAN_ALTERNATIVES = 250_000;
export const MAX_YAML_DEPTH = 100;
/** How many values a document's aliases may stand for, all together. */
export const MAX_YAML_ALIASED_VALUES = 1_000_000;

export function requireStepLimit(count: number, location?: Location): void {
  if (count <= MAX_STEPS) return;
  refuse("too-many-steps", `the plan has more than ${MAX_STEPS} steps`, {
    location,
    hint: "split it into several plans",
  });
}

export function requireAlternativesLimit(count: number, location?: Location): void {
  if (count <= MAX_PLAN_ALTERNATIVES) return;
  refuse("pattern-too-complex", `the patterns have more than ${MAX_PLAN_ALTERNATIVES} alternatives in all`, {
    location,
    hint: "use * in place of some {a,b}",
  });
}
