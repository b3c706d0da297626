/** `heddle trust`: a person approves, at once, the commands of a folder's plan and of its active goal. */

import { planCommands } from "../../drive/read.js";
import { findGoal, goalCommands } from "../../evidence/goal.js";
import { realPath } from "../../io/paths.js";
import type { AskPerson } from "../../plan/decision.js";
import { type Diagnostic, error, InputError, type Result, refuse } from "../../plan/diagnostic.js";
import { askToApprove, awaitingApproval } from "../tools/consent.js";

const NO_PLAN = new Set<string | undefined>(["no-notebook", "no-plan"]);

export interface TrustOptions {
  /** The workspace: the folder that the host is started in. */
  cwd: string;
  /** The plan's letter. Default: the latest plan. */
  plan?: string;
  ask: AskPerson;
}

export interface TrustResult extends Result {
  commands: string[];
  /** Those that this call approved. */
  approved: string[];
}

export async function trust(options: TrustOptions): Promise<TrustResult> {
  const wanted = commandsByWorkspace(options);
  const faults: Diagnostic[] = [];
  const approved: string[] = [];
  let ok = true;
  for (const [workspace, commands] of wanted) {
    const unapproved = awaitingApproval(workspace, commands, faults);
    ok &&= await askToApprove(workspace, unapproved, options.ask);
    if (ok) approved.push(...unapproved);
  }
  const diagnostics = faults.map((fault): Diagnostic => ({ ...fault, severity: "warning" }));
  if (!ok) diagnostics.push(error("declined", `no ${approved.length > 0 ? "further " : ""}command was approved`));
  return { ok, commands: [...new Set([...wanted.values()].flat())], approved, diagnostics };
}

/** A plan's commands are approved for its folder, and a goal's for the root of its repository. */
function commandsByWorkspace({ cwd, plan }: TrustOptions): Map<string, string[]> {
  const goal = findGoal(cwd);
  const wanted = new Map<string, string[]>();
  try {
    wanted.set(realPath(cwd), planCommands({ cwd, plan }));
  } catch (thrown) {
    const isAbsent = thrown instanceof InputError && NO_PLAN.has(thrown.diagnostics[0]?.code);
    if (!isAbsent || plan !== undefined) throw thrown;
    if (!goal) {
      refuse("nothing-to-trust", "no goal is active here, and notebook.md is missing or holds no plan", {
        hint: "run `heddle start FILE` or `heddle plan add PIPELINE` first",
      });
    }
  }
  if (goal) wanted.set(goal.home, [...(wanted.get(goal.home) ?? []), ...goalCommands(goal)]);
  return wanted;
}
