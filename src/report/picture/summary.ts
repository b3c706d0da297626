/** Folds a plan that is too large to draw: what needs attention keeps its row, and the rest is counted. */

import { plural } from "../../plan/text.js";
import type { Band, Card, Item, Subject } from "./model.js";

const MOST_KEPT = 40;
/** About how many rows the rest is folded into. */
const FOLDS = 20;

/** Each member is the items of one row. */
export function foldBands({ bands, diagnostics }: Subject): Band<Item[]>[] {
  const items = bands.flatMap(({ members }) => members);
  const wanted = new Set([
    ...diagnostics.flatMap(({ severity, lanes = [] }) => (severity === "error" ? lanes.slice(0, MOST_KEPT / 4) : [])),
    ...items.filter(({ state }) => state?.tone === "bad").map(({ id }) => id),
    ...items.filter(({ state }) => state?.tone === "active").map(({ id }) => id),
  ]);
  const kept = new Set([...wanted].slice(0, MOST_KEPT));
  const isKept = ({ id }: Item): boolean => kept.has(id);
  const size = items.length / FOLDS;

  const folded: Band<Item[]>[] = [];
  let open: { band: Band<Item[]>; items: Item[] } | undefined;
  for (const band of bands) {
    const { kind, first, last, members } = band;
    if (members.length >= size || members.some(isKept)) {
      const ordered =
        kind === "Wave" ? [...members.filter(isKept), ...members.filter((item) => !isKept(item))] : members;
      folded.push({ ...band, members: runsAround(ordered, isKept) });
      open = undefined;
    } else if (open && open.items.length < size) {
      open.items.push(...members);
      const continues = open.band.kind === kind && open.band.last < first;
      Object.assign(open.band, continues ? { last } : { kind: "Mixed" });
    } else {
      const run = [...members];
      open = { band: { ...band, members: [run] }, items: run };
      folded.push(open.band);
    }
  }
  return folded;
}

function runsAround(items: readonly Item[], standsAlone: (item: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] | undefined;
  for (const item of items) {
    if (run && !standsAlone(item)) run.push(item);
    else runs.push([item]);
    run = standsAlone(item) ? undefined : runs.at(-1);
  }
  return runs;
}

export function foldedCard(items: readonly Item[], noun: string): Card {
  const counts = new Map<string, number>();
  for (const { state } of items) if (state) counts.set(state.text, (counts.get(state.text) ?? 0) + 1);
  return {
    name: plural(items.length, noun),
    title: `${items[0]?.card().name} … ${items.at(-1)?.card().name}`,
    aside: [[...counts].map(([text, count]) => `${count} ${text}`).join(", ")],
    facts: [{ label: "Holds", values: items.map(({ id }) => id), literal: true }],
  };
}
