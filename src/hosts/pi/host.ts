/** What Pi lends to Heddle's operations: its workspace, its dialogs and its status line. */

import { nextStep } from "../../drive/read.js";
import type { PlanResult } from "../../drive/results.js";
import type { AskPerson } from "../../plan/decision.js";
import { InputError } from "../../plan/diagnostic.js";
import { oneLine, truncate } from "../../plan/text.js";
import { renderProgress } from "../../report/plan.js";
import type { ToolHost } from "../tools/tool.js";
import type { Context } from "./api.js";

export const COMMAND = "heddle";
const LONGEST_TITLE = 60;

export function hostOf(context: Context, signal?: AbortSignal): ToolHost {
  const { cwd, hasUI, ui } = context;
  const ask: AskPerson = async (question) =>
    (await ui.confirm("Heddle", question, { signal })) ? "confirmed" : "declined";
  const onCommand = (command: string): undefined => {
    ui.setStatus(COMMAND, `Checking: ${truncate(oneLine(command), LONGEST_TITLE)}`);
  };
  return { workspace: cwd, prefix: `/${COMMAND}`, ask: hasUI ? ask : undefined, signal, onCommand };
}

/** Undefined if the workspace has no plan that can be driven. */
export async function latestPlan({ cwd }: Context): Promise<PlanResult | undefined> {
  try {
    return await nextStep({ cwd, workspace: cwd });
  } catch (thrown) {
    if (thrown instanceof InputError) return undefined;
    throw thrown;
  }
}

export async function showProgress(context: Context): Promise<void> {
  const plan = await latestPlan(context);
  context.ui.setStatus(COMMAND, plan && `Plan ${plan.plan}: ${renderProgress(plan)}, ${standingOf(plan)}`);
}

function standingOf({ next, finished }: PlanResult): string {
  if (next) return `next: ${truncate(oneLine(next.title), LONGEST_TITLE)}`;
  return finished ? "finished" : "held back";
}
