/** The tools with which a model drives a notebook plan. None of them takes a person's decision. */

import type { AddOptions, DoneOptions } from "../../drive/options.js";
import { nextStep, planStatus } from "../../drive/read.js";
import { type Result, refuse } from "../../plan/diagnostic.js";
import { renderAdded, renderChange, renderLint, renderNext, renderStatus } from "../../report/plan.js";
import type { Style } from "../../report/style.js";
import { permitFor } from "./consent.js";
import { replyTo } from "./reply.js";
import { schemaOf, type Tool, type ToolHost } from "./tool.js";

const PLAN = { type: "string", description: "The plan's letter. Default: the latest plan." } as const;
const STEP = { type: "string", description: "The step's anchor or number. Default: the next step." } as const;

type Input = Pick<DoneOptions, "plan" | "step" | "note" | "again"> & Pick<AddOptions, "pipeline" | "run" | "source">;

export const NEXT_TOOL = planTool(
  {
    name: "heddle_plan_next",
    title: "Next step",
    description: "Say what to do now in notebook.md's plan: the step, the skill to fetch, its files and its checks.",
    schema: schemaOf({ plan: PLAN }),
    readOnly: true,
  },
  ({ plan }, { workspace }) => nextStep({ plan, cwd: workspace, workspace }),
  renderNext,
);

export const PLAN_TOOLS: Tool[] = [
  planTool(
    {
      name: "heddle_plan_add",
      title: "Add a plan",
      description: "Append a Foundry pipeline's plan to notebook.md. The user is asked to approve it first.",
      schema: schemaOf(
        {
          pipeline: { type: "string", description: "The name of the pipeline or of its skill." },
          source: { type: "string", description: "What the run starts from, such as a file or a DOI." },
          run: { type: "string", description: "The folder for the run's files. Default: a new one." },
        },
        ["pipeline"],
      ),
      readOnly: false,
    },
    async (input, host) => (await import("./add-plan.js")).addOnceApproved(input, host),
    renderAdded,
  ),
  NEXT_TOOL,
  planTool(
    {
      name: "heddle_plan_done",
      title: "Check and tick a step",
      description:
        "Run the next step's checks and tick it if they pass. Adds a loop's next round, and says what is next. Never tick a box by editing.",
      schema: schemaOf({
        step: STEP,
        note: { type: "string", description: "What you saw, for a criterion that code cannot check." },
        again: { type: "boolean", description: "Repeat a loop that has no oracle." },
        plan: PLAN,
      }),
      readOnly: false,
    },
    async ({ plan, step, note, again }, host) =>
      (await import("../../drive/done.js")).completeStep({ plan, step, note, again, ...runningIn(host, plan) }),
    renderChange,
  ),
  planTool(
    {
      name: "heddle_plan_fail",
      title: "Mark a step as failed",
      description:
        "Mark a step as failed, as after a red test. The plan goes on to the step that mends it or, with none, waits for the user.",
      schema: schemaOf({ step: STEP, note: { type: "string", description: "What went wrong." }, plan: PLAN }),
      readOnly: false,
    },
    async ({ plan, step, note }, { workspace }) =>
      (await import("../../drive/mark.js")).failStep({ plan, step, note, cwd: workspace, workspace }),
    renderChange,
  ),
];

/** For a host where the user has no `/heddle` command to do these with. */
export const FURTHER_PLAN_TOOLS: Tool[] = [
  planTool(
    {
      name: "heddle_plan_status",
      title: "Plan status",
      description: "List every step of notebook.md's plan with its state and evidence, and the outputs that are gone.",
      schema: schemaOf({ plan: PLAN }),
      readOnly: true,
    },
    ({ plan }, { workspace }) => planStatus({ plan, cwd: workspace, workspace }),
    renderStatus,
  ),
  planTool(
    {
      name: "heddle_plan_lint",
      title: "Lint the notebook",
      description: "Report what Loom would silently misread in notebook.md.",
      schema: schemaOf({ plan: { type: "string", description: "Only this plan. Default: the whole notebook." } }),
      readOnly: true,
    },
    async ({ plan }, { workspace }) =>
      (await import("../../drive/lint.js")).lintNotebook({ plan, cwd: workspace, workspace }),
    renderLint,
  ),
  planTool(
    {
      name: "heddle_plan_retry",
      title: "Open a step again",
      description: "Make a failed, skipped or done step pending again, once the cause is mended.",
      schema: schemaOf({
        step: { type: "string", description: "The step's anchor or number. Default: the one that failed." },
        note: { type: "string", description: "What has changed." },
        plan: PLAN,
      }),
      readOnly: false,
    },
    async ({ plan, step, note }, { workspace }) =>
      (await import("../../drive/mark.js")).retryStep({ plan, step, note, cwd: workspace, workspace }),
    renderChange,
  ),
  planTool(
    {
      name: "heddle_plan_skip",
      title: "Skip a step",
      description: "Skip an optional step. For a required one the user is asked, and decides.",
      schema: schemaOf({ step: STEP, note: { type: "string", description: "The reason." }, plan: PLAN }),
      readOnly: false,
    },
    async ({ plan, step, note }, host) =>
      (await import("../../drive/mark.js")).skipStep({
        plan,
        step,
        note,
        ask: host.ask ?? askNobody,
        ...runningIn(host, plan),
      }),
    renderChange,
  ),
];

function runningIn(host: ToolHost, plan?: string): DoneOptions {
  const { workspace, timeoutMs, signal, onCommand } = host;
  return { cwd: workspace, workspace, timeoutMs, signal, onCommand, permit: permitFor(host, plan) };
}

function askNobody(question: string): never {
  return refuse("needs-person", "this is a person's decision, and nobody can be asked here", {
    notes: [{ message: question }],
    hint: "ask the user to do it in a terminal",
  });
}

function planTool<R extends Result>(
  description: Omit<Tool, "run">,
  operation: (input: Input, host: ToolHost) => Promise<R>,
  view: (result: R, style: Style) => string,
): Tool {
  return {
    ...description,
    async run(input, host) {
      const reply = await replyTo(() => operation(input as Input, host), view);
      return { ...reply, text: inToolTerms(reply.text, host) };
    },
  };
}

/** Views and hints name the CLI, which a host's shell guard may deny. A model gets the tool or, with none, the user. */
function inToolTerms(text: string, { prefix, tools = PLAN_TOOLS }: ToolHost): string {
  let needsUser = false;
  const reworded = text
    .replace(", or name another with --notebook FILE", "")
    .replace(/`heddle plan (\w+)([^`]*)`/g, (call, verb: string, rest: string) => {
      const parameters = tools.find(({ name }) => name === `heddle_plan_${verb}`)?.schema.properties;
      const flags = rest.match(/--\w+/g) ?? [];
      if (!parameters || !flags.every((flag) => flag.slice(2) in parameters)) return call;
      const step = /^ (plan-\S+)/.exec(rest)?.[1];
      const options = [...(step ? [`step "${step}"`] : []), ...flags];
      return `\`heddle_plan_${verb}\`${options.length > 0 ? ` with ${options.join(" and ")}` : ""}`;
    })
    .replace(/(?<=\bwith |\bwithout |\band )--(note|again|run)\b(?: TEXT| NAME)?/g, "`$1`")
    .replace(/`heddle plan (?=approve|retry|skip|status)/g, () => {
      needsUser = true;
      return `\`${prefix} `;
    });
  const commands = tools === PLAN_TOOLS ? `\`${prefix}\` commands` : `\`${prefix} approve\``;
  return needsUser ? `${reworded}\nOnly the user can type ${commands}.` : reworded;
}
