/** Finds git's working trees from their `.git` entries alone, without starting git. */

import { basename, dirname, join, resolve } from "node:path";
import { readText, readTextIfPresent, statIfPresent } from "../io/files.js";
import { realPath } from "../io/paths.js";

export interface Checkout {
  root: string;
  /** Holds its index. */
  gitFolder: string;
  /** In a linked worktree, the git folder that it shares with the others. */
  sharedFolder?: string;
}

export function checkoutAt(root: string): Checkout | undefined {
  const entry = join(root, ".git");
  const stats = statIfPresent(entry);
  if (!stats?.isFile()) return stats && { root, gitFolder: entry };
  const gitFolder = resolve(root, readText(entry).replace("gitdir:", "").trim());
  const shared = readTextIfPresent(join(gitFolder, "commondir"))?.trim();
  return { root, gitFolder, sharedFolder: shared && realPath(resolve(gitFolder, shared)) };
}

/** The working trees that hold `path`, the nearest first. The path need not exist. */
export function* checkoutsAround(path: string): Generator<Checkout, undefined> {
  for (let folder = realPath(resolve(path)); ; folder = dirname(folder)) {
    const checkout = checkoutAt(folder);
    if (checkout) yield checkout;
    if (dirname(folder) === folder) return;
  }
}

export function isWorktreeOf({ sharedFolder }: Checkout, other: Checkout): boolean {
  return sharedFolder !== undefined && sharedFolder === (other.sharedFolder ?? realPath(other.gitFolder));
}

/** The main working tree of a linked worktree. A bare repository has none. */
export function mainRootOf({ sharedFolder }: Checkout): string | undefined {
  return sharedFolder && basename(sharedFolder) === ".git" ? dirname(sharedFolder) : undefined;
}
