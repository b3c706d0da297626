/** `heddle trust`: a person approves, in one question, every command that a host's tools may run in a folder. */

import { planCommands } from "../../drive/read.js";
import type { AskPerson } from "../../plan/decision.js";
import { type Diagnostic, error, type Result } from "../../plan/diagnostic.js";
import { askToApprove, awaitingApproval } from "../tools/consent.js";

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

export async function trust({ cwd, plan, ask }: TrustOptions): Promise<TrustResult> {
  const commands = planCommands({ cwd, plan });
  const faults: Diagnostic[] = [];
  const unapproved = awaitingApproval(cwd, commands, faults);
  const ok = await askToApprove(cwd, unapproved, ask);
  const diagnostics = faults.map((fault): Diagnostic => ({ ...fault, severity: "warning" }));
  if (!ok) diagnostics.push(error("declined", "no command was approved"));
  return { ok, commands, approved: ok ? unapproved : [], diagnostics };
}
