/** Runs a program without a shell, with a time limit and bounded output, and leaves nothing running. */

import type { ChildProcess } from "node:child_process";
import spawn from "cross-spawn";
import { errorCode } from "./files.js";

const KEPT_CHARACTERS = 1024 * 1024;
/** How long output may still arrive once the program has ended. */
const DRAIN_MS = 500;

export interface ProcessOptions {
  cwd: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

export type Ending =
  | { kind: "exited"; status: number }
  | { kind: "killed"; signal: string }
  | { kind: "timed-out" | "cancelled" | "missing" }
  | { kind: "not-started"; cause: string };

export interface ProcessRun {
  ending: Ending;
  /** The end of standard output. */
  stdout: string;
  /** The end of both streams, in the order of arrival. */
  output: string;
}

export function runProcess([program = "", ...args]: string[], options: ProcessOptions): Promise<ProcessRun> {
  const { cwd, timeoutMs, signal } = options;
  if (signal?.aborted) return Promise.resolve({ ending: { kind: "cancelled" }, stdout: "", output: "" });
  return new Promise((resolve) => {
    // A process group of its own lets us end the program's children with it.
    const child = spawn(program, args, {
      cwd,
      stdio: ["ignore", "pipe", "pipe"],
      detached: process.platform !== "win32",
    });
    let ending: Ending | undefined;
    let stdout = "";
    let output = "";
    const end = (cause: Ending): void => {
      ending ??= cause;
      killGroup(child);
    };
    const cancel = (): void => end({ kind: "cancelled" });
    let timer = setTimeout(end, timeoutMs, { kind: "timed-out" });
    signal?.addEventListener("abort", cancel);

    child.stdout?.setEncoding("utf8").on("data", (chunk: string) => {
      stdout = append(stdout, chunk);
      output = append(output, chunk);
    });
    child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      output = append(output, chunk);
    });
    child.on("error", (thrown) => {
      end(errorCode(thrown) === "ENOENT" ? { kind: "missing" } : { kind: "not-started", cause: thrown.message });
    });
    child.on("exit", (status, killer) => {
      end(status === null ? { kind: "killed", signal: String(killer) } : { kind: "exited", status });
      clearTimeout(timer);
      // A daemon that left the group could hold the pipes open for ever.
      timer = setTimeout(() => {
        for (const stream of child.stdio) stream?.destroy();
      }, DRAIN_MS);
    });
    child.on("close", () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      resolve({ ending: ending ?? { kind: "cancelled" }, stdout, output });
    });
  });
}

function append(kept: string, chunk: string): string {
  return kept.length > 2 * KEPT_CHARACTERS ? kept.slice(-KEPT_CHARACTERS) + chunk : kept + chunk;
}

export function killGroup(child: ChildProcess): void {
  if (child.pid === undefined) return;
  try {
    process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
  } catch {
    // It has already gone.
  }
}
