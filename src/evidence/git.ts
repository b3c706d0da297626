/** Asks git about a working tree. Only plumbing that writes nothing is used, so the user's index is never touched. */

import { execFile } from "node:child_process";
import { errorCode } from "../io/files.js";
import { refuse } from "../plan/diagnostic.js";
import { oneLine } from "../plan/text.js";

/** Without these, a user's settings could hide an edit that keeps a file's size and mtime. */
const SETTINGS = ["-c", "core.trustctime=true", "-c", "core.checkStat=default", "--no-optional-locks"];
/** Inside one of git's own hooks these name another tree or index than the one that we ask about. */
const ELSEWHERE = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** A file's name as git has it, one character for each byte: it need not be UTF-8. */
export type RawPath = string;

export function textOf(path: RawPath): string {
  return Buffer.from(path, "latin1").toString();
}

export function rawOf(path: string): RawPath {
  return Buffer.from(path).toString("latin1");
}

export function tryGit(root: string, args: string[], input = ""): Promise<{ stdout: string; fault?: string }> {
  const env = { ...process.env, ...ELSEWHERE };
  const options = { cwd: root, env, encoding: "latin1", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return new Promise((resolve) => {
    const child = execFile("git", [...SETTINGS, ...args], options, (failure, stdout, stderr) => {
      const cause = errorCode(failure) === "ENOENT" ? "git was not found" : oneLine(textOf(stderr));
      resolve({ stdout, fault: failure ? cause || failure.message : undefined });
    });
    // Git may stop reading early, and its exit status then says why.
    child.stdin?.on("error", () => {}).end(input);
  });
}

export async function git(root: string, ...args: string[]): Promise<string> {
  const { stdout, fault } = await tryGit(root, args);
  if (fault === undefined) return stdout;
  return refuse("git-failed", `git ${args[0]} failed: ${fault}`, { hint: "check that `git status` works here" });
}

/** The fields of output made with `-z`. */
export function fieldsOf(output: string): string[] {
  return output.split("\0").slice(0, -1);
}

/** The object that a revision names, if it names one. */
export async function revision(root: string, name: string): Promise<string | undefined> {
  return (await tryGit(root, ["rev-parse", "--quiet", "--verify", name])).stdout.trim() || undefined;
}

/** What stands for the last commit where there is none. */
export async function emptyTree(root: string): Promise<string> {
  return (await git(root, "hash-object", "-t", "tree", "--stdin")).trim();
}
