/** Gets a person's approval of commands, all in one question, since hosts run tools without asking. */

import { approveCommands, requireApproved, unapprovedCommands } from "../../checks/approvals.js";
import type { RunOptions } from "../../checks/run.js";
import { planCommands } from "../../drive/read.js";
import { splitCommand } from "../../plan/command.js";
import type { AskPerson } from "../../plan/decision.js";
import { collecting, type Diagnostic, refuse } from "../../plan/diagnostic.js";
import { oneLine } from "../../plan/text.js";
import type { ToolHost } from "./tool.js";

/** Those that are not approved yet. One that could never run is left out, and filed in `faults`. */
export function awaitingApproval(workspace: string, commands: string[], faults: Diagnostic[] = []): string[] {
  return unapprovedCommands(
    workspace,
    commands.filter((command) => collecting(faults, () => splitCommand(command))),
  );
}

export function commandsQuestion(workspace: string, commands: string[]): string {
  const lines = commands.map((command) => `  ${oneLine(command)}`);
  return [`Let Heddle run these commands in ${workspace}, now and later, without asking again?`, ...lines].join("\n");
}

/** Returns whether all of them are approved now. */
export async function askToApprove(workspace: string, unapproved: string[], ask: AskPerson): Promise<boolean> {
  if (unapproved.length === 0) return true;
  const consent = await ask(commandsQuestion(workspace, unapproved));
  if (consent !== "declined") await approveCommands(workspace, unapproved, consent);
  return consent !== "declined";
}

/** The first step that needs an approval asks for the whole plan. */
export function permitFor({ workspace, ask }: ToolHost, plan?: string): RunOptions["permit"] {
  return permitIn(workspace, ask, "plan", () => planCommands({ cwd: workspace, workspace, plan }));
}

/** Permits what is approved for `folder`. If something is not, one question covers all that `owner` may run. */
export function permitIn(
  folder: string,
  ask: AskPerson | undefined,
  owner: "plan" | "goal",
  allCommands: () => string[],
): RunOptions["permit"] {
  return async (commands) => {
    if (!ask) return requireApproved(folder, commands);
    if (unapprovedCommands(folder, commands).length === 0) return;
    if (await askToApprove(folder, awaitingApproval(folder, [...commands, ...allCommands()]), ask)) return;
    refuse("declined", `nothing ran, because the ${owner}'s commands were not approved`, {
      hint: "stop, and ask the user how to go on; they can approve the commands with `heddle trust`",
    });
  };
}
