/** Fingerprints the files that a lane vouches for, and explains how two fingerprints differ. */

import { relative, resolve } from "node:path";
import { toPosix } from "../io/files.js";
import { sha256 } from "../io/hash.js";
import { commandsOf, isMachineCheck } from "../plan/check.js";
import { parseScope, type Scope } from "../scope/parse.js";
import type { Baseline } from "./baseline.js";
import { type Content, readContents } from "./content.js";
import { rawOf } from "./git.js";
import { type Goal, type GoalLane, isUnscoped } from "./goal.js";
import type { Fingerprint } from "./lane-record.js";
import { bookkeeping, laneFinder } from "./owners.js";
import { type Differences, readDifferences } from "./tree.js";
import { nameLanes, nameSome } from "./wording.js";

type Files = Record<string, Content>;

export function readTree({ tree, home }: Goal, baseline: Baseline): Promise<Differences> {
  return readDifferences(tree, baseline.base, tree === home ? baseline : {});
}

/**
 * Each lane's, by id. A digest takes in those of the lanes that it waits for, so a long chain stays linear.
 * A file in another lane's scope is not the work of a lane with no scope. Such a lane's checks may still test the
 * file, but it hands none on, or all the lanes behind it would age each other.
 */
export function fingerprints(goal: Goal, differences: Differences): Map<string, Fingerprint> {
  const awaited = new Set(goal.lanes.flatMap(({ after }) => after));
  const watchers = laneFinder(goal.lanes, (lane) => watchedScopes(lane, awaited.has(lane.id)));
  const isBookkeeping = bookkeeping(goal);
  const unscoped = new Set(goal.lanes.filter(isUnscoped));
  const ownersOf = laneFinder(unscoped.size > 0 ? goal.lanes : [], (lane) =>
    lane.done || unscoped.has(lane) ? [] : [lane.writes],
  );
  const readersOf = laneFinder([...unscoped], ({ reads }) => [reads]);
  const owned = new Set([...differences.keys()].filter((path) => ownersOf(path).length > 0));
  const filesByLane = new Map(goal.lanes.map((lane) => [lane, [] as [string, Content][]]));
  for (const [path, { after }] of [...differences].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (!isBookkeeping(path)) for (const lane of watchers(path)) filesByLane.get(lane)?.push([path, after]);
  }
  const prints = new Map<string, Fingerprint>();
  for (const [lane, watched] of filesByLane) {
    const waits = lane.after.map((id) => prints.get(id)?.digest ?? "");
    const work = unscoped.has(lane)
      ? watched.filter(([path]) => !owned.has(path) || readersOf(path).includes(lane))
      : watched;
    const files = Object.fromEntries(lane.checks.some(isMachineCheck) ? watched : work);
    prints.set(lane.id, { digest: sha256(JSON.stringify([work, waits])), files, waits });
  }
  return prints;
}

function watchedScopes({ writes, reads, after, checks, done, runs_alone }: GoalLane, isAwaited: boolean): Scope[] {
  // A ticked task that names no path must not tie its followers to every file.
  if (done && runs_alone && !checks.some(isMachineCheck)) return [reads];
  // A tester with no file and no place in the graph can only be speaking of the whole tree.
  const standsApart = !isAwaited && writes.include.length + reads.include.length + after.length === 0;
  return standsApart && commandsOf(checks).length > 0 ? [parseScope(["**"])] : [writes, reads];
}

/** Reads the files that the lanes' file checks name, and returns a way to pick out one lane's. */
export async function readTestedFiles(goal: Goal, lanes: readonly GoalLane[]): Promise<(lane: GoalLane) => Files> {
  const isBookkeeping = bookkeeping(goal);
  const pathsOf = ({ checks }: GoalLane): string[] =>
    checks
      .flatMap((check) => (check.kind === "file" ? toPosix(relative(goal.tree, resolve(goal.tree, check.path))) : []))
      .filter((path) => !isBookkeeping(path));
  const contents = await readContents(goal.tree, new Set(lanes.flatMap(pathsOf).map(rawOf)));
  return (lane) => Object.fromEntries(pathsOf(lane).map((path) => [path, contents.get(rawOf(path)) ?? null]));
}

/** What has changed, as the subjects of a sentence. Nothing means that the evidence is fresh. */
export function changesBetween(lane: GoalLane, then: Fingerprint, now: Fingerprint, tested: string[] = []): string[] {
  const files = [...new Set([...changedFiles(then.files, now.files), ...tested])];
  const waits = lane.after.filter((_, index) => then.waits[index] !== now.waits[index]);
  return [
    ...(files.length > 0 ? [nameSome(files)] : []),
    ...(waits.length > 0 ? [`the files that it takes from ${nameLanes(waits)}`] : []),
  ];
}

export function changedFiles(then: Files, now: Files): string[] {
  return Object.keys({ ...then, ...now }).filter((path) => then[path] !== now[path]);
}
