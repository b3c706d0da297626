/** Splits a check's command into words as a shell would, and refuses what only a shell could do. */

import { split } from "shlex";
import { type Location, refuse } from "./diagnostic.js";

const PLAIN_WORDS = /^\w[\w ./:-]*$/;
const QUOTED = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs;
const SHELL_SYNTAX = /&&|\|\||\$\(|\$\{?[A-Za-z_]\w*\}?|[|&;<>`\n\0]|^\w+=/;

export function splitCommand(command: string, locate?: () => Location | undefined): string[] {
  if (PLAIN_WORDS.test(command)) return command.trimEnd().split(/ +/);
  const syntax = SHELL_SYNTAX.exec(command.trim().replace(QUOTED, "''"))?.[0];
  if (syntax !== undefined) {
    refuse("needs-shell", `the check \`${command}\` uses ${JSON.stringify(syntax)}, but checks run without a shell`, {
      location: locate?.(),
      hint: "put it in a script and run that, or make each command a check of its own",
    });
  }
  const words = splitWords(command);
  if (words?.[0] && !command.includes("\0")) return words;
  return refuse("invalid-command", `the check \`${command}\` names no program or has an unclosed quote`, {
    location: locate?.(),
    hint: "start it with a program, and close each quote",
  });
}

function splitWords(command: string): string[] | undefined {
  try {
    return split(command);
  } catch {
    return undefined;
  }
}
