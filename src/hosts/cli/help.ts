/** The text of `--help`. */

import { columns, type Style } from "../../report/style.js";
import { type Command, type CommandGroup, optionsOf } from "./command.js";

export function renderOverview(groups: readonly CommandGroup[], style: Style): string {
  const width = Math.max(...groups.flatMap(({ commands }) => commands.map(({ name }) => name.length)));
  return [
    "Heddle compiles and checks the plans that AI agents follow.",
    "",
    "Usage: heddle COMMAND [options]",
    ...groups.flatMap(({ title, commands }) => [
      "",
      style("bold", title),
      ...columns(commands.map(({ name, summary }) => [name.padEnd(width), summary])),
    ]),
    "",
    "`heddle COMMAND --help` shows a command's options and an example.",
    "Exit status: 0 yes, 1 no, 2 unusable input.",
  ].join("\n");
}

export function renderCommandHelp(command: Command, style: Style): string {
  const options = Object.entries(optionsOf(command)).map(([name, { value, choices, repeats, help }]) => [
    `--${name} ${choices?.join("|") ?? value ?? ""}${repeats ? "..." : ""}`,
    help,
  ]);
  return [
    `${command.summary}.`,
    "",
    `Usage: heddle ${[command.name, ...(command.operands ?? [])].join(" ")} [options]`,
    "",
    style("bold", "Options"),
    ...columns(options),
    "",
    style("bold", "Example"),
    `  ${command.example}`,
  ].join("\n");
}
