/** Holds a write to the scope of the lane that makes it. */

import { tmpdir } from "node:os";
import { dirname, isAbsolute, resolve } from "node:path";
import { checkoutsAround } from "../evidence/checkout.js";
import { type Goal, type GoalLane, type GoalPlace, loadGoal, locateGoal, patternsOf } from "../evidence/goal.js";
import { waitingFor } from "../evidence/lane-record.js";
import { nameLanes, nameSome } from "../evidence/wording.js";
import { refuse } from "../plan/diagnostic.js";
import { compileScope, matchingPattern } from "../scope/match.js";
import { hasWildcard } from "../scope/parse.js";
import { fold, foldPath } from "../scope/path.js";
import { protectingGlob } from "../scope/protected.js";
import type { Agent } from "./action.js";
import { goalOver, isReadOnly, laneOf } from "./agent.js";
import { anchored, holds, landingsOf, seenFrom, withLanding } from "./places.js";
import { requireUnprotected, userFiles } from "./protected.js";

const WIDEN_HINT = "ask the user to add it to a scope and start the goal again";

/** A file is governed by the goal of its own repository, wherever the agent stands, and else by the agent's. */
export function guardWrites(paths: string[], agent: Agent): void {
  const opened = new Map<string, { goal: Goal; lane: GoalLane | undefined }>();
  for (const path of paths.map((named) => anchored(named, agent.cwd))) {
    for (const landing of landingsOf(path)) {
      const place = locateGoal(landing) ?? goalOver(agent);
      if (!place) continue;
      const { goal, lane } = opened.get(place.tree) ?? openAsWriter(place, agent);
      opened.set(place.tree, { goal, lane });
      for (const name of new Set([resolve(path), landing])) requireUnprotected(name, goal);
      const name = seenFrom(goal.tree, landing);
      if (isAbsolute(name)) requireScratch(path, landing, goal);
      else requireInScope(name, goal, lane);
    }
  }
}

function openAsWriter(place: GoalPlace, agent: Agent): { goal: Goal; lane: GoalLane | undefined } {
  const goal = loadGoal(place);
  const lane = laneOf(goal, agent);
  if (!lane) return { goal, lane };
  if (lane.done || isReadOnly(lane)) {
    const state = lane.done ? "is marked as done in the plan" : "is read-only";
    refuse("read-only-lane", `lane "${lane.id}" ${state}, so it writes nothing`, {
      hint: "say in your report what should change",
    });
  }
  const pending = waitingFor(goal, lane);
  if (pending.length > 0) {
    refuse("lane-waiting", `lane "${lane.id}" may not write before these have passed: ${nameLanes(pending)}`, {
      hint: "wait for `heddle verify` to pass on them; `heddle status` shows where they stand",
    });
  }
  return { goal, lane };
}

function requireInScope(name: string, { lanes, task_file, imported }: Goal, lane: GoalLane | undefined): void {
  const path = foldPath(name);
  if (protectingGlob("git", path)) {
    refuse("protected-path", `${name} is one of git's own files`, { hint: "use a git command" });
  }
  const covers = ({ writes }: GoalLane): boolean =>
    writes.include.some(({ globs }) => globs.some((glob) => mayBeginWith(glob, path[0]))) &&
    matchingPattern(compileScope(writes), path) !== undefined;
  if (lane && covers(lane)) return;
  const holders = lanes.filter(covers);
  const owners = holders.filter(({ done }) => !done).map(({ id }) => id);
  const isPlan = imported && fold(name) === fold(task_file ?? "");
  if (!lane && (owners.length > 0 || isPlan)) return;
  if (isPlan) {
    refuse("out-of-scope", `${name} is the plan, which the coordinator keeps`, {
      hint: "say in your report that the task can be ticked",
    });
  }

  const finished = holders.length > 0 ? ` but the finished ${nameLanes(holders.map(({ id }) => id))}` : "";
  const owner = owners.length > 0 ? `it belongs to lane ${nameLanes(owners)}` : `no lane owns it${finished}`;
  const scope = lane ? `the scope of lane "${lane.id}" (${nameSome(patternsOf(lane.writes))})` : "every scope";
  refuse("out-of-scope", `${name} is outside ${scope}; ${owner}`, {
    hint: owners.length > 0 ? "leave it to its owner, and say in your report what it needs" : WIDEN_HINT,
  });
}

/** Rules most lanes out without compiling their scopes. */
function mayBeginWith(glob: string, name: string | undefined): boolean {
  const [first = ""] = glob.split("/", 1);
  return hasWildcard(first) || fold(first) === name;
}

/** Outside the repository an agent may keep scratch files and its host's notes, but not get there by a detour. */
function requireScratch(path: string, landing: string, { tree }: Goal): void {
  const temporary = [tmpdir(), "/tmp"].flatMap(withLanding).find((folder) => holds(folder, landing));
  const isScratch = temporary && !isNeighbour(landing, tree, temporary) && checkoutsAround(landing).next().done;
  const isNote = userFiles("notes").some((notes) => withLanding(notes).some((folder) => holds(folder, landing)));
  const isDetour = holds(tree, path) || path.split(/[\\/]/).includes("..");
  if ((isScratch || isNote) && !isDetour) return;
  refuse("out-of-scope", `${landing} is outside the repository, and so outside every scope`, {
    hint: `keep scratch files in ${tmpdir()}, named by their full path, or ask the user to make the change`,
  });
}

/** A repository may itself lie in the temporary folder. What was put beside it is no scratch. */
function isNeighbour(path: string, tree: string, temporary: string): boolean {
  const parent = dirname(tree);
  return parent !== temporary && holds(temporary, parent) && holds(parent, path);
}
