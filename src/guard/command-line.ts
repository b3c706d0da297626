/** Splits a shell's command line into simple commands. It runs nothing, expands nothing and rejects no syntax. */

import { refuse } from "../plan/diagnostic.js";
import type { Dialect } from "./action.js";

export interface SimpleCommand {
  /** Without their quotes. A substitution stands as `$?`, a value that cannot be known. */
  words: string[];
  /** The files of its redirections. */
  reads: string[];
  writes: string[];
  /** The text of its here-document or here-string. */
  input?: string;
  /** Its subshells and substitutions. */
  nested: SimpleCommand[][];
}

const DEEPEST = 50;
const UNKNOWN = "$?";
const BLANKS = { posix: /(?:[ \t\r]|\\\r?\n)+|#[^\n]*/y, powershell: /(?:[ \t\r]|`\r?\n)+|#[^\n]*/y };
const REDIRECTION = /(?:\d?(<<<|<<-?|[<>]&|>>|>\||<>|[<>])|(&>>?))(?!\()/y;
/** Its `<<` opens no here-document. */
const ARITHMETIC = /\(\([^()]*\)\)/y;
/** What follows is the body of a function. */
const NO_PARAMETERS = /\(\s*\)/y;
/** In `$'…'` a backslash escapes, even a quote. */
const ESCAPING_QUOTES = /'((?:[^'\\]|\\.)*)'/sy;
const PLAIN = /[^\s;&|()<>'"\\`$]+/y;
const QUOTED = /[^"\\`$]+/y;

/** `depth` counts the shells that this line is already inside. */
export function readCommandLine(text: string, dialect: Dialect, depth: number): SimpleCommand[] {
  const escaper = dialect === "posix" ? "\\" : "`";
  const blank = BLANKS[dialect];
  const documents: { command: SimpleCommand; end: string; isIndented: boolean }[] = [];
  let at = 0;

  function take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  }

  function upTo(closer: string): string {
    const found = text.indexOf(closer, at);
    const part = text.slice(at, found < 0 ? undefined : found);
    at += part.length + 1;
    return part;
  }

  function list(level: number): SimpleCommand[] {
    requireShallow(level);
    let command = emptyCommand();
    const commands = [command];
    while (at < text.length) {
      if (take(blank) || take(ARITHMETIC) || redirection(command, level)) continue;
      const next = text.charAt(at);
      if (!"\n;&|()<>".includes(next)) {
        command.words.push(word(command, level));
        continue;
      }
      if (!take(NO_PARAMETERS)) {
        at++;
        if (next === ")" && level > depth) break;
        if (next === "(") command.nested.push(list(level + 1));
        // What is left of `<` and `>` opens a process substitution.
        if ("(<>".includes(next)) continue;
      }
      if (next === "\n") readDocuments();
      command = emptyCommand();
      commands.push(command);
    }
    return commands;
  }

  function redirection(command: SimpleCommand, level: number): boolean {
    const found = take(REDIRECTION);
    if (!found) return false;
    const operator = found[1] ?? ">";
    take(blank);
    const target = word(command, level);
    if (operator === "<<<") command.input = target;
    else if (operator.startsWith("<<")) documents.push({ command, end: target, isIndented: operator === "<<-" });
    else if (operator === "<") command.reads.push(target);
    else if (!operator.endsWith("&") || !/^[\d-]+$/.test(target)) command.writes.push(target);
    return true;
  }

  function readDocuments(): void {
    for (const { command, end, isIndented } of documents.splice(0)) {
      const lines: string[] = [];
      while (at < text.length) {
        const line = upTo("\n");
        if ((isIndented ? line.trim() : line.trimEnd()) === end) break;
        lines.push(line);
      }
      command.input = lines.join("\n");
    }
  }

  function word(command: SimpleCommand, level: number): string {
    let value = "";
    let isQuoted = false;
    while (at < text.length) {
      value += take(isQuoted ? QUOTED : PLAIN)?.[0] ?? "";
      const next = text.charAt(at);
      if (!isQuoted && " \t\r\n;&|()<>".includes(next)) break;
      at++;
      if (next === '"') isQuoted = !isQuoted;
      else if (next === "'") value += upTo("'");
      else if (next === escaper) value += escaped(isQuoted);
      else if (next === "$" && take(ARITHMETIC)) value += UNKNOWN;
      else if (next === "`" || (next === "$" && text[at] === "(")) {
        if (next === "$") at++;
        command.nested.push(next === "$" ? list(level + 1) : readCommandLine(upTo("`"), dialect, level + 1));
        value += UNKNOWN;
      } else if (next === "$" && !isQuoted) value += take(ESCAPING_QUOTES)?.[1]?.replace(/\\(['"\\])/g, "$1") ?? next;
      else value += next;
    }
    return value;
  }

  function escaped(isQuoted: boolean): string {
    const character = text.charAt(at++);
    if (character === "\n") return "";
    return isQuoted && !'"\\`$'.includes(character) ? escaper + character : character;
  }

  return list(depth);
}

function emptyCommand(): SimpleCommand {
  return { words: [], reads: [], writes: [], nested: [] };
}

function requireShallow(level: number): void {
  if (level <= DEEPEST) return;
  refuse("pre-shell-guard", `the command is nested more than ${DEEPEST} deep`, { hint: "split it" });
}
