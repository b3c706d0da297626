/** Runs the very commands that a project's settings hold: the hooks against a throwaway goal, and the MCP server. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { version } from "../../../package.json" with { type: "json" };
import { git } from "../../evidence/git.js";
import { startGoal } from "../../evidence/start.js";
import { parseJson } from "../../io/json.js";
import { realPath } from "../../io/paths.js";
import { collecting, InputError } from "../../plan/diagnostic.js";
import { oneLine, plural, truncate } from "../../plan/text.js";
import type { Finding } from "../../report/setup.js";
import { readTask } from "../../tasks/read.js";
import type { Harness, HookEvent } from "./harness.js";
import { failed, faultOf, healthy } from "./host.js";
import type { Launch } from "./launch.js";

const PATIENCE_MS = 20_000;
const LONGEST_CAUSE = 200;
const LANE = "sample";
const TASK = { task_text: "Try the hook", lane_grants: [{ id: LANE, scope: ["inside.txt"] }] };

interface Sample {
  event: HookEvent;
  fields: Record<string, unknown>;
  /** Undefined where the hook should have no opinion. */
  expected?: "deny" | "block";
  fault: string;
}

interface Reply {
  decision?: unknown;
  hookSpecificOutput?: { permissionDecision?: unknown };
}

export async function proveHooks(
  name: string,
  harness: Harness,
  root: string,
  handlerFor: (event: HookEvent) => Launch,
): Promise<Finding> {
  const cwd = realPath(mkdtempSync(join(tmpdir(), "heddle-doctor-")));
  try {
    await git(cwd, "init", "--quiet");
    const task = await readTask(JSON.stringify(TASK), "sample.json", { cwd });
    await startGoal({ cwd, task, ask: async () => "declined" });
    for (const sample of samples(harness, cwd)) {
      const fault = trySample(handlerFor(sample.event), sample, root, cwd);
      if (fault) return failed(name, `the ${sample.event} hook ${fault}`, mendHint(harness));
    }
    return healthy(name, "they denied a write out of scope, passed one in scope, and blocked an unproven claim");
  } catch (thrown) {
    if (thrown instanceof InputError && thrown.diagnostics[0]) return faultOf(name, thrown.diagnostics[0]);
    throw thrown;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

function samples({ writing }: Harness, cwd: string): Sample[] {
  const claim = { stop_hook_active: false, last_assistant_message: "The work is done, and all tests pass." };
  const subagent = { ...claim, agent_id: "doctor", agent_type: LANE };
  return [
    {
      event: "PreToolUse",
      fields: writing(join(cwd, "outside.txt")),
      expected: "deny",
      fault: "let a write out of scope through",
    },
    { event: "PreToolUse", fields: writing(join(cwd, "inside.txt")), fault: "had an opinion on a write in scope" },
    { event: "Stop", fields: claim, expected: "block", fault: "let an unproven claim through" },
    { event: "SubagentStop", fields: subagent, expected: "block", fault: "let an unproven claim through" },
  ];
}

/** It starts in the project, as under the host, while the event speaks of the throwaway repository. */
function trySample({ command, args }: Launch, sample: Sample, root: string, cwd: string): string | undefined {
  const run = spawnSync(command, args ?? [], {
    cwd: root,
    shell: args === undefined,
    env: { ...process.env, CLAUDE_PROJECT_DIR: root, HEDDLE_LANE: undefined },
    input: JSON.stringify({ session_id: "doctor", cwd, hook_event_name: sample.event, ...sample.fields }),
    encoding: "utf8",
    timeout: PATIENCE_MS,
  });
  if (run.status === null) return `did not run: ${causeOf(run.error?.message ?? String(run.signal))}`;
  if (run.status !== 0) return `exited with status ${run.status}: ${causeOf(run.stderr)}`;
  const reply = collecting([], () => parseJson(run.stdout, command)) as Reply | undefined;
  const decision = reply?.hookSpecificOutput?.permissionDecision ?? reply?.decision;
  return decision === sample.expected ? undefined : sample.fault;
}

export async function proveServer(name: string, { command, args }: Launch, root: string): Promise<Finding> {
  const client = new Client({ name: "heddle-doctor", version });
  const options = { timeout: PATIENCE_MS };
  try {
    await client.connect(new StdioClientTransport({ command, args, cwd: root, stderr: "ignore" }), options);
    const { tools } = await client.listTools(undefined, options);
    return healthy(name, `it answered with ${plural(tools.length, "tool")}`);
  } catch (thrown) {
    const line = [command, ...(args ?? [])].join(" ");
    return failed(name, `it did not answer: ${causeOf((thrown as Error).message)}`, `run \`${line}\` to see why`);
  } finally {
    await client.close();
  }
}

function mendHint({ name, hooksFiles }: Harness): string {
  return `check that \`node\` is on the PATH; or remove the hook from ${hooksFiles[0]}, and run \`heddle install ${name}\``;
}

function causeOf(text: string): string {
  return truncate(oneLine(text), LONGEST_CAUSE);
}
