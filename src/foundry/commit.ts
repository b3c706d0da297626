/** The commit that a checkout stands at. */

import { join } from "node:path";
import { statIfPresent } from "../io/files.js";

/** Undefined unless the root is itself a git repository with a commit. */
export async function foundryCommit(root: string): Promise<string | undefined> {
  if (!statIfPresent(join(root, ".git"))) return undefined;
  const { runProcess } = await import("../io/process.js");
  const { stdout } = await runProcess(["git", "rev-parse", "--verify", "--quiet", "HEAD"], {
    cwd: root,
    timeoutMs: 10_000,
  });
  return /^[0-9a-f]{40,64}/.exec(stdout)?.[0];
}
