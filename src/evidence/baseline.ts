/** The state of the working tree at `start`, against which later changes are measured. */

import { join } from "node:path";
import { isRecord } from "../io/document.js";
import { statIfPresent } from "../io/files.js";
import { checkoutAt } from "./checkout.js";
import { type Content, stampOf, statsOf } from "./content.js";
import { emptyTree, fieldsOf, git, rawOf, revision, textOf } from "./git.js";
import type { Goal } from "./goal.js";
import { FORMAT_VERSION, isText, RESTART_HINT, readRecord, refuseRecord } from "./store.js";
import { contentOf, type Difference, type Knowledge, readDifferences, readStaged } from "./tree.js";

export interface Baseline extends Knowledge {
  format_version: number;
  /** The commit at `start`, or the empty tree if there was none. */
  base: string;
  /** What already differed from it, in the working tree and in the index. */
  dirty: Record<string, Difference>;
  staged: Record<string, Content>;
}

/** A file this young could be written again within the resolution of its file system's clock. */
const SETTLED_MS = 2000;

export async function takeBaseline(root: string): Promise<Baseline> {
  await outwaitIndex(root);
  const settled = Date.now() - SETTLED_MS;
  const base = (await revision(root, "HEAD")) ?? (await emptyTree(root));
  const unwatched = await listUnwatched(root);
  const [dirty, staged] = await Promise.all([readDifferences(root, base, { unwatched }), readStaged(root, base)]);
  const known: Record<string, Content> = {};
  for (const [path, { before, after }] of dirty) {
    const stats = before === null ? statsOf(root, rawOf(path)) : undefined;
    if (stats && stats.ctimeMs < settled) known[stampOf(stats)] = after;
  }
  const lists = { dirty: Object.fromEntries(dirty), staged: Object.fromEntries(staged), unwatched, known };
  return { format_version: FORMAT_VERSION, base, ...lists };
}

export function readBaseline({ folder }: Goal): Baseline {
  const path = join(folder, "baseline.json");
  const isWhole = ({ base, dirty, staged, unwatched, known }: Record<string, unknown>): boolean =>
    isText(base) &&
    /^[\da-f]+$/.test(base) &&
    [staged, unwatched, known].every(isRecord) &&
    isRecord(dirty) &&
    Object.values(dirty).every(isRecord);
  return readRecord<Baseline>(path, isWhole, RESTART_HINT) ?? refuseRecord(path, "is missing", RESTART_HINT);
}

/** A sparse checkout marks the files that it leaves out in the same way, and those are not wanted. */
async function listUnwatched(root: string): Promise<Record<string, Content>> {
  const entries = fieldsOf(await git(root, "ls-files", "-z", "-v", "--stage")).flatMap((line) => {
    const [, mode = "", id = "", path] = /^[a-zS] (\d+) (\w+) \d\t(.*)/s.exec(line) ?? [];
    return path !== undefined && statsOf(root, path)?.isFile() ? [[textOf(path), contentOf(mode, id)]] : [];
  });
  return Object.fromEntries(entries);
}

/**
 * Git compares `ctime` in whole seconds. If a file with an older `mtime` entered the index in this
 * very second, an edit that keeps its size and `mtime` would stay unseen until the second is over.
 */
export async function outwaitIndex(root: string): Promise<void> {
  const second = Math.floor(Date.now() / 1000) * 1000;
  const index = statIfPresent(join(checkoutAt(root)?.gitFolder ?? root, "index"));
  if (!index || index.mtimeMs < second) return;
  const isAtRisk = fieldsOf(await git(root, "ls-files", "-z")).some((path) => {
    const stats = statsOf(root, path);
    return stats && stats.ctimeMs >= second && stats.mtimeMs < second;
  });
  // The file system's clock lags by a few milliseconds.
  if (isAtRisk) await new Promise((wake) => setTimeout(wake, Math.max(0, second + 1020 - Date.now())));
}
