/** Chooses the waits that settle every clash. */

import type { Graph } from "../plan/graph.js";
import { hasPlace, NO_PLACES, type Places, union, withPlaces } from "../plan/places.js";
import { reachedThrough } from "../plan/reach.js";
import type { ClashOptions } from "./clashes.js";
import { contested } from "./contested.js";
import { type Among, Holdings, lastHolder } from "./holdings.js";
import { type ScopedStep, Witnesses } from "./witnesses.js";

export interface AddedWait<S> {
  step: S;
  after: S;
  /** A path that both may write. Undefined where this one wait stands in for a great many. */
  witness: string | undefined;
}

/** Two sets of 5,000 steps may need 25 million waits. Past this many, the steps that clash form one line. */
const MAX_FURTHER_WAITS = 5000;

/** A step waits only for one that is earlier in the graph's order, so no cycle can form. No wait implies another. */
export function settleClashes<S extends ScopedStep>(graph: Graph<S>, { probe }: ClashOptions = {}): AddedWait<S>[] {
  const { order } = graph;
  const holdings = new Holdings(contested(order.map(({ writeScope }) => writeScope)));
  const witnesses = new Witnesses(graph, probe);
  const ancestors: Places[] = [];
  const added: AddedWait<S>[] = [];
  let lastWaiter = -1;

  for (const [place, step] of order.entries()) {
    let awaited = reachedThrough(graph.waits[place] ?? [], ancestors);
    const waits = new Map<number, string | undefined>();
    const wait = (earlier: number, witness?: string): void => {
      if (earlier < 0 || hasPlace(awaited, earlier)) return;
      waits.set(earlier, witness);
      awaited = withPlaces(union(awaited, ancestors[earlier] ?? NO_PLACES), [earlier]);
    };

    const among: Among = { skipped: () => awaited, end: place };
    for (const holding of holdings.byPlace[place] ?? []) {
      for (const rival of holdings.near(holding, among)) {
        const witness = witnesses.between(holding, rival);
        if (witness === undefined) continue;
        for (let at = lastHolder(rival, among); at >= 0; at = lastHolder(rival, among)) {
          wait(at, witness);
          if (added.length > MAX_FURTHER_WAITS + place) wait(lastWaiter);
        }
      }
    }

    const implied = [...waits.keys()].reduce((set, earlier) => union(set, ancestors[earlier] ?? NO_PLACES), NO_PLACES);
    for (const [earlier, witness] of [...waits].sort(([a], [b]) => a - b)) {
      if (!hasPlace(implied, earlier)) added.push({ step, after: order[earlier] as S, witness });
    }
    if (waits.size > 0) lastWaiter = place;
    ancestors.push(awaited);
  }
  return added;
}
