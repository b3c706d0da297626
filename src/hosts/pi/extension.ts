/** Heddle as an extension of Pi, which Loom and Orbit are built on. */

import { NEXT_TOOL, PLAN_TOOLS } from "../tools/plan.js";
import type { Tool } from "../tools/tool.js";
import type { Context, Input, Pi, ToolDefinition } from "./api.js";
import { HEDDLE_COMMAND } from "./command.js";
import { claimGuard, guardGoal } from "./goal-guard.js";
import { COMMAND, hostOf, latestPlan, showProgress } from "./host.js";
import { guardNotebook } from "./notebook-guard.js";

/** How Loom's prompt starts once its own gate has let the plan through. A command named `execute` would break Loom's. */
const EXECUTE_PROMPT = "The user typed /execute (or /run). ";
const HOW_TO_TICK =
  "Heddle drives this plan. Do the step below. Then, instead of writing evidence or editing its checkbox, call `heddle_plan_done` or `heddle_plan_fail`.";

export default function heddle(pi: Pi): void {
  for (const tool of PLAN_TOOLS) pi.registerTool(asPiTool(tool));
  pi.registerCommand(COMMAND, HEDDLE_COMMAND);
  pi.on("session_start", (_event, context) => showProgress(context));
  pi.on("turn_end", (_event, context) => showProgress(context));
  pi.on("input", addNextStep);
  pi.on("agent_end", claimGuard(pi));
  pi.on("tool_call", async (call, { cwd }) => {
    const reason = (await guardGoal(call, cwd)) ?? guardNotebook(call, cwd);
    return reason === undefined ? undefined : { block: true, reason };
  });
}

function asPiTool({ name, title, description, schema, run }: Tool): ToolDefinition {
  return {
    name,
    label: title,
    description,
    parameters: schema,
    // So a step's files are written before they are checked, and no `edit` of the notebook runs beside ours.
    executionMode: "sequential",
    async execute(_id, input, signal, _onUpdate, context) {
      const { ok, text } = await run(input, hostOf(context, signal));
      if (!ok) throw new Error(text);
      return { content: [{ type: "text", text }], details: {} };
    },
  };
}

/** The model's automatic view is the notebook's start and end, and the plan often lies between them. */
async function addNextStep(
  { text, source }: Input,
  context: Context,
): Promise<{ action: "transform"; text: string } | undefined> {
  const plan = source === "extension" && text.startsWith(EXECUTE_PROMPT) ? await latestPlan(context) : undefined;
  if (!plan) return undefined;
  const next = await NEXT_TOOL.run({}, hostOf(context));
  const lead = plan.next ? HOW_TO_TICK : "Heddle drives this plan, and no step may run now. Tell the user why.";
  return { action: "transform", text: [text, lead, next.text].join("\n\n") };
}
