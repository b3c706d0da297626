/** What a person can do with `/heddle`. Typing it is the decision, so only commands to be run get a dialog. */

import { addPlan } from "../../drive/add.js";
import { approveStep, completeStep } from "../../drive/done.js";
import { failStep, retryStep, skipStep } from "../../drive/mark.js";
import type { DecisionOptions } from "../../drive/options.js";
import { nextStep, planStatus } from "../../drive/read.js";
import type { ChangeResult } from "../../drive/results.js";
import type { AskPerson } from "../../plan/decision.js";
import { type Diagnostic, type Result, warning } from "../../plan/diagnostic.js";
import { renderAdded, renderChange, renderNext, renderStatus } from "../../report/plan.js";
import { renderPipelines, renderTrust } from "../../report/setup.js";
import type { Style } from "../../report/style.js";
import { type Answer, type Command, command, type Option } from "../cli/command.js";
import { HOW_TO_GET_PIPELINES, offeredPipelines } from "../setup/pipelines.js";
import { trust } from "../setup/trust.js";
import { permitFor } from "../tools/consent.js";
import { originOf } from "../tools/origin.js";
import type { ToolHost } from "../tools/tool.js";

const PLAN = { plan: { value: "LETTER", help: "The plan (default: the latest)" } } as const;
const NOTE = { note: { value: "TEXT", help: "What you saw, or why" } } as const;

const typed: AskPerson = async () => "confirmed";
const nobody: AskPerson = async () => "declined";

export function actionsOf(host: ToolHost): Command[] {
  const { workspace, ask = nobody } = host;
  const place = { cwd: workspace, workspace };
  return [
    command({
      name: "list",
      summary: "List the pipelines",
      example: "/heddle list",
      options: {},
      async run() {
        const diagnostics: Diagnostic[] = [];
        const offers = offeredPipelines(diagnostics);
        const none = `There is no pipeline yet. In a terminal, ${HOW_TO_GET_PIPELINES}.`;
        return {
          result: { ok: true, diagnostics },
          render: () => (offers.length > 0 ? renderPipelines(offers) : none),
        };
      },
    }),
    command({
      name: "start",
      operands: ["PIPELINE"],
      summary: "Append a pipeline's plan to the notebook",
      example: "/heddle start paper-to-galaxy --source paper.pdf",
      options: {
        source: { value: "TEXT", help: "What the run starts from" },
        run: { value: "NAME", help: "The folder for the run's files" },
      },
      async run({ operands: [name = ""], options: { source, run } }) {
        const result = await addPlan({ ...originOf(name, workspace), source, run, ...place });
        if (!(await trust({ cwd: workspace, ask })).ok) {
          const hint = "`/heddle trust` asks again";
          result.diagnostics.push(warning("not-approved", "the plan's commands are not approved yet", { hint }));
        }
        return answer(result, (added, style) => `${renderAdded(added, style)}\nType /execute to begin.`);
      },
    }),
    command({
      name: "status",
      summary: "Show every step, and how it was ticked",
      example: "/heddle status",
      options: PLAN,
      run: async ({ options: { plan } }) => answer(await planStatus({ plan, ...place }), renderStatus),
    }),
    command({
      name: "next",
      summary: "Say what to do now",
      example: "/heddle next",
      options: PLAN,
      run: async ({ options: { plan } }) => answer(await nextStep({ plan, ...place }), renderNext),
    }),
    stepAction(host, "approve", "Pass a gate, or allow a stalled loop another round", approveStep),
    stepAction(host, "skip", "Skip a step", skipStep),
    stepAction(host, "retry", "Open a step again", retryStep),
    stepAction(host, "done", "Check a step and tick it", completeStep, { again: { help: "Repeat the loop" } }),
    stepAction(host, "fail", "Mark a step as failed", failStep),
    command({
      name: "trust",
      summary: "Approve the plan's commands",
      example: "/heddle trust",
      options: PLAN,
      run: async ({ options: { plan } }) => answer(await trust({ cwd: workspace, plan, ask }), renderTrust),
    }),
  ];
}

function stepAction(
  host: ToolHost,
  name: string,
  summary: string,
  change: (options: DecisionOptions) => Promise<ChangeResult>,
  options: Record<string, Option> = {},
): Command {
  const { workspace, onCommand } = host;
  return command({
    name,
    operands: ["[STEP]"],
    summary,
    example: `/heddle ${name} 3 --note "seen by eye"`,
    options: { ...NOTE, ...options, ...PLAN },
    async run({ operands: [step], options: given }) {
      const permit = permitFor(host, given.plan);
      return answer(
        await change({ ...given, step, cwd: workspace, workspace, onCommand, permit, ask: typed }),
        renderChange,
      );
    },
  });
}

function answer<R extends Result>(result: R, view: (result: R, style: Style) => string): Answer {
  return { result, render: (style) => view(result, style) };
}
