/** `heddle hook`: answers one event of Claude Code or Codex. It never answers `allow`, which would waive a prompt. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Agent } from "../../guard/action.js";
import { isGoverned, objectionTo } from "../../guard/guard.js";
import { objectionToStop } from "../../guard/stop.js";
import { isRecord } from "../../io/document.js";
import { truncate } from "../../plan/text.js";
import { write } from "../cli/output.js";
import { actionOf } from "./tools.js";

type HookEvent = Record<string, unknown>;

/** Hosts cut a longer reason at 10,000 characters. */
const LONGEST_REASON = 9000;
const UNREADABLE =
  "Heddle [unreadable-event]: the hook's event is cut off or incomplete, so this call cannot be held to the active goal. To go on, try it again; if that fails too, ask the user to run `heddle doctor`, or `heddle abandon` to lift the guard.";

/** Uses the descriptors, since Node's streams take longer to load than the guard takes to run. */
export async function runHook(): Promise<number> {
  const answer = await answerTo(readEvent());
  if (answer) write("stdout", `${JSON.stringify(answer)}\n`);
  return 0;
}

function readEvent(): HookEvent {
  let text = "";
  try {
    text = readFileSync(0, "utf8").trim();
    const event: unknown = JSON.parse(text);
    return isRecord(event) ? event : {};
  } catch {
    return salvage(text);
  }
}

/** The fields of a cut-off event that tell whether a goal is concerned, and whether it is a stop. */
function salvage(text: string): HookEvent {
  const fields = ["cwd", "hook_event_name", "file_path"].map((key) => {
    const value = new RegExp(`"${key}"\\s*:\\s*"([^"]*)"`).exec(text)?.[1];
    return [key, value?.replaceAll("\\\\", "\\")];
  });
  return Object.fromEntries(fields);
}

async function answerTo(event: HookEvent): Promise<object | undefined> {
  const textAt = (key: string): string | undefined => (typeof event[key] === "string" && event[key]) || undefined;
  const cwd = textAt("cwd");
  const agent: Agent = {
    cwd: resolve(cwd ?? "."),
    project: process.env.CLAUDE_PROJECT_DIR,
    type: textAt("agent_type"),
  };
  const name = textAt("hook_event_name");
  if (name === "Stop" || name === "SubagentStop") {
    const message = textAt("last_assistant_message");
    return stopAnswer(message && (await objectionToStop(message, agent)), Boolean(event.stop_hook_active));
  }
  if (name !== undefined && name !== "PreToolUse") return undefined;
  const tool = textAt("tool_name");
  const action = name && tool ? actionOf(tool, event.tool_input) : "unreadable";
  if (action !== "unreadable") return denial(action && (await objectionTo(action, agent)));
  return isGoverned(agent, [textAt("file_path") ?? "."]) ? denial(UNREADABLE) : undefined;
}

/** Not exit 2: if the unreadable event was a stop, that would block it again and again. */
function denial(reason: string | undefined): object | undefined {
  if (reason === undefined) return undefined;
  const decision = { permissionDecision: "deny", permissionDecisionReason: truncate(reason, LONGEST_REASON) };
  return { hookSpecificOutput: { hookEventName: "PreToolUse", ...decision } };
}

/** Codex wants JSON from every stop hook, and sets no limit on blocks in a row. */
function stopAnswer(objection: string | undefined, wasBlocked: boolean): object {
  if (!objection) return {};
  const reason = truncate(objection, LONGEST_REASON);
  return wasBlocked ? { systemMessage: reason } : { decision: "block", reason };
}
