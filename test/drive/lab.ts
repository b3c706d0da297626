/** Notebooks for the tests of `heddle plan`, and a stand-in for the model that works through one. */

import { join } from "node:path";
import { expect } from "vitest";
import type { StepView } from "../../src/index.js";
import { loomSteps } from "../support/loom-parsers.js";
import { type Project, project, REPOSITORY } from "../support/project.js";
import { installStandIns, type Work, writeOutputs } from "../support/stand-ins.js";

export const FOUNDRY = join(REPOSITORY, "examples/foundry");

/** A hand-written plan. Each argument is a step's sub-bullets, on lines of their own. */
export function handWritten(...steps: string[]): string {
  const lines = steps.flatMap((bullets, index) => [
    `- [ ] ${index + 1}. **Part ${index + 1}** {#plan-a-step-${index + 1}} — do this part of the work`,
    ...bullets.split("\n").flatMap((bullet) => (bullet ? `  - ${bullet}` : [])),
  ]);
  return `## Plan A: By hand [local]\n\n${lines.join("\n")}\n`;
}

export function withPlan(...steps: string[]): Project {
  return project({ "notebook.md": handWritten(...steps) });
}

/** An example pipeline, added with the run folder `run`. */
export function withPipeline(name: string): Project {
  const lab = installStandIns(project());
  expect(lab.run(["plan", "add", name, "--root", FOUNDRY, "--run", "run"]).status).toBe(0);
  return lab;
}

export function timeless(text: string): string {
  return text.replace(/\d{4}-\d\d-\d\dT\d\d:\d\dZ/g, "TIME");
}

/** Runs `heddle plan …`, and holds the notebook to Loom's parsers afterwards. */
export function plan(lab: Project, ...args: string[]) {
  const result = lab.json(["plan", ...args]);
  const steps = loomSteps(lab.read("notebook.md"));
  if (result.progress) {
    expect(steps).toHaveLength(result.progress.total);
    expect(steps.filter(({ state }) => state === "!")).toHaveLength(result.progress.failed);
    if (result.next) expect(steps.find(({ state }) => state === " ")?.anchor).toBe(result.next.anchor);
  }
  return result;
}

/** Does the work of each step and closes it, up to the first for which `stop` holds. */
export function workUntil(lab: Project, stop: (step: StepView) => boolean, work?: Work) {
  let result = plan(lab, "next");
  while (result.next && !stop(result.next)) {
    const step: StepView = result.next;
    writeOutputs(lab, result.run_folder, step, work);
    const endsByWord = step.loop?.last === step.number && !step.loop.oracle;
    const again = endsByWord && step.round === 1 ? ["--again"] : [];
    const note = step.needs_note || endsByWord ? ["--note", "Seen"] : [];
    result = step.gate === undefined ? plan(lab, "done", ...note, ...again) : plan(lab, "approve", "--yes");
    expect(result).toMatchObject({ exit: 0, diagnostics: [], step: { anchor: step.anchor, state: "done" } });
  }
  return result;
}
