/** Finds the active goal and loads its frozen lanes. Every hook call does this, so it imports nothing heavy. */

import { join } from "node:path";
import { isRecord } from "../io/document.js";
import { statIfPresent } from "../io/files.js";
import { type Check, commandsOf } from "../plan/check.js";
import type { Pattern, Scope } from "../scope/parse.js";
import { type Checkout, checkoutsAround, isWorktreeOf, mainRootOf } from "./checkout.js";
import { activeFolder, isListOf, isText, RESTART_HINT, readRecord, refuseRecord } from "./store.js";

export interface GoalLane {
  id: string;
  description: string;
  after: string[];
  /** What it may write: everything if it was given no scope, nothing if it is read-only. */
  writes: Scope;
  reads: Scope;
  checks: Check[];
  /** Its evidence file, from the root. */
  evidence: string;
  runs_alone: boolean;
  /** It was ticked in an imported plan. It counts as attested, and its scope grants nothing. */
  done: boolean;
}

export interface GoalRecord {
  format_version: number;
  goal_id: string;
  task_text: string;
  /** It also tells this run's records from those of an earlier one. */
  started_at: string;
  /** From the root. Null if the task came from elsewhere. */
  task_file: string | null;
  /** That file is a spec-kit or Task Master plan, whose own workflow marks each finished task in it. */
  imported?: boolean;
  synthesis: string;
  /** The lanes that supply each of stage F's evidence classes. */
  synthesis_inputs: { evidence_class: string; lanes: string[] }[];
  max_lanes: number | null;
  /** Each stands behind those that it waits for. */
  lanes: GoalLane[];
}

export interface GoalPlace {
  /** The folder of its records. */
  folder: string;
  /** The working tree where it was started, which holds its records and evidence files. */
  home: string;
  /** The caller's working tree: `home`, or a linked worktree. Paths, checks and fingerprints are taken here. */
  tree: string;
}

export interface Goal extends GoalRecord, GoalPlace {
  /** Each lane's place in `lanes`, by its id. */
  places: Map<string, number>;
}

/** The goal that governs `path`, or undefined if none does. Throws if its record is damaged. */
export function findGoal(path: string): Goal | undefined {
  const place = locateGoal(path);
  return place && loadGoal(place);
}

/** Reads no record, so it works however damaged they are. */
export function locateGoal(path: string): GoalPlace | undefined {
  for (const { home, tree } of possibleHomes(path)) {
    const folder = activeFolder(home);
    if (statIfPresent(folder)) return { folder, home, tree };
  }
  return undefined;
}

/** Where a goal for `path` may have been started: in a tree around it, or in the main tree of its worktree. */
export function* possibleHomes(path: string): Generator<Omit<GoalPlace, "folder">> {
  const inner: Checkout[] = [];
  for (const checkout of checkoutsAround(path)) {
    yield { home: checkout.root, tree: (inner.find((other) => isWorktreeOf(other, checkout)) ?? checkout).root };
    inner.push(checkout);
  }
  for (const checkout of inner) {
    const home = mainRootOf(checkout);
    if (home) yield { home, tree: checkout.root };
  }
}

export function loadGoal(place: GoalPlace): Goal {
  const path = join(place.folder, "goal.json");
  const record = readRecord<GoalRecord>(path, isGoal, RESTART_HINT) ?? refuseRecord(path, "is missing", RESTART_HINT);
  const places = new Map<string, number>();
  for (const { id, after } of record.lanes) {
    if (places.has(id) || !after.every((other) => places.has(other))) refuseRecord(path, "is damaged", RESTART_HINT);
    places.set(id, places.size);
  }
  return { ...record, ...place, places };
}

export function findLane({ lanes, places }: Goal, id: string): GoalLane | undefined {
  return lanes[places.get(id) ?? -1];
}

/** It was given no scope, so it may write anything. */
export function isUnscoped({ runs_alone, writes }: GoalLane): boolean {
  return runs_alone && patternsOf(writes).join() === "**";
}

/** What `heddle trust` is to approve. */
export function goalCommands({ lanes }: Goal): string[] {
  return [...new Set(lanes.flatMap(({ checks }) => commandsOf(checks)))];
}

function isGoal(goal: Record<string, unknown>): boolean {
  return (
    [goal.goal_id, goal.task_text, goal.started_at, goal.synthesis].every(isText) &&
    (goal.task_file === null || isText(goal.task_file)) &&
    isListOf(goal.synthesis_inputs, (input) => isRecord(input) && isListOf(input.lanes, isText)) &&
    Array.isArray(goal.lanes) &&
    areLanes(goal.lanes)
  );
}

/** One field at a time, so that no function grows hot: V8 would compile it, which costs a hook more than it saves. */
function areLanes(lanes: GoalLane[]): boolean {
  return (
    lanes.every((lane) => typeof lane?.id === "string") &&
    lanes.every(({ description, evidence }) => typeof description === "string" && typeof evidence === "string") &&
    lanes.every(({ after }) => Array.isArray(after)) &&
    lanes.every(({ checks }) => Array.isArray(checks) && checks.every(isRecord)) &&
    areScopes(lanes.map(({ writes }) => writes)) &&
    areScopes(lanes.map(({ reads }) => reads))
  );
}

function areScopes(scopes: Scope[]): boolean {
  return (
    scopes.every((scope) => Array.isArray(scope?.include)) &&
    scopes.every(({ exclude }) => Array.isArray(exclude)) &&
    scopes.every(({ include }) => include.every(isPattern)) &&
    scopes.every(({ exclude }) => exclude.every(isPattern))
  );
}

function isPattern(pattern: Pattern): boolean {
  return typeof pattern?.text === "string" && Array.isArray(pattern.globs) && pattern.globs.every(isText);
}

/** A scope's patterns as the user wrote them. */
export function patternsOf({ include, exclude }: Scope): string[] {
  return [...include, ...exclude].sort((a, b) => a.index - b.index).map(({ text }) => text);
}
