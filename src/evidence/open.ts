/** Opens the goal and the lane that an operation is about, or says why it cannot. */

import { join } from "node:path";
import { listFolder } from "../io/files.js";
import { collecting, refuse } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { findGoal, findLane, type Goal, type GoalLane, loadGoal, possibleHomes } from "./goal.js";
import { activeFolder, closedFolder } from "./store.js";

export interface GoalOptions {
  /** Any folder of the repository, or of one of its worktrees. */
  cwd: string;
}

export function refuseNoGoal(): never {
  return refuse("no-goal", "no goal is active in this repository", { hint: "start one with `heddle start FILE`" });
}

export function requireGoal(cwd: string): Goal {
  return findGoal(cwd) ?? refuseNoGoal();
}

/** The active goal or, so that its evidence can still be shown and cited, the one that was just finished. */
export function latestGoal(cwd: string): Goal | undefined {
  const active = findGoal(cwd);
  if (active) return active;
  for (const { home, tree } of possibleHomes(cwd)) {
    const last = listFolder(closedFolder(home)).at(-1)?.name;
    if (last === undefined) continue;
    const folder = join(closedFolder(home), last);
    return last.endsWith("-finished") ? collecting([], () => loadGoal({ folder, home, tree })) : undefined;
  }
  return undefined;
}

export function isActive({ folder, home }: Goal): boolean {
  return folder === activeFolder(home);
}

export function requireLane(goal: Goal, id: string): GoalLane {
  return (
    findLane(goal, id) ??
    refuse("unknown-lane", `goal "${goal.goal_id}" has no lane "${id}"`, { hint: didYouMean(id, goal.places.keys()) })
  );
}
