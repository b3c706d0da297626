/**
 * Describes a working tree by how it differs from a commit. Git's index tells which files may
 * differ, so only those are read, and equal content gives an equal description in any worktree.
 */

import { join } from "node:path";
import { checkoutAt, isWorktreeOf } from "./checkout.js";
import { type Content, readContents, stampOf, statsOf, withCrlf } from "./content.js";
import { emptyTree, fieldsOf, git, type RawPath, rawOf, revision, textOf } from "./git.js";

export interface Difference {
  before: Content;
  after: Content;
}

/** By path from the root. */
export type Differences = Map<string, Difference>;

/** What `start` learned about the tree. */
export interface Knowledge {
  /** The files that git was told not to look at (`assume-unchanged`, `skip-worktree`), with their content then. */
  unwatched?: Record<string, Content>;
  /** Contents by stamp, so that large untracked files are read only once. */
  known?: Record<string, Content>;
}

interface Candidate extends Difference {
  /** `after` is yet to be read. */
  isUnread: boolean;
  /** The executable bit differs. It is known only for a file of the commit. */
  flipsMode?: boolean;
}

const PREFIXES: Record<string, string> = { "120000": "link:", "160000": "commit:" };
const ABSENT = "000000";
const EXECUTABLE = "100755";

export async function readDifferences(root: string, base: string, knowledge: Knowledge = {}): Promise<Differences> {
  const { unwatched = {}, known = {} } = knowledge;
  const [candidates, untracked] = await Promise.all([
    compareWith(root, base),
    git(root, "ls-files", "-z", "--others", "--exclude-standard"),
  ]);
  const nested = new Set<RawPath>();
  const suspect = (path: RawPath, before: Content): void => {
    candidates.set(path, { before, after: null, ...candidates.get(path), isUnread: true });
  };
  for (const path of fieldsOf(untracked)) {
    if (path.endsWith("/")) nested.add(path.slice(0, -1));
    else suspect(path, null);
  }
  for (const [path, content] of Object.entries(unwatched)) suspect(rawOf(path), content);

  const unread: RawPath[] = [];
  for (const [path, candidate] of candidates) {
    if (isCommit(candidate.before) || isCommit(candidate.after)) nested.add(path);
    if (!candidate.isUnread) continue;
    const stats = statsOf(root, path);
    candidate.after = (stats && known[stampOf(stats)]) ?? null;
    if (stats && candidate.after === null) unread.push(path);
  }
  for (const [path, content] of await readContents(root, unread)) (candidates.get(path) as Candidate).after = content;
  await keepCommittedCrlf(root, new Map(unread.map((path) => [path, candidates.get(path) as Candidate])));

  const differences: Differences = new Map();
  for (const path of nested) {
    const inner = await readNested(root, textOf(path), candidates.get(path)?.before ?? null);
    if (inner) candidates.delete(path);
    for (const [name, difference] of inner ?? []) differences.set(`${textOf(path)}/${name}`, difference);
  }
  for (const [path, candidate] of candidates) {
    const { before } = candidate;
    const after = withMode(candidate);
    if (before !== after) differences.set(textOf(path), { before, after });
  }
  return differences;
}

/** Under `core.autocrlf` or `text=auto`, git converts no file that was committed with CRLF, but `hash-object` does. */
async function keepCommittedCrlf(root: string, read: Map<RawPath, Candidate>): Promise<void> {
  const modified = [...read].filter(([, { before, after }]) => before !== null && after !== null && before !== after);
  const asSaved = await readContents(root, new Map(modified).keys(), "--no-filters");
  const converted = modified.filter(([path, { after }]) => asSaved.get(path) !== after);
  if (converted.length === 0) return;
  const kept = await withCrlf(
    root,
    converted.map(([, { before }]) => before as string),
  );
  for (const [path, file] of converted) if (kept.has(file.before as string)) file.after = asSaved.get(path) ?? null;
}

/** How git's index differs from the commit. Submodules are left to `readDifferences`. */
export async function readStaged(root: string, base: string): Promise<Map<string, Content>> {
  const entries = [...(await compareWith(root, base, "--cached"))];
  const files = entries.filter(([, { before, after }]) => !isCommit(before) && !isCommit(after));
  return new Map(files.map(([path, candidate]) => [textOf(path), withMode(candidate)]));
}

async function compareWith(root: string, base: string, ...options: string[]): Promise<Map<RawPath, Candidate>> {
  const flags = ["-z", "--raw", "--no-renames", "--ignore-submodules=none", ...options];
  const fields = fieldsOf(await git(root, "diff-index", ...flags, base, "--"));
  const candidates = new Map<RawPath, Candidate>();
  for (let at = 0; at < fields.length; at += 2) {
    const [oldMode = "", newMode = "", oldId = "", newId = ""] = (fields[at] as string).slice(1).split(" ");
    candidates.set(fields[at + 1] as RawPath, {
      before: contentOf(oldMode, oldId),
      after: contentOf(newMode, newId),
      isUnread: /^0+$/.test(newId),
      flipsMode: oldMode !== ABSENT && newMode !== ABSENT && (oldMode === EXECUTABLE) !== (newMode === EXECUTABLE),
    });
  }
  return candidates;
}

export function contentOf(mode: string, id: string): Content {
  return mode === ABSENT ? null : (PREFIXES[mode] ?? "") + id;
}

function withMode({ after, flipsMode }: Candidate): Content {
  return after !== null && flipsMode ? `mode:${after}` : after;
}

function isCommit(content: Content): content is `commit:${string}` {
  return content?.startsWith("commit:") === true;
}

/** The differences inside a submodule or a nested repository; undefined if none is there. */
async function readNested(root: string, path: string, before: Content): Promise<Differences | undefined> {
  const [inner, outer] = [checkoutAt(join(root, path)), checkoutAt(root)];
  if (!inner || !outer) return undefined;
  // A lane's worktree may lie inside the main one, and is no part of it.
  if (isWorktreeOf(inner, outer)) return new Map();
  const base = isCommit(before) ? await revision(inner.root, `${before.slice("commit:".length)}^{commit}`) : undefined;
  return readDifferences(inner.root, base ?? (await emptyTree(inner.root)));
}
