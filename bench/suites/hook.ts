/** One hook call for each kind of event, with 2 lanes and with 1,000, and the same guard in the extension. */

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { guardGoal } from "../../src/hosts/pi/goal-guard.js";
import { type Case, heddle, type ProcessCase, runOnce, writeFiles } from "../harness.js";

const TARGET = { ratio: 1.8 };
const REPORT = "I changed the session handler and added two tests. I have not run the checks yet.";
const COMMAND = "cd p1 && npm test -- --run 2>&1 | tail -20; rm -rf dist && git status --short > /tmp/status.txt";

function startedGoal(cwd: string, lanes: number): string {
  const lane_grants = Array.from({ length: lanes }, (_, index) => ({
    id: `lane-${index}`,
    scope: [`p${index}/**`],
    acceptance: [{ run: "true" }],
  }));
  writeFiles(cwd, { "task.json": JSON.stringify({ task_text: "Split the service", lane_grants }), "p1/a.ts": "" });
  execFileSync("git", ["init", "-q"], { cwd });
  runOnce({ name: "start", argv: heddle("start", "task.json"), cwd });
  runOnce({ name: "verify", argv: heddle("verify", "lane-0"), cwd });
  return cwd;
}

/** The hook always exits 0, so its answer must show that it did the job. */
function hookCall(name: string, cwd: string, event: object, answer: RegExp): ProcessCase {
  const input = JSON.stringify({ cwd, agent_type: "lane-1", ...event });
  const subject = { name, argv: heddle("hook"), cwd, input, target: TARGET };
  const given = runOnce(subject);
  if (!answer.test(given)) throw new Error(`${name}: the hook answered ${given}`);
  return subject;
}

function before(tool_name: string, tool_input: object): object {
  return { hook_event_name: "PreToolUse", tool_name, tool_input };
}

function stop(last_assistant_message: string, agent_type = "lane-1"): object {
  return { hook_event_name: "SubagentStop", stop_hook_active: false, last_assistant_message, agent_type };
}

export default function* hook(folder: string): Iterable<Case> {
  const idle = writeFiles(join(folder, "idle"), {});
  yield hookCall("write, no goal", idle, before("Write", { file_path: join(idle, "a.ts") }), /^$/);
  for (const lanes of [2, 1000]) {
    const cwd = startedGoal(join(folder, `${lanes}-lanes`), lanes);
    const events: [string, object, RegExp][] = [
      ["write in scope", before("Write", { file_path: join(cwd, "p1/b.ts") }), /^$/],
      ["write denied", before("Write", { file_path: join(cwd, "p0/b.ts") }), /out-of-scope/],
      ["read", before("Read", { file_path: join(cwd, "p1/a.ts") }), /^$/],
      ["shell call", before("Bash", { command: COMMAND }), /^$/],
      ["stop with no claim", stop(REPORT), /^{}/],
      ["stop with an unproven claim", stop("The work is done."), /"block"/],
      ["stop with a proven claim", stop("The work is done.", "lane-0"), /^{}/],
    ];
    for (const [name, event, answer] of events) yield hookCall(`${name}, ${lanes} lanes`, cwd, event, answer);
    const write = { toolName: "write", input: { path: "p1/b.ts" } };
    yield { name: `write in the extension, ${lanes} lanes`, call: () => guardGoal(write, cwd) };
  }
}
