/** Joins a task's subtasks, grants and dependencies into one grant for each lane. */

import type { KeyPath } from "../io/document.js";
import { type Diagnostic, error, refuse } from "../plan/diagnostic.js";
import { requireStepLimit } from "../plan/limits.js";
import { didYouMean } from "../plan/nearest.js";
import type { Grant, Task } from "../tasks/task.js";

/** Each hint compares its id with every lane's, so this bound on their product keeps the cost linear. */
const MOST_COMPARISONS = 200_000;

export interface JoinedGrant {
  /** Its `after` holds every lane and group that it waits for, and no unknown id. */
  grant: Grant & { after: string[] };
  /** Where the task has it. */
  path: KeyPath;
}

/** Lanes keep the order of the subtasks; grants that serve none follow. */
export function joinGrants({ inputs, locate }: Task): { grants: JoinedGrant[]; diagnostics: Diagnostic[] } {
  const { subtasks = [], dependencies = [] } = inputs.payload_shape ?? {};
  const { lane_grants = [], groups = {} } = inputs;
  const lanes = new Map<string, JoinedGrant>();
  subtasks.forEach(({ id, description }, index) => {
    lanes.set(id, { grant: { id, description, after: [] }, path: ["payload_shape", "subtasks", index] });
  });
  lane_grants.forEach((grant, index) => {
    const description = grant.description ?? lanes.get(grant.id)?.grant.description;
    lanes.set(grant.id, { grant: { ...grant, description, after: [] }, path: ["lane_grants", index] });
  });
  requireStepLimit(lanes.size);

  const diagnostics: Diagnostic[] = [];
  const hints = new Map<string, string | undefined>();
  function isKnown(id: string, path: KeyPath, waiter?: string): boolean {
    if (lanes.has(id)) return true;
    if (!hints.has(id) && hints.size * lanes.size < MOST_COMPARISONS) hints.set(id, didYouMean(id, lanes.keys()));
    const subject = waiter === undefined ? "a dependency names" : `lane "${waiter}" waits for`;
    diagnostics.push(
      error("unknown-id", `${subject} "${id}", which is no lane`, {
        location: locate(path),
        hint: hints.get(id) ?? "use the id of a subtask or a grant",
        ...(waiter !== undefined && { lanes: [waiter] }),
      }),
    );
    return false;
  }
  function addWaits(id: string, waits: string[] | undefined, path: KeyPath): void {
    waits?.forEach((other, index) => {
      if (Object.hasOwn(groups, other) || isKnown(other, [...path, index], id)) lanes.get(id)?.grant.after.push(other);
    });
  }

  for (const [name, members] of Object.entries(groups)) {
    if (lanes.has(name)) {
      refuse("duplicate-id", `"${name}" names both a group and a lane`, {
        location: locate(["groups", name]),
        hint: "rename the group",
      });
    }
    for (const [index, id] of members.entries()) isKnown(id, ["groups", name, index]);
  }
  for (const [index, { id, depends_on }] of subtasks.entries()) {
    addWaits(id, depends_on, ["payload_shape", "subtasks", index, "depends_on"]);
  }
  for (const [index, dependency] of dependencies.entries()) {
    const ends = (["from", "to"] as const).map((end) =>
      isKnown(dependency[end], ["payload_shape", "dependencies", index, end]),
    );
    if (ends.every(Boolean)) lanes.get(dependency.to)?.grant.after.push(dependency.from);
  }
  for (const [index, { id, after }] of lane_grants.entries()) addWaits(id, after, ["lane_grants", index, "after"]);
  for (const { grant } of lanes.values()) if (grant.after.length > 1) grant.after = [...new Set(grant.after)];
  return { grants: [...lanes.values()], diagnostics };
}
