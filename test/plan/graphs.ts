/** Random graphs without cycles, and their reachability worked out the slow way. */

import fc from "fast-check";
import type { Waiting } from "../../src/plan/graph.js";

export function graphs(most: number) {
  return fc
    .array(fc.array(fc.nat(), { maxLength: 3 }), { maxLength: most, size: "max" })
    .map((all) => all.map((picks, n) => ({ id: `s${n}`, after: n === 0 ? [] : picks.map((pick) => `s${pick % n}`) })))
    .chain((steps) => fc.shuffledSubarray(steps, { minLength: steps.length }));
}

export function ancestorsOf(steps: readonly Waiting[]): (id: string) => Set<string> {
  const after = new Map(steps.map((step) => [step.id, step.after]));
  return (id) => {
    const found = new Set(after.get(id));
    for (const next of found) for (const earlier of after.get(next) ?? []) found.add(earlier);
    return found;
  };
}

export function steps(after: Record<string, string>) {
  return Object.entries(after).map(([id, waits]) => ({ id, after: [...waits] }));
}
