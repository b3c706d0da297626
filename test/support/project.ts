/** A tiny project in a temporary folder, and the built binary to run in it. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const REPOSITORY = resolve(import.meta.dirname, "../..");
export const BINARY = join(REPOSITORY, "dist/cli/heddle.cjs");
/** Other people's real files. Tests that need them use `describe.skipIf(!HAS_CORPUS)`. */
export const CORPUS = process.env.HEDDLE_CORPUS ?? resolve(REPOSITORY, "../shared/corpus");
export const HAS_CORPUS = existsSync(CORPUS);

const README_CAST = join(REPOSITORY, "examples/foundry/casts/loom");

export interface RunSettings {
  input?: string | Buffer;
  /** Relative to the project. */
  cwd?: string;
  env?: Record<string, string>;
}

export class Project {
  private readonly base = realpathSync(mkdtempSync(join(tmpdir(), "heddle-")));
  readonly root = join(this.base, "project");
  readonly home = join(this.base, "home");
  readonly env = {
    PATH: [join(this.base, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: this.home,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "Test",
    GIT_AUTHOR_EMAIL: "test@example.com",
    GIT_COMMITTER_NAME: "Test",
    GIT_COMMITTER_EMAIL: "test@example.com",
  };

  constructor() {
    mkdirSync(this.root);
    mkdirSync(this.home);
  }

  path(name = ".") {
    return resolve(this.root, name);
  }

  write(files: Record<string, string | Buffer>) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
    return this;
  }

  /** The copy is writable even where the source is not, and lacks what the README's command has cast. */
  copy(source: string, name = ".") {
    cpSync(source, this.path(name), { recursive: true, filter: (path) => path !== README_CAST });
    execFileSync("chmod", ["-R", "u+w", this.path(name)]);
    return this;
  }

  read(name: string) {
    return readFileSync(this.path(name), "utf8");
  }

  has(name: string) {
    return existsSync(this.path(name));
  }

  remove(name: string) {
    rmSync(this.path(name), { recursive: true });
    return this;
  }

  /** Puts a CommonJS script on the project's PATH as `name`. */
  tool(name: string, script: string) {
    const path = join(this.base, "bin", name);
    this.write({ [path]: `#!${process.execPath}\n${script}` });
    chmodSync(path, 0o755);
    return this;
  }

  git(...args: string[]) {
    return execFileSync("git", args, { cwd: this.root, env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** Makes the project a repository if it is none, and commits everything. */
  commit(message = "Change") {
    if (!this.has(".git")) this.git("init", "-q", "-b", "main");
    this.git("add", "-A");
    this.git("commit", "-q", "--allow-empty", "-m", message);
    return this;
  }

  run(args: string[], { input = "", cwd, env }: RunSettings = {}) {
    const settings = { cwd: this.path(cwd), env: { ...this.env, ...env }, input, maxBuffer: 2 ** 30 };
    const { status, stdout, stderr } = spawnSync(process.execPath, [BINARY, ...args], {
      ...settings,
      encoding: "utf8",
    });
    return { status, stdout, stderr };
  }

  /** Runs with `--json`; `exit` is the exit status, beside the printed keys. */
  json(args: string[], settings?: RunSettings) {
    const { status, stdout } = this.run([...args, "--json"], settings);
    return { exit: status, ...JSON.parse(stdout) };
  }

  /** Starts the binary without waiting, for parallel calls and signals. */
  start(args: string[], { input = "", cwd, env }: RunSettings = {}) {
    const child = spawn(process.execPath, [BINARY, ...args], { cwd: this.path(cwd), env: { ...this.env, ...env } });
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (chunk) => {
        output[stream] += chunk;
      });
    }
    child.stdin.on("error", () => {}).end(input);
    const done = new Promise<{ status: number | null } & typeof output>((settle) => {
      child.on("close", (status) => settle({ status, ...output }));
    });
    return { child, done };
  }

  dispose() {
    rmSync(this.base, { recursive: true, force: true });
  }
}

/** A project that lasts as long as the current test. */
export function project(files: Record<string, string | Buffer> = {}) {
  const made = new Project().write(files);
  onTestFinished(() => made.dispose());
  return made;
}

export function codes(result: { diagnostics: { code: string }[] }) {
  return result.diagnostics.map(({ code }) => code);
}
