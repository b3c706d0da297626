/** Runs one check. A plan's steps and a goal's lanes are both judged here. */

import { stripVTControlCharacters } from "node:util";
import { statIfPresent } from "../io/files.js";
import type { Ending, ProcessRun } from "../io/process.js";
import type { MachineCheck } from "../plan/check.js";
import { splitCommand } from "../plan/command.js";
import { findFileFault } from "./file.js";

const DEFAULT_TIMEOUT_MS = 10 * 60 * 1000;

/** What a host says about running commands. */
export interface RunOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Called as a command starts. What it returns is called when the command has ended. */
  onCommand?: (command: string) => (() => void) | undefined;
  /**
   * Called once, before anything runs, with every command that the operation may run. A host whose
   * tools run unprompted throws an `InputError` here unless a person has approved them.
   */
  permit?: (commands: string[]) => void | Promise<void>;
}

export interface CheckResult {
  check: MachineCheck;
  passed: boolean;
  /** Why it did not pass, such as "exited with 1". */
  fault?: string;
  /** How its command ended. */
  ending?: Ending;
  /** The end of its command's output, up to some megabytes and with any secrets still in it. */
  output?: string;
}

export interface CommandRun extends ProcessRun {
  /** Absent on exit 0. */
  fault?: string;
}

export async function runCheck(check: MachineCheck, cwd: string, options: RunOptions = {}): Promise<CheckResult> {
  if (check.kind === "file") {
    const fault = await findFileFault(check, cwd);
    return { check, passed: fault === undefined, fault };
  }
  const { fault, ending, output } = await runCommand(check.command, cwd, options);
  return { check, passed: fault === undefined, fault, ending, output };
}

export async function runCommand(command: string, cwd: string, options: RunOptions = {}): Promise<CommandRun> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal, onCommand } = options;
  const words = splitCommand(command);
  const { runProcess } = await import("../io/process.js");
  const onEnd = onCommand?.(command);
  // Node reports a missing folder as a missing program.
  const run: ProcessRun = statIfPresent(cwd)?.isDirectory()
    ? await runProcess(words, { cwd, timeoutMs, signal })
    : { ending: { kind: "not-started", cause: "its folder does not exist" }, stdout: "", output: "" };
  onEnd?.();
  return { ...run, output: stripVTControlCharacters(run.output), fault: describeFault(run.ending, words, timeoutMs) };
}

function describeFault(ending: Ending, [program]: string[], timeoutMs: number): string | undefined {
  switch (ending.kind) {
    case "exited":
      return ending.status === 0 ? undefined : `exited with ${ending.status}`;
    case "killed":
      return `was killed by ${ending.signal}`;
    case "timed-out":
      return `timed out after ${timeoutMs / 1000} s`;
    case "cancelled":
      return "was cancelled";
    case "missing":
      return `could not start: ${program} was not found`;
    case "not-started":
      return `could not start: ${ending.cause}`;
  }
}

/** The last lines of an output, short enough to show. */
export function outputTail(output: string, lines = 20, characters = 2000): string {
  return output
    .trimEnd()
    .slice(-characters)
    .split(/\r\n?|\n/)
    .slice(-lines)
    .join("\n");
}
