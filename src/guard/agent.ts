/** Which goal an agent works under, and which lane it is. */

import { findLane, type Goal, type GoalLane, type GoalPlace, locateGoal } from "../evidence/goal.js";
import { nameLanes } from "../evidence/wording.js";
import { refuse } from "../plan/diagnostic.js";
import type { Agent } from "./action.js";
import { agentNameOf } from "./agent-name.js";

export function goalOver({ cwd, project }: Agent): GoalPlace | undefined {
  return locateGoal(cwd) ?? (project && project !== cwd ? locateGoal(project) : undefined);
}

/** Undefined for an agent that is no lane. A mistyped `HEDDLE_LANE` throws, or it would gain every scope. */
export function laneOf(goal: Goal, { type }: Agent): GoalLane | undefined {
  const subagent = type && (laneNamed(goal, type) ?? laneNamed(goal, type.slice(type.lastIndexOf(":") + 1)));
  const named = process.env.HEDDLE_LANE;
  if (subagent || !named) return subagent || undefined;
  return (
    laneNamed(goal, named) ??
    refuse("unknown-lane", `HEDDLE_LANE is "${named}", but goal "${goal.goal_id}" has no such lane`, {
      hint: `ask the user to unset it, or to set it to one of ${nameLanes([...goal.places.keys()])}`,
    })
  );
}

function laneNamed(goal: Goal, name: string): GoalLane | undefined {
  const lane = findLane(goal, name);
  // A name that differs from its id ends in a hash.
  return lane || !name.includes("-") ? lane : goal.lanes.find(({ id }) => agentNameOf(id) === name);
}

export function isReadOnly({ writes }: GoalLane): boolean {
  return writes.include.length === 0;
}
