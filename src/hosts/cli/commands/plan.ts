/** `heddle plan …`. */

import type { DecisionOptions } from "../../../drive/options.js";
import type { ChangeResult } from "../../../drive/results.js";
import type { Style } from "../../../report/style.js";
import { type Answer, type Command, command, type Option, TIMEOUT, YES } from "../command.js";
import { PICTURE, withPicture } from "../picture.js";

const NOTEBOOK = { notebook: { value: "FILE", help: "The notebook (default: notebook.md)" } } as const;
const PLAN = { ...NOTEBOOK, plan: { value: "LETTER", help: "The plan (default: the latest)" } } as const;
const AGAIN = { help: "Repeat a loop that has no oracle" } as const;

type Views = typeof import("../../../report/plan.js");

async function show<R extends Answer["result"]>(
  pending: Promise<R>,
  choose: (views: Views) => (result: R, style: Style) => string,
): Promise<Answer> {
  const result = await pending;
  const view = choose(await import("../../../report/plan.js"));
  return { result, render: (style) => view(result, style) };
}

interface StepCommand extends Pick<Command, "name" | "summary" | "example"> {
  /** The help for `--note`. */
  note: string;
  options?: Record<string, Option>;
  load(): Promise<(options: DecisionOptions) => Promise<ChangeResult>>;
}

function stepCommand({ note, options, load, ...description }: StepCommand): Command {
  return {
    ...description,
    operands: ["[STEP]"],
    options: { note: { value: "TEXT", help: note }, ...options, ...PLAN },
    async run({ operands: [step], options: given }) {
      const { yes, timeout, ...rest } = given as { yes?: boolean; timeout?: string };
      const { askInTerminal, runInTerminal } = await import("../terminal.js");
      const change = await load();
      const call = { ...rest, step, ask: askInTerminal(yes), ...runInTerminal(timeout) };
      return show(change(call), (views) => views.renderChange);
    },
  };
}

export const PLAN_COMMANDS: Command[] = [
  command({
    name: "plan add",
    operands: ["PIPELINE|SKILL.md"],
    summary: "Append a pipeline's plan to the notebook",
    example: "heddle plan add paper-to-galaxy --root ~/foundry --source paper.pdf",
    options: {
      root: { value: "DIR", help: "The Foundry checkout (default: found from the current folder)" },
      run: { value: "NAME", help: "The folder for the run's files (default: PIPELINE-run)" },
      source: { value: "TEXT", help: "What the run starts from" },
      "dry-run": { help: "Print the plan and write nothing" },
      ...NOTEBOOK,
    },
    async run({ operands: [pipeline = ""], options: { "dry-run": dryRun, ...options } }) {
      const { addPlan } = await import("../../../drive/add.js");
      return show(addPlan({ ...options, pipeline, dryRun }), (views) =>
        dryRun ? ({ text }) => text : views.renderAdded,
      );
    },
  }),
  command({
    name: "plan next",
    summary: "Say what to do now",
    example: "heddle plan next",
    options: PLAN,
    async run({ options }) {
      const { nextStep } = await import("../../../drive/read.js");
      return show(nextStep(options), (views) => views.renderNext);
    },
  }),
  command({
    name: "plan status",
    summary: "Show a plan's progress, and what has changed under it",
    example: "heddle plan status --root ~/foundry",
    options: {
      root: { value: "DIR", help: "A Foundry checkout to compare the plan's casts with" },
      ...PLAN,
      ...PICTURE,
    },
    async run({ options: { html, mermaid, ...options } }) {
      const { planStatus } = await import("../../../drive/read.js");
      const status = planStatus(options);
      return withPicture(await show(status, (views) => views.renderStatus), {
        html,
        mermaid,
        input: options.notebook,
        subject: async () => (await import("../../../report/picture/plan.js")).planSubject(await status, options),
      });
    },
  }),
  stepCommand({
    name: "plan done",
    summary: "Run a step's checks, and tick it if they pass",
    example: 'heddle plan done 7 --note "The user supplied two FASTQ files"',
    note: "What you saw, for a criterion that code cannot check",
    options: { again: AGAIN, timeout: TIMEOUT },
    load: async () => (await import("../../../drive/done.js")).completeStep,
  }),
  stepCommand({
    name: "plan fail",
    summary: "Mark a step as failed",
    example: 'heddle plan fail --note "The second output is empty"',
    note: "What went wrong",
    load: async () => (await import("../../../drive/mark.js")).failStep,
  }),
  stepCommand({
    name: "plan retry",
    summary: "Make a failed, skipped or done step pending again",
    example: "heddle plan retry 3",
    note: "What has changed",
    load: async () => (await import("../../../drive/mark.js")).retryStep,
  }),
  stepCommand({
    name: "plan skip",
    summary: "Skip a step; a required one is a person's decision",
    example: 'heddle plan skip 4 --note "No exemplar is wanted"',
    note: "The reason",
    options: { yes: YES, timeout: TIMEOUT },
    load: async () => (await import("../../../drive/mark.js")).skipStep,
  }),
  stepCommand({
    name: "plan approve",
    summary: "Pass a gate, or give a stalled loop another round",
    example: "heddle plan approve",
    note: "A remark for the record",
    options: { yes: YES, again: AGAIN, timeout: TIMEOUT },
    load: async () => (await import("../../../drive/done.js")).approveStep,
  }),
  command({
    name: "plan lint",
    summary: "Report what Loom would silently misread",
    example: "heddle plan lint --fix",
    options: {
      fix: { help: "Mend what is mechanical" },
      ...NOTEBOOK,
      plan: { value: "LETTER", help: "Only this plan (default: the whole notebook)" },
    },
    async run({ options }) {
      const { lintNotebook } = await import("../../../drive/lint.js");
      return show(lintNotebook(options), (views) => views.renderLint);
    },
  }),
];
