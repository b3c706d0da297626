/** Whether one step waits for another, directly or through others. */

import { followers, type Graph } from "./graph.js";
import { firstOutside, NO_PLACES, type Places, union, withPlaces } from "./places.js";

/** Each side is worked out when it is first asked for. */
export interface Reach {
  /** All that the step at this place waits for. */
  ancestors(place: number): Places;
  /** All that wait for it. */
  descendants(place: number): Places;
}

const known = new WeakMap<Graph, Reach>();

export function reachOf(graph: Graph): Reach {
  const places = (): number[] => [...graph.order.keys()];
  let ancestors: Places[] | undefined;
  let descendants: Places[] | undefined;
  const reach = known.get(graph) ?? {
    ancestors(place: number): Places {
      ancestors ??= closure(graph.waits, places());
      return ancestors[place] ?? NO_PLACES;
    },
    descendants(place: number): Places {
      descendants ??= closure(followers(graph), places().reverse());
      return descendants[place] ?? NO_PLACES;
    },
  };
  known.set(graph, reach);
  return reach;
}

function closure(edges: readonly (readonly number[])[], order: readonly number[]): Places[] {
  const reached = edges.map(() => NO_PLACES);
  let previous: readonly number[] | undefined;
  let set = NO_PLACES;
  for (const place of order) {
    const targets = edges[place] ?? [];
    if (targets !== previous) set = reachedThrough(targets, reached);
    previous = targets;
    reached[place] = set;
  }
  return reached;
}

/** `targets`, and all that they reach. */
export function reachedThrough(targets: readonly number[], reached: readonly Places[]): Places {
  let set = NO_PLACES;
  let previous = NO_PLACES;
  for (const target of targets) {
    const beyond = reached[target] ?? NO_PLACES;
    if (beyond !== previous) set = union(set, beyond);
    previous = beyond;
  }
  return withPlaces(set, targets);
}

/**
 * Sorts steps into groups, such that each may run beside another of its group and beside none of any
 * other group. A step that may run beside none of them is left out.
 */
export function runningTogether(graph: Graph, places: readonly number[]): number[][] {
  if (places.length < 2) return [];
  const reach = reachOf(graph);
  const all = withPlaces(NO_PLACES, places);
  const groups: number[][] = [];
  let start = Number.POSITIVE_INFINITY;
  // From the last step back, a group stays open as far as the earliest step that a member does not wait for.
  for (const place of places.toSorted((a, b) => b - a)) {
    if (place < start) groups.push([]);
    groups.at(-1)?.push(place);
    start = Math.min(start, firstOutside(all, reach.ancestors(place)));
  }
  return groups
    .filter((group) => group.length > 1)
    .map((group) => group.reverse())
    .reverse();
}
