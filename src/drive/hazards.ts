/** Faults of a plan as a whole, under which no tick could be believed. */

import { dirname, resolve } from "node:path";
import { isInside } from "../io/files.js";
import { realPath } from "../io/paths.js";
import type { StepEntry } from "../loom/entry.js";
import type { NotebookPlan } from "../loom/notebook.js";
import { type Diagnostic, error } from "../plan/diagnostic.js";
import type { OpenPlan } from "./open.js";
import { isOpen } from "./order.js";

type Plan = NotebookPlan<StepEntry>;

export function findHazard(open: OpenPlan): Diagnostic | undefined {
  return findUnclosed(open) ?? findSharedFolder(open);
}

/** No change may be made then, since it could land inside. */
export function findUnclosed({ notebook, plan }: OpenPlan): Diagnostic | undefined {
  const location = notebook.unclosed.find(({ line }) => plan.location.line < line && line <= plan.section.lastLine);
  const message = `a fence or comment never ends, and hides the rest of plan ${plan.letter}`;
  return location && error("unclosed-block", message, { location, hint: "close it" });
}

/** A model that copies a skill's plan a second time may keep its run folder. */
function findSharedFolder({ path, notebook: { plans }, plan, folder }: OpenPlan): Diagnostic | undefined {
  const earlier = plans.slice(0, plans.indexOf(plan)).filter(({ binding }) => binding);
  if (!plan.binding || earlier.length === 0 || !plan.steps.some(isOpen)) return undefined;
  const user = userOf(folder, earlier, dirname(path));
  if (!user) return undefined;
  return error("run-folder-taken", `plan ${user.letter} already uses the run folder ${user.runFolder}`, {
    location: plan.location,
    hint: `name a new one in the \`Run folder:\` line of plan ${plan.letter}, or it overwrites that plan's files`,
  });
}

/** The plan whose run folder holds `folder` or lies in it. Letter case is folded, as macOS and Windows fold it. */
export function userOf(folder: string, plans: Plan[], base: string): Plan | undefined {
  const fold = (path: string): string => realPath(resolve(base, path)).normalize().toLowerCase();
  const [ours, shared] = [fold(folder), fold(".")];
  if (ours === shared) return undefined;
  return plans.find(({ runFolder = "." }) => {
    const theirs = fold(runFolder);
    return theirs !== shared && (isInside(theirs, ours) || isInside(ours, theirs));
  });
}
