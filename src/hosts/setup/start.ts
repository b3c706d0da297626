/** What `start` adds for the hosts of a project: Claude Code's subagents, and a word on hooks that cannot work. */

import type { StartResult } from "../../evidence/results.js";
import { collecting, type Diagnostic, warning } from "../../plan/diagnostic.js";
import type { HostedStart } from "../../report/goal.js";
import type { Task } from "../../tasks/task.js";
import { CLAUDE } from "./claude.js";
import { CODEX } from "./codex.js";
import { hookAddition, projectRoot } from "./harness.js";
import { examineHooks } from "./harness-host.js";
import { examining, isMet } from "./host.js";

/** The goal has started whatever happens here, so each fault is a warning. */
export async function equipHosts(
  result: StartResult,
  cwd: string,
  task: Task,
  withAgents = false,
): Promise<HostedStart> {
  if (!result.ok) return { ...result, hosts: [], agents: [] };
  const root = projectRoot(cwd);
  const installed = [CLAUDE, CODEX].filter((harness) => isMet(hookAddition(harness, root, "PreToolUse")));
  const faults: Diagnostic[] = (withAgents ? [...new Set([CLAUDE, ...installed])] : installed)
    .flatMap((harness) => examining(harness.name, (name) => examineHooks(name, harness, root)))
    .filter(({ status }) => status !== "ok")
    .map(({ name, detail, fix }) => warning("not-guarded", `${name} will not guard writes: ${detail}`, { hint: fix }));
  const defineAgents = withAgents ? (await import("./agents.js")).defineAgents : undefined;
  const agents = collecting(faults, () => defineAgents?.(root, task, faults)) ?? [];
  const diagnostics = [
    ...result.diagnostics,
    ...faults.map((fault): Diagnostic => ({ ...fault, severity: "warning" })),
  ];
  return { ...result, hosts: installed.map(({ name }) => name), agents, diagnostics };
}
