/** `heddle audit`: holds every change since `start` to the scopes. */

import { type Diagnostic, error } from "../plan/diagnostic.js";
import { protectionOf } from "../scope/protected.js";
import { changesSinceStart } from "./changes.js";
import { findLane, type Goal, type GoalLane, isUnscoped } from "./goal.js";
import { type GoalOptions, requireGoal, requireLane } from "./open.js";
import { outcome } from "./outcome.js";
import { bookkeeping, laneFinder } from "./owners.js";
import type { AuditResult, Change } from "./results.js";
import { nameLanes } from "./wording.js";

export interface AuditOptions extends GoalOptions {
  lane?: string;
}

const IGNORE = "have git ignore it in .git/info/exclude";
const HINTS = {
  protected: `undo the change or, if the file is the user's own, ask them to ${IGNORE}`,
  added: `remove it, or ask the user to ${IGNORE} if a tool generated it, or to replace the goal with one whose scopes cover it`,
  other: "undo the change, or ask the user to replace the goal with one whose scopes cover it",
};

export async function auditGoal({ cwd, lane }: AuditOptions): Promise<AuditResult> {
  const goal = requireGoal(cwd);
  return audit(goal, lane === undefined ? undefined : requireLane(goal, lane));
}

export async function audit(goal: Goal, lane?: GoalLane): Promise<AuditResult> {
  const found = await changesSinceStart(goal);
  const writersOf = laneFinder(goal.lanes, ({ writes, done }) => (done ? [] : [writes]));
  const isBookkeeping = bookkeeping(goal);
  // Only in a worktree of its own can a lane be held to its own scope, and to the work that it builds on.
  const allowed = lane && goal.tree !== goal.home ? lineOf(goal, lane) : undefined;
  const changes: Change[] = [];
  const diagnostics: Diagnostic[] = [];
  const violations: string[] = [];
  for (const [path, change] of [...found].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (isBookkeeping(path)) continue;
    const isProtected = protectionOf(path) !== undefined;
    const writers = isProtected ? [] : writersOf(path).map(({ id }) => id);
    const isViolation = !writers.some((id) => allowed?.has(id) ?? true);
    if (isViolation || !lane || writers.includes(lane.id)) changes.push({ path, change, in_scope_of: writers });
    if (!isViolation) continue;
    const fault =
      writers.length > 0
        ? `in the worktree of "${lane?.id}", but belongs to ${nameLanes(writers)}`
        : `since the goal started, and ${isProtected ? "is a protected file" : "lies in no lane's scope"}`;
    violations.push(path);
    const hint = HINTS[isProtected ? "protected" : change === "added" ? "added" : "other"];
    diagnostics.push(error("scope-violation", `${path} was ${change} ${fault}`, { hint, witness: path }));
  }
  const unscoped = goal.lanes.filter((one) => !one.done && isUnscoped(one) && (allowed?.has(one.id) ?? true));
  if (unscoped.length > 0) {
    const message = `${nameLanes(unscoped.map(({ id }) => id))} may write anything, so only a protected file can be out of scope`;
    diagnostics.push({ code: "no-scope", severity: "info", message });
  }
  if (lane && !allowed) {
    const message = "the lanes share this working tree, so Heddle cannot tell which of them wrote a file";
    diagnostics.push({ code: "shared-tree", severity: "info", message });
  }
  const ok = violations.length === 0;
  const result = outcome(ok ? "ALL_CHECKS_PASSED" : "SCOPE_VIOLATION");
  return { ok, goal_id: goal.goal_id, lane: lane?.id ?? null, ...result, changes, violations, diagnostics };
}

/** The ids of a lane and of all that it waits for. */
function lineOf(goal: Goal, lane: GoalLane): Set<string> {
  const ids = new Set([lane.id]);
  for (const id of ids) for (const earlier of findLane(goal, id)?.after ?? []) ids.add(earlier);
  return ids;
}
