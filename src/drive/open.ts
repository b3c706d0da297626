/** Opens the notebook and the plan that a call names, and holds a confined host to its workspace. */

import { dirname, resolve } from "node:path";
import { displayPath, isInside, readTextIfPresent } from "../io/files.js";
import { realPath } from "../io/paths.js";
import { BINDING_FORMAT } from "../loom/binding.js";
import type { StepEntry } from "../loom/entry.js";
import { type Notebook, type NotebookPlan, skimNotebook } from "../loom/notebook.js";
import { refuse } from "../plan/diagnostic.js";
import type { NotebookOptions, PlanOptions } from "./options.js";

export interface OpenPlan {
  /** The notebook's absolute path. */
  path: string;
  notebook: Notebook<StepEntry>;
  plan: NotebookPlan<StepEntry>;
  /** The absolute run folder. */
  folder: string;
  workspace?: string;
}

const LINT_HINT = "`heddle plan lint` shows what keeps one from being read";

export function notebookPath({ cwd = ".", notebook = "notebook.md", workspace }: NotebookOptions): string {
  return confine(resolve(cwd, notebook), workspace);
}

export function readNotebookText(path: string): string {
  const hint = "start one with `heddle plan add PIPELINE`, or name another with --notebook FILE";
  return (
    readTextIfPresent(path, { keepBom: true }) ?? refuse("no-notebook", `there is no ${displayPath(path)}`, { hint })
  );
}

export function openPlan(options: PlanOptions): OpenPlan {
  const path = notebookPath(options);
  return openText(readNotebookText(path), path, options);
}

export function openText(text: string, path: string, { plan: letter, workspace }: PlanOptions): OpenPlan {
  const notebook = skimNotebook(text, displayPath(path));
  const plan = findPlan(notebook, displayPath(path), letter);
  const { location } = plan;
  if (plan.steps.length === 0) refuse("no-steps", `plan ${plan.letter} has no step`, { location, hint: LINT_HINT });
  if (plan.format !== BINDING_FORMAT) {
    refuse("newer-format", `plan ${plan.letter} is bound in format ${plan.format}, which this Heddle cannot read`, {
      location,
      hint: "use a newer Heddle",
    });
  }
  const folder = confine(resolve(dirname(path), plan.runFolder ?? "."), workspace);
  return { path, notebook, plan, folder, workspace };
}

export function findPlan({ plans }: Notebook<StepEntry>, file: string, letter?: string): NotebookPlan<StepEntry> {
  // `## Plan notes: …` is no plan to drive, though Loom takes it for one.
  const latestOf = (some: typeof plans): NotebookPlan<StepEntry> | undefined =>
    some.findLast(({ steps, section }) => steps.length + section.strays.length > 0) ?? some.at(-1);
  const latest = latestOf(plans);
  if (!latest) refuse("no-plan", `${file} holds no plan`, { hint: `\`heddle plan add\` adds one, and ${LINT_HINT}` });
  if (letter === undefined) return latest;
  return (
    latestOf(plans.filter((plan) => plan.letter.toLowerCase() === letter.toLowerCase())) ??
    refuse("unknown-plan", `${file} has no plan ${letter}`, {
      hint: `use one of: ${plans.map((plan) => plan.letter).join(", ")}`,
    })
  );
}

export function isAllowed(path: string, workspace: string | undefined): boolean {
  return workspace === undefined || isInside(realPath(workspace), realPath(path));
}

export function confine(path: string, workspace: string | undefined): string {
  if (isAllowed(path, workspace)) return path;
  return refuse("outside-workspace", `${displayPath(path)} leads outside the workspace`, {
    hint: "keep the notebook, the run folder and the checked files inside it",
  });
}
