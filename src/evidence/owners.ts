/** Which lanes a path belongs to, and which paths belong to Heddle. */

import { GlobIndex } from "../scope/glob-index.js";
import { compileScope, matchesGlob, matchingGlob } from "../scope/match.js";
import { outlineOf } from "../scope/outline.js";
import type { Scope } from "../scope/parse.js";
import { fold, foldPath } from "../scope/path.js";
import { protectingGlob } from "../scope/protected.js";
import type { Goal, GoalLane } from "./goal.js";

/** Indexed, so that a path is never tried against the lanes that lie elsewhere. */
export function laneFinder(
  lanes: readonly GoalLane[],
  scopesOf: (lane: GoalLane) => Scope[],
): (path: string) => GoalLane[] {
  const entries = lanes.flatMap((lane, place) =>
    scopesOf(lane).flatMap((scope) => {
      const { include, exclude } = compileScope(scope);
      return include.map((glob) => ({ glob, outline: outlineOf(glob), exclude, place }));
    }),
  );
  const index = new GlobIndex(entries);
  return (path) => {
    const parts = foldPath(path);
    const places = new Set<number>();
    for (const list of index.candidates(outlineOf({ parts }))) {
      for (const { glob, exclude, place } of list) {
        if (matchesGlob(glob, parts) && !matchingGlob(exclude, parts)) places.add(place);
      }
    }
    return [...places].sort((a, b) => a - b).map((place) => lanes[place] as GoalLane);
  };
}

/** Claude Code itself writes here whenever its user answers a prompt with "always allow". */
const PERMISSIONS = ".claude/settings.local.json";

/** Records, evidence files and the task file are no one's work: they neither break a scope nor age evidence. */
export function bookkeeping({ lanes, task_file }: Goal): (path: string) => boolean {
  const files = new Set([task_file ?? "", PERMISSIONS, ...lanes.map(({ evidence }) => evidence)].map(fold));
  return (path) => files.has(fold(path)) || protectingGlob("record", foldPath(path)) !== undefined;
}
