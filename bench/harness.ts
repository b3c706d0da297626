/** Times a program beside bare Node, in turns, so that a busy machine slows both alike. */

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const REPOSITORY = resolve(import.meta.dirname, "..");
export const BINARY = join(REPOSITORY, "dist/cli/heddle.cjs");
export const CORPUS = process.env.HEDDLE_CORPUS ?? resolve(REPOSITORY, "../shared/corpus");

interface Named {
  name: string;
  /** The case that this one enlarges, and by how much. Its time may grow by at most that factor. */
  enlarges?: { name: string; factor: number };
}

/** A whole process, measured as a multiple of bare Node's start. */
export interface ProcessCase extends Named {
  /** A program and its arguments; `heddle(...)` makes them for the CLI. */
  argv: string[];
  cwd: string;
  input?: string;
  env?: Record<string, string>;
  /** The exit status that shows it did the job. Default: 0. */
  status?: number;
  /** Runs untimed before every run, for a command that changes its input. */
  reset?: () => void;
  /** The target. With `plus`, it is `ratio` times bare Node plus `times` that other case. */
  target?: { ratio?: number; mebibytes?: number; plus?: { name: string; times: number } };
}

/** One call into the library, the extension or a running server, measured in milliseconds. */
export interface CallCase extends Named {
  call: () => unknown;
  reset?: () => void;
}

export type Case = ProcessCase | CallCase;

/** A file in `bench/suites/` exports one as its default. It makes its inputs afresh under `folder`. */
export type Suite = (folder: string) => Iterable<Case> | AsyncIterable<Case>;

export interface Measurement {
  milliseconds: number;
  bareMilliseconds: number;
  mebibytes?: number;
}

const MOST_RUNS = 21;
const FEWEST_RUNS = 3;
const BUDGET_MS = 2500;

export function heddle(...args: string[]): string[] {
  return [process.execPath, BINARY, ...args];
}

export function writeFiles(folder: string, files: Record<string, string>): string {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Runs a process case once, as set-up or to time it, and returns its standard output. */
export function runOnce({
  name,
  argv: [program = "", ...args],
  cwd,
  input = "",
  env,
  status = 0,
}: ProcessCase): string {
  // A fresh environment: NODE_EXTRA_CA_CERTS alone would double bare Node's time and flatter every ratio.
  const environment = { PATH: process.env.PATH, HOME: process.env.HOME, ...env };
  const run = spawnSync(program, args, { cwd, input, env: environment, encoding: "utf8", maxBuffer: 2 ** 30 });
  if (run.status !== status) throw new Error(`${name}: exit ${run.status}, not ${status}\n${run.stderr.slice(-2000)}`);
  return run.stdout;
}

export async function measure(subject: Case, folder: string): Promise<Measurement> {
  const bare: ProcessCase = { name: "bare Node", argv: [process.execPath, "-e", "0"], cwd: folder };
  const act = "call" in subject ? subject.call : (): string => runOnce(subject);
  const times: number[] = [];
  const bareTimes: number[] = [];
  // Either way the first run is untimed, and fills the caches.
  subject.reset?.();
  const mebibytes = "call" in subject ? void (await act()) : peakMemory(subject, folder);
  const deadline = performance.now() + BUDGET_MS;
  while (times.length < FEWEST_RUNS || (times.length < MOST_RUNS && performance.now() < deadline)) {
    subject.reset?.();
    bareTimes.push(await time(() => runOnce(bare)));
    times.push(await time(act));
  }
  return { milliseconds: median(times), bareMilliseconds: median(bareTimes), mebibytes };
}

function peakMemory(subject: ProcessCase, folder: string): number | undefined {
  const [program, ...args] = subject.argv;
  if (program !== process.execPath) return void runOnce(subject);
  const report = join(folder, "peak-memory");
  // `maxRSS` is inherited from the parent on Linux, so the kernel's own figure is used there.
  const probe = `const fs = require("node:fs");
    process.on("exit", () => fs.writeFileSync(${JSON.stringify(report)}, process.platform === "linux"
      ? /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync("/proc/self/status", "utf8"))[1]
      : String(process.resourceUsage().maxRSS)));`;
  writeFiles(folder, { "peak-memory.cjs": probe });
  runOnce({ ...subject, argv: [program, "--require", `${report}.cjs`, ...args] });
  return Number(readFileSync(report, "utf8")) / 1024;
}

async function time(act: () => unknown): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
