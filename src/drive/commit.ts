/** Makes a change to one step. Checks and questions take time, so the notebook is read again under the lock. */

import { applyEdits, type Edit, linesOf } from "../loom/edit.js";
import type { StepEntry } from "../loom/entry.js";
import { type Diagnostic, error } from "../plan/diagnostic.js";
import { findUnclosed } from "./hazards.js";
import { type OpenPlan, openText, readNotebookText } from "./open.js";
import { nameOf } from "./order.js";
import type { ChangeResult, CheckView } from "./results.js";
import { viewPlan, viewStep } from "./view.js";
import { writeNotebook } from "./write.js";

export interface Target extends OpenPlan {
  step: StepEntry;
}

export interface Change {
  /** Why the change cannot be made in this notebook, if so. */
  object?(target: Target): Diagnostic | undefined;
  edits(target: Target): Edit[];
}

export interface Findings {
  diagnostics: Diagnostic[];
  checks: CheckView[];
}

export async function commit(target: Target, change: Change, found?: Findings): Promise<ChangeResult> {
  const { path, workspace, plan, step } = target;
  const reopen = (text: string): OpenPlan =>
    text === target.notebook.text ? target : openText(text, path, { plan: plan.letter, workspace });
  const twinIn = (open: OpenPlan): StepEntry | undefined =>
    open.plan.steps.find((other) => other.id === step.id && sourceOf(other) === sourceOf(step));

  let objection: Diagnostic | undefined;
  let index = -1;
  const written = await writeNotebook(
    path,
    (text = readNotebookText(path)) => {
      const open = reopen(text);
      const twin = open.folder === target.folder ? twinIn(open) : undefined;
      index = open.plan.steps.findIndex((other) => (twin ? other === twin : other.id === step.id));
      objection = twin ? (findUnclosed(open) ?? change.object?.({ ...open, step: twin })) : changedMeanwhile(step);
      return twin && !objection ? applyEdits(text, change.edits({ ...open, step: twin })) : text;
    },
    (text) => !twinIn(reopen(text)),
  );
  const open = reopen(written);
  const diagnostics = objection ? [objection] : (found?.diagnostics ?? []);
  return answer(open, open.plan.steps[index], { diagnostics, checks: found?.checks ?? [] });
}

export async function answer(open: OpenPlan, step: StepEntry | undefined, found: Findings): Promise<ChangeResult> {
  return { ...(await viewPlan(open, found.diagnostics)), step: step ? viewStep(step) : null, checks: found.checks };
}

/** The answer is no, and the notebook stays as it is. */
export function decline(open: OpenPlan, step: StepEntry | undefined, reason: Diagnostic): Promise<ChangeResult> {
  return answer(open, step, { diagnostics: [reason], checks: [] });
}

function sourceOf({ item }: StepEntry): string {
  return linesOf(item)
    .map(({ text }) => text)
    .join("\n");
}

function changedMeanwhile(step: StepEntry): Diagnostic {
  return error("step-changed", `${nameOf(step)} changed in the notebook meanwhile, so nothing was written`, {
    location: step.location,
    hint: "`heddle plan next` shows where the plan stands now",
  });
}
