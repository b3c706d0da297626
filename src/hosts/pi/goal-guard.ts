/** Holds Pi's own tools, and the agent's last message, to the active goal. */

import type { Action } from "../../guard/action.js";
import { objectionTo } from "../../guard/guard.js";
import { searchedPaths } from "../../guard/places.js";
import { objectionToStop } from "../../guard/stop.js";
import type { Context, Message, Pi, ToolCall } from "./api.js";
import { COMMAND } from "./host.js";
import { meantPath } from "./writes.js";

/** Why the call must not run, if so. */
export async function guardGoal(call: ToolCall, cwd: string): Promise<string | undefined> {
  const action = actionOf(call);
  return action && objectionTo(action, { cwd });
}

/** Pi has held the input to the tool's schema by now. */
function actionOf({ toolName, input }: ToolCall): Action | undefined {
  const path = typeof input.path === "string" ? meantPath(input.path) : ".";
  switch (toolName) {
    case "write":
    case "edit":
      return { kind: "write", paths: [path] };
    case "read":
    case "grep":
      return { kind: "read", paths: searchedPaths(path, input.glob) };
    case "find":
      return { kind: "read", paths: searchedPaths(path, input.pattern) };
    case "bash":
    case "powershell":
      return { kind: "shell", command: String(input.command), dialect: toolName === "bash" ? "posix" : toolName };
    default:
      return undefined;
  }
}

/** Pi cannot refuse a stop, but a queued message resumes the agent. After one such round it only warns. */
export function claimGuard(pi: Pi): (event: { messages: Message[] }, context: Context) => Promise<void> {
  let wasResumed = false;
  return async ({ messages }, { cwd, ui }) => {
    const text = finalText(messages.at(-1));
    const objection = text && (await objectionToStop(text, { cwd }));
    wasResumed = Boolean(objection) && !wasResumed;
    if (!objection) return;
    if (wasResumed)
      pi.sendMessage({ customType: COMMAND, content: objection, display: true }, { deliverAs: "followUp" });
    else ui.notify(objection, "warning");
  };
}

/** Undefined if the agent did not stop by itself: a person who interrupts it must not see it resume. */
function finalText(message: Message | undefined): string | undefined {
  if (message?.stopReason !== "stop" || typeof message.content === "string") return undefined;
  return message.content.flatMap(({ text }) => text ?? []).join("\n");
}
