/** The commands that a person has approved. They are kept outside the workspace, which a model can edit. */

import { join } from "node:path";
import { isRecord } from "../io/document.js";
import { readTextIfPresent } from "../io/files.js";
import { sha256 } from "../io/hash.js";
import { parseJson } from "../io/json.js";
import { realPath, stateFolder } from "../io/paths.js";
import { jsonText } from "../io/write.js";
import { splitCommand } from "../plan/command.js";
import type { Consent } from "../plan/decision.js";
import { refuse } from "../plan/diagnostic.js";

const FORMAT_VERSION = 1;

interface Approval {
  argv: string[];
  consent: Consent;
}

export function unapprovedCommands(workspace: string, commands: readonly string[]): string[] {
  const file = approvalsFile(workspace);
  return withoutApproved(commands, parseApprovals(readTextIfPresent(file), file));
}

/** The `permit` of a host that cannot ask a person. */
export function requireApproved(workspace: string, commands: readonly string[]): void {
  const unapproved = unapprovedCommands(workspace, commands);
  if (unapproved.length === 0) return;
  refuse("not-approved", "nothing ran, because no person has approved these commands", {
    notes: unapproved.map((command) => ({ message: command })),
    hint: "ask the user to run `heddle trust` in this folder",
  });
}

export async function approveCommands(workspace: string, commands: readonly string[], consent: Consent): Promise<void> {
  const { updateFile } = await import("../io/update.js");
  const file = approvalsFile(workspace);
  await updateFile(file, (text) => {
    const approvals = parseApprovals(text, file);
    for (const command of withoutApproved(commands, approvals))
      approvals.push({ argv: splitCommand(command), consent });
    return jsonText({ format_version: FORMAT_VERSION, workspace: realPath(workspace), approvals });
  });
}

function approvalsFile(workspace: string): string {
  return join(stateFolder(), "approvals", `${sha256(realPath(workspace)).slice(0, 32)}.json`);
}

function withoutApproved(commands: readonly string[], approvals: Approval[]): string[] {
  const approved = new Set(approvals.map(({ argv }) => JSON.stringify(argv)));
  return [...new Set(commands)].filter((command) => !approved.has(JSON.stringify(splitCommand(command))));
}

function parseApprovals(text: string | undefined, file: string): Approval[] {
  if (text === undefined) return [];
  const record = parseJson(text, file);
  if (isRecord(record) && record.format_version === FORMAT_VERSION && Array.isArray(record.approvals)) {
    if (record.approvals.every(isRecord)) return record.approvals as unknown as Approval[];
  }
  return refuse("damaged-record", `${file} is damaged, or was written by a newer Heddle`, {
    hint: "delete it, and run `heddle trust` again",
  });
}
