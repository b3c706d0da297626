/** Lists what has changed in a working tree since `start`, however git was told of it. */

import { type Baseline, readBaseline } from "./baseline.js";
import { type Content, statsOf } from "./content.js";
import { rawOf, revision, tryGit } from "./git.js";
import type { Goal } from "./goal.js";
import type { Change } from "./results.js";
import { type Difference, readDifferences, readStaged } from "./tree.js";

export async function changesSinceStart(goal: Goal): Promise<Map<string, Change["change"]>> {
  const { tree, home } = goal;
  const start = tree === home ? readBaseline(goal) : await forkPoint(goal);
  const [now, staged] = await Promise.all([readDifferences(tree, start.base, start), readStaged(tree, start.base)]);
  const dirty = new Map(Object.entries(start.dirty));
  const changes = new Map<string, Change["change"]>();
  for (const path of new Set([...dirty.keys(), ...now.keys()])) {
    const { before } = (now.get(path) ?? dirty.get(path)) as Difference;
    const [was, is] = [dirty, now].map((side): Content => (side.get(path) ?? { after: before }).after);
    // An untracked file that git has since been told to ignore is still there.
    const isIgnored = before === null && is === null && statsOf(tree, rawOf(path))?.isDirectory() === false;
    if (was !== is && !isIgnored) changes.set(path, was === null ? "added" : is === null ? "deleted" : "modified");
  }
  for (const [path, content] of staged) {
    const isOld = content === start.staged[path] || content === dirty.get(path)?.after;
    if (!isOld && !changes.has(path)) changes.set(path, "staged");
  }
  return changes;
}

/**
 * A linked worktree began clean, at a commit of the goal's tree or of the remote's default branch.
 * What those hold is not its work.
 */
async function forkPoint(goal: Goal): Promise<Omit<Baseline, "format_version">> {
  const tips = await Promise.all([revision(goal.home, "HEAD"), revision(goal.home, "refs/remotes/origin/HEAD")]);
  const { stdout } = await tryGit(goal.tree, ["merge-base", "HEAD", ...tips.filter((tip) => tip !== undefined)]);
  return { base: stdout.trim() || readBaseline(goal).base, dirty: {}, staged: {} };
}
