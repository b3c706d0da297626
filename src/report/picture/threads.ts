/** Thins a plan's waits to those that carry information, and finds each line a track of its own. */

import { buildGraph, type Waiting } from "../../plan/graph.js";
import { addTo } from "../../plan/lists.js";
import { hasPlace, NO_PLACES, union } from "../../plan/places.js";
import { reachOf } from "../../plan/reach.js";
import type { Thread } from "./model.js";

/** A wait that others imply is left out, and rows that wait for the same rows share one thread. */
export function threadsOf(rows: readonly Waiting[]): Thread[] {
  const graph = buildGraph(rows);
  const { ancestors } = reachOf(graph);
  const waiters = new Map<string, number[]>();
  for (const [place, waits] of graph.waits.entries()) {
    const row = graph.written[place] as number;
    const implied = waits.reduce((set, wait) => union(set, ancestors(wait)), NO_PLACES);
    const from = waits.filter((wait) => !hasPlace(implied, wait)).map((wait) => graph.written[wait] as number);
    if (from.length > 0) addTo(waiters, ascending(from).join(), row);
  }
  return [...waiters].map(([from, to]) => ({ from: from.split(",").map(Number), to: ascending(to) }));
}

export function ascending(numbers: Iterable<number>): number[] {
  return [...new Set(numbers)].sort((a, b) => a - b);
}

export type Span = [first: number, last: number];

/** A track for each span, counted from 0. Short spans lie innermost, where they cross the fewest others. */
export function assignTracks(spans: readonly Span[]): number[] {
  const tracks: Span[][] = [];
  const assigned = spans.map(() => 0);
  const shortestFirst = [...spans.entries()].sort(([, a], [, b]) => a[1] - a[0] - (b[1] - b[0]));
  for (const [index, span] of shortestFirst) {
    const free = tracks.findIndex((taken) => taken.every(([first, last]) => last < span[0] || span[1] < first));
    const track = free < 0 ? tracks.push([]) - 1 : free;
    tracks[track]?.push(span);
    assigned[index] = track;
  }
  return assigned;
}
