/** Finds the programs that a command line starts, behind `sudo`, `env`, `bash -c` and the like. */

import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Dialect } from "./action.js";
import { readCommandLine, type SimpleCommand } from "./command-line.js";
import { anchored, choicesOf } from "./places.js";
import programs from "./programs.json" with { type: "json" };

export interface Call extends Pick<SimpleCommand, "reads" | "writes" | "input"> {
  /** In lower case, with no folder or extension. Empty for a bare redirection. */
  program: string;
  args: string[];
  /** Undefined after a `cd` to a folder that cannot be known. */
  cwd: string | undefined;
}

/** No system has a longer one, and without a bound a chain of `cd` takes quadratic time. */
const LONGEST_PATH = 4096;
const ASSIGNMENT = /^[A-Za-z_]\w*\+?=/;
const HOME = /^(?:\$HOME\b|\$\{HOME(?::?\?[^}]*)?\}|\$env:(?:USERPROFILE|HOME)\b)/i;
const CURRENT = /^(?:\$PWD\b|\$\{PWD\})/;
const WRAPPERS = new Map(Object.entries(programs.wrappers));

/** Lists of programs and options are kept as words in one string. */
export function isAmong(list: string, word: string | undefined): boolean {
  return word !== undefined && word !== "" && !word.includes(" ") && ` ${list} `.includes(` ${word} `);
}

export function callsIn(line: string, dialect: Dialect, start: string): Call[] {
  const calls: Call[] = [];
  function follow(commands: SimpleCommand[], from: string | undefined, depth: number): void {
    let cwd = from;
    for (const { words, nested, ...streams } of commands) {
      for (const inner of nested) follow(inner, cwd, depth + 1);
      const [name = "", ...args] = unwrapped(words);
      const call = { ...streams, program: programOf(name), args, cwd };
      const script = scriptOf(call);
      if (script !== undefined) {
        const inner = isAmong(programs.powershells, call.program) ? "powershell" : "posix";
        follow(readCommandLine(script, inner, depth + 1), cwd, depth + 1);
      }
      if (isAmong("cd pushd set-location", call.program)) cwd = placeOf(operandsOf(args)[0] ?? "~", cwd);
      if (call.program === "popd" || (call.program === "cd" && args[0] === "-")) cwd = from;
      calls.push(script === undefined ? call : { ...call, program: "", args: [] });
    }
  }
  follow(readCommandLine(line, dialect, 0), start, 0);
  return calls;
}

/** Where these words lead, as far as that can be known. */
export function placesOf(words: string[], cwd: string | undefined): string[] {
  return words
    .flatMap((word) => (word.includes("${") ? word : choicesOf(word)))
    .flatMap((word) => placeOf(word, cwd) ?? []);
}

/** Absolute and tidy. Undefined if it hangs on a value that only the shell knows. */
export function placeOf(word: string, cwd: string | undefined): string | undefined {
  const path = word.replace(HOME, () => homedir()).replace(CURRENT, ".");
  if (path === "" || path.includes("$")) return undefined;
  if (cwd === undefined && !/^(?:[\\/~]|[a-z]:)/i.test(path)) return undefined;
  const place = resolve(anchored(path, cwd ?? ""));
  return place.length > LONGEST_PATH ? undefined : place;
}

/** The arguments that are no options. `valued` lists the options that take the next word. */
export function operandsOf(args: string[], valued = ""): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.filter((arg, at) => at > end || !(arg.startsWith("-") || isAmong(valued, args[at - 1])));
}

/** The arguments from the first operand on. */
export function afterOptions(args: string[], valued: string): string[] {
  return args.slice(firstOperand(args, 0, valued));
}

function firstOperand(words: string[], from: number, valued: string): number {
  let at = from;
  while (words[at]?.startsWith("-")) at += isAmong(valued, words[at]) ? 2 : 1;
  return at;
}

/** Whether one of `letters` is given, alone or as in `-rf`, or one of the `long` options. */
export function hasFlag(args: string[], letters: string, long = ""): boolean {
  const isShort = (arg: string): boolean => /^-[a-z]+$/i.test(arg) && [...letters].some((one) => arg.includes(one));
  return args.some((arg) => isShort(arg) || isAmong(long, arg.split("=")[0]));
}

export function programOf(word: string): string {
  const name = word.slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1);
  return name.toLowerCase().replace(/\.(?:exe|cmd|ps1|[cm]?js)$|(?<=.)@.*/s, "");
}

function unwrapped(words: string[]): string[] {
  let at = 0;
  for (let word = words[at]; word !== undefined; word = words[at]) {
    const program = programOf(word);
    const valued = WRAPPERS.get(program);
    if (ASSIGNMENT.test(word) || isAmong(programs.keywords, word)) at++;
    else if (valued === undefined || (program === "command" && /^-v$/i.test(words[at + 1] ?? ""))) break;
    else at = firstOperand(words, at + 1, valued) + (program === "timeout" ? 1 : 0);
  }
  return words.slice(at);
}

/** The command line that a call hands to another shell. */
function scriptOf({ program, args, input }: Call): string | undefined {
  if (program === "eval") return args.join(" ");
  if (isAmong(programs.powershells, program)) {
    const flag = args.findIndex((arg) => /^[-/]c(?:ommand)?$/i.test(arg));
    return flag < 0 ? undefined : args.slice(flag + 1).join(" ");
  }
  if (!isAmong(programs.shells, program)) return undefined;
  const flag = args.findIndex((arg) => hasFlag([arg], "c"));
  if (flag >= 0) return operandsOf(args.slice(flag + 1))[0];
  return operandsOf(args).length === 0 ? input : undefined;
}
