/** `/heddle`: reads the typed words as the CLI would, and shows the answer as a notice. */

import { split } from "shlex";
import { refuse } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";
import { columns } from "../../report/style.js";
import { findCommand, parseCall } from "../cli/arguments.js";
import type { Answer, Call, Command } from "../cli/command.js";
import { replyTo } from "../tools/reply.js";
import { actionsOf } from "./actions.js";
import type { CommandDefinition, Context } from "./api.js";
import { hostOf, latestPlan, showProgress } from "./host.js";

export const HEDDLE_COMMAND: CommandDefinition = {
  description: "List or start a Foundry pipeline, show a plan's status, or take a decision",
  getArgumentCompletions: (prefix) =>
    actionsOf({ workspace: ".", prefix: "" })
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, summary }) => ({ value: name, label: name, description: summary })),
  async handler(line, context) {
    const { ok, text } = await replyTo(
      async () => {
        const { result, render } = await run(line, context);
        return { ...result, render };
      },
      ({ render }, style) => render(style),
    );
    context.ui.notify(inLoomTerms(text), ok ? "info" : "warning");
    await showProgress(context);
  },
};

async function run(line: string, context: Context): Promise<Answer> {
  const actions = actionsOf(hostOf(context));
  const words = wordsOf(line);
  if (words[0] === "help" || words.includes("--help")) {
    return { result: { ok: true, diagnostics: [] }, render: () => renderHelp(actions) };
  }
  const [name = (await latestPlan(context)) ? "status" : "list", ...rest] = words;
  const names = actions.map((action) => action.name);
  const action =
    findCommand(actions, [name.toLowerCase()]) ??
    refuse("unknown-command", `/heddle has no command "${name}"`, {
      hint: `${didYouMean(name, names)} \`/heddle help\` lists them`,
    });
  return (await action.run(parseCall(action, rest) as Call<never>)) as Answer;
}

function wordsOf(line: string): string[] {
  try {
    return split(line);
  } catch {
    return refuse("bad-option", "a quote is not closed", { hint: `put the text in double quotes: --note "it's fine"` });
  }
}

function renderHelp(actions: Command[]): string {
  const rows = actions.map(({ name, operands = [], options, summary }) => {
    const flags = Object.entries(options).map(([flag, { value }]) => `[--${flag}${value ? ` ${value}` : ""}]`);
    return [["/heddle", name, ...operands, ...flags].join(" "), summary];
  });
  return columns(rows, "").join("\n");
}

/** Views and hints name the CLI's commands. */
function inLoomTerms(text: string): string {
  return text
    .replace(/`heddle plan add\b/g, "`/heddle start")
    .replace(/`heddle plan (?!lint)/g, "`/heddle ")
    .replace(/`heddle \w+ --help`/g, "`/heddle help`");
}
