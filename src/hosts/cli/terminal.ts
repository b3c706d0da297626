/** What the CLI lends to an operation: standard input, a person to ask, and a view of running commands. */

import type { RunOptions } from "../../checks/run.js";
import { decodeText, displayPath, readText, requireSizeLimit } from "../../io/files.js";
import type { AskPerson } from "../../plan/decision.js";
import { refuse } from "../../plan/diagnostic.js";
import { isTerminal, print, write } from "./output.js";

const EXIT_STATUS_BY_SIGNAL = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function readStandardInput(): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    size += chunk.length;
    requireSizeLimit("standard input", size);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), "standard input");
}

/** A FILE operand's text, and its name for diagnostics. `-` is standard input. */
export async function readOperand(path: string): Promise<{ file: string; text: string }> {
  return path === "-"
    ? { file: "<stdin>", text: await readStandardInput() }
    : { file: displayPath(path), text: readText(path) };
}

export function askInTerminal(yes: boolean | undefined): AskPerson {
  return async (question) => {
    if (yes) return "unconfirmed";
    if (!process.stdin.isTTY || !isTerminal("stderr")) {
      refuse("needs-person", "this is a person's decision, and there is no terminal to ask in", {
        notes: [{ message: question }],
        hint: "a person can run it in a terminal, or pass --yes, which is recorded as unconfirmed",
      });
    }
    const { createInterface } = await import("node:readline/promises");
    print("stderr", () => question);
    const prompt = createInterface({ input: process.stdin, output: process.stderr });
    const reply = await new Promise<string>((resolve) => {
      prompt.once("close", () => resolve(""));
      prompt.question("[y/N] ").then(resolve, () => resolve(""));
    });
    prompt.close();
    return /^y(es)?$/i.test(reply.trim()) ? "confirmed" : "declined";
  };
}

/** Like `make`, the CLI runs commands without asking and shows each one. */
export function runInTerminal(timeout: string | undefined): RunOptions {
  const timeoutMs = timeout === undefined ? undefined : Number(timeout) * 1000;
  if (timeoutMs !== undefined && !(timeoutMs > 0 && timeoutMs < 2 ** 31)) {
    refuse("bad-option", `--timeout cannot be "${timeout}"`, { hint: "give a number of seconds, such as 120" });
  }
  // A check has a process group of its own, which Ctrl-C does not reach.
  const interrupted = new AbortController();
  for (const [signal, status] of Object.entries(EXIT_STATUS_BY_SIGNAL)) {
    process.once(signal, () => {
      interrupted.abort();
      process.exit(status);
    });
  }
  return { timeoutMs, signal: interrupted.signal, onCommand: showCommand };
}

function showCommand(command: string): (() => void) | undefined {
  print("stderr", (style) => style("dim", `$ ${command}`));
  if (!isTerminal("stderr")) return undefined;
  let seconds = 0;
  const ticker = setInterval(() => write("stderr", `\r  running for ${++seconds} s `), 1000);
  return () => {
    clearInterval(ticker);
    if (seconds > 0) write("stderr", "\r\x1b[K");
  };
}
