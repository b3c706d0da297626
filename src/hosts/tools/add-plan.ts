/** Adds the plan that a model asks for, once a person has approved it. */

import { approveCommands } from "../../checks/approvals.js";
import { addPlan } from "../../drive/add.js";
import type { AddOptions } from "../../drive/options.js";
import type { AddResult } from "../../drive/results.js";
import { readNotebook } from "../../loom/notebook.js";
import { refuse } from "../../plan/diagnostic.js";
import { awaitingApproval, commandsQuestion } from "./consent.js";
import { originOf } from "./origin.js";
import type { ToolHost } from "./tool.js";

/** One question covers the plan and its commands. */
export async function addOnceApproved(
  { pipeline, run, source }: Pick<AddOptions, "pipeline" | "run" | "source">,
  { workspace, ask }: ToolHost,
): Promise<AddResult> {
  const options = { ...originOf(pipeline, workspace), run, source, cwd: workspace, workspace };
  if (!ask) {
    refuse("needs-person", "a new plan needs a person's approval, and nobody can be asked here", {
      hint: "ask the user to add it themselves",
    });
  }
  const draft = await addPlan({ ...options, dryRun: true });
  const commands = awaitingApproval(workspace, draft.commands);
  const steps = readNotebook(draft.text, draft.notebook).plans[0]?.steps ?? [];
  const consent = await ask(
    [
      `Add plan ${draft.plan}, ${draft.title}, to the notebook?`,
      ...steps.map(({ number, title }) => `  ${number}. ${title}`),
      `Run folder: ${draft.run_folder}`,
      `Source: ${draft.source ?? "not given yet"}`,
      ...(commands.length > 0 ? [commandsQuestion(workspace, commands)] : []),
    ].join("\n"),
  );
  if (consent === "declined") {
    refuse("declined", "the user did not approve the plan, so nothing was added", { hint: "ask what to change" });
  }
  const added = await addPlan(options);
  await approveCommands(workspace, commands, consent);
  return added;
}
