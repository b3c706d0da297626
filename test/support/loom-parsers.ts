/** Loom's own parsers, from the test-only package. They are the judge of what Loom will read. */

import { expect } from "vitest";
import { parsePlanSteps } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/evidence-gate.ts";
import { parseMostRecentPlan } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/init-gate.ts";
import { collectNotebookAnchors } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/notebook-anchors.ts";

export { parseMostRecentPlan };

/** The steps of a notebook with one plan, after checking that Loom's three parsers agree on them. */
export function loomSteps(notebook: string) {
  const steps = [...parsePlanSteps(notebook).values()];
  expect(collectNotebookAnchors(notebook).explicit).toEqual(steps.map(({ anchor }) => anchor));

  // /execute sees only the first pending step, so tick them one by one.
  const lines = notebook.split("\n");
  const executed = [];
  for (
    let next = parseMostRecentPlan(notebook)?.nextStep;
    next;
    next = parseMostRecentPlan(lines.join("\n"))?.nextStep
  ) {
    expect(next.descriptionLength).toBeGreaterThanOrEqual(8);
    executed.push(next.raw.trim());
    lines[next.line] = "";
  }
  expect(executed).toEqual(steps.filter(({ state }) => state === " ").map(({ text }) => text));
  return steps;
}
