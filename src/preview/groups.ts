/** Named groups of lanes. A wait for one costs a single edge, so a wide phase behind another does not cost the square. */

import type { Groups } from "../tasks/task.js";
import type { Lane } from "./lane.js";

/** A step for each group, which touches nothing and waits for its members. */
export function groupSteps(groups: Groups, [model]: readonly Lane[]): Lane[] {
  if (!model) return [];
  const idle = { ...model, writeScope: undefined, readScope: undefined, runsAlone: false, location: undefined };
  return Object.entries(groups).map(([id, after]) => ({ ...idle, id, after }));
}

export function withoutGroups(waves: string[][], groups: Groups): string[][] {
  return waves.map((ids) => ids.filter((id) => !Object.hasOwn(groups, id))).filter((ids) => ids.length > 0);
}

/** Puts each group's members in its place. Lanes that wait for the same groups share one list. */
export function expandGroups(lanes: Lane[], groups: Groups): Lane[] {
  if (Object.keys(groups).length === 0) return lanes;
  const lists = new Map<string, string[]>();
  return lanes.map((lane) => {
    if (!lane.after.some((id) => Object.hasOwn(groups, id))) return lane;
    const key = lane.after.join("\n");
    const after = lists.get(key) ?? [
      ...new Set(lane.after.flatMap((id) => (Object.hasOwn(groups, id) ? (groups[id] ?? []) : id))),
    ];
    lists.set(key, after);
    return { ...lane, after };
  });
}
