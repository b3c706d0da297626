#!/usr/bin/env node
/** The `heddle` binary: finds the command, runs it, prints its answer and sets the exit status. */

import { version } from "../../../package.json" with { type: "json" };
import { type Diagnostic, error, InputError, type Result } from "../../plan/diagnostic.js";
import { renderDiagnostics } from "../../report/diagnostics.js";
import { findCommand, parseCall, refuseUnknownCommand } from "./arguments.js";
import type { Call } from "./command.js";
import { COMMANDS, GROUPS } from "./commands/index.js";
import { renderCommandHelp, renderOverview } from "./help.js";
import { isTerminal, print, write } from "./output.js";

async function main(words: string[]): Promise<number> {
  const end = words.indexOf("--");
  const has = (flag: string): boolean => words.slice(0, end < 0 ? undefined : end).includes(flag);
  try {
    // Hosts call it before every tool, and it has no arguments to parse.
    if (words.length === 1 && words[0] === "hook") return await (await import("../hooks/hook.js")).runHook();
    if (words[0] === "--version" || words[0] === "-V") {
      print("stdout", () => version);
      return 0;
    }
    if (words[0] === "help") return showHelp(words.slice(1));
    if (has("--help") || has("-h")) return showHelp(words.filter((word) => !word.startsWith("-")));
    return await runCommand(words, has("--json"));
  } catch (thrown) {
    const diagnostics = thrown instanceof InputError ? thrown.diagnostics : [internalError(thrown)];
    if (has("--json")) printJson({ ok: false, diagnostics });
    else printDiagnostics(diagnostics);
    return 2;
  }
}

async function runCommand(words: string[], asJson: boolean): Promise<number> {
  const command = findCommand(COMMANDS, words);
  if (!command) return words.length > 1 || asJson ? refuseUnknownCommand(COMMANDS, words) : showHelp(words);
  const call = parseCall(command, words.slice(command.name.split(" ").length));
  const answer = await command.run(call as Call<never>);
  if (typeof answer === "number") return answer;
  if (asJson) {
    printJson(answer.result);
  } else {
    print("stdout", answer.render);
    if (!answer.showsDiagnostics) printDiagnostics(answer.result.diagnostics);
  }
  return answer.result.ok ? 0 : 1;
}

/** Help for one command, for a family such as `plan`, or for everything. */
function showHelp(words: string[]): number {
  const command = findCommand(COMMANDS, words);
  const groups = GROUPS.filter(
    ({ commands }) => words.length === 0 || commands.some(({ name }) => name.startsWith(`${words[0]} `)),
  );
  if (!command && groups.length === 0) refuseUnknownCommand(COMMANDS, words);
  print("stdout", (style) => (command ? renderCommandHelp(command, style) : renderOverview(groups, style)));
  return 0;
}

function printJson(result: Result): void {
  write("stdout", `${JSON.stringify(result, null, isTerminal("stdout") ? 2 : undefined)}\n`);
}

function printDiagnostics(diagnostics: Diagnostic[]): void {
  if (diagnostics.length > 0) print("stderr", (style) => renderDiagnostics(diagnostics, style));
}

function internalError(thrown: unknown): Diagnostic {
  const cause = process.env.HEDDLE_DEBUG && thrown instanceof Error ? thrown.stack : String(thrown);
  return error("internal", `Heddle itself failed: ${cause}`, {
    hint: "please report this; HEDDLE_DEBUG=1 shows where it happened",
  });
}

void main(process.argv.slice(2)).then((status) => {
  process.exitCode ||= status;
});
