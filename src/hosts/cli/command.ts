/** A CLI command as data. Parsing, help and completion all read this one description. */

import type { Result } from "../../plan/diagnostic.js";
import type { Style } from "../../report/style.js";

export interface Option {
  help: string;
  /** The name of its value in help, such as `DIR`. An option without one is a flag. */
  value?: string;
  choices?: readonly string[];
  repeats?: boolean;
}

type ValueOf<O extends Option> = O extends { repeats: true }
  ? string[]
  : O extends { choices: readonly (infer Choice)[] }
    ? Choice
    : O extends { value: string }
      ? string
      : boolean;

export interface Call<Options extends Record<string, Option>> {
  operands: string[];
  options: { [Name in keyof Options]?: ValueOf<Options[Name]> };
}

export interface Answer {
  /** Decides the exit status, and is what `--json` prints. */
  result: Result;
  /** What a person sees on standard output. The diagnostics follow on standard error. */
  render(style: Style): string;
  /** Set if `render` shows the diagnostics itself. */
  showsDiagnostics?: boolean;
}

export interface Command<Options extends Record<string, Option> = Record<string, Option>> {
  /** One or two words, such as `plan add`. */
  name: string;
  /** As help shows them: `FILE` is required, `[STEP]` optional, and `...` repeats. */
  operands?: string[];
  summary: string;
  example: string;
  options: Options;
  /**
   * Imports its code dynamically, so that no command pays for another's. A command that speaks a
   * host's own protocol writes for itself and returns its exit status.
   */
  run(call: Call<Options>): Promise<Answer | number>;
}

export interface CommandGroup {
  title: string;
  commands: Command[];
}

/** Gives `run` the types of the command's own options. */
export function command<const Options extends Record<string, Option>>(description: Command<Options>): Command {
  return description as unknown as Command;
}

export const YES = { help: "Take a person's decision without a terminal; it is recorded as unconfirmed" } as const;
export const TIMEOUT = { value: "SECONDS", help: "Time limit for each command (default: 600)" } as const;

export function optionsOf({ options }: Command): Record<string, Option> {
  return { ...options, json: { help: "Print one JSON object" }, help: { help: "Show this help" } };
}
