/** What each spec-kit task waits for: phases in order, stories side by side, `[P]` tasks together, and what is stated. */

import { buildGraph } from "../../plan/graph.js";
import { addTo } from "../../plan/lists.js";
import type { Item, Phase } from "./scan.js";
import { isItem, type Part, type Stated } from "./stated.js";

type Lists = (readonly string[])[];

export function orderTasks(phases: readonly Phase[], { waits: stated, unknown }: Stated): Map<Item, Lists> {
  const batches = new Map(phases.map((phase) => [phase, batchesOf(phase, stated)]));
  const endings = new Map(phases.map((phase) => [phase, idsOf(batches.get(phase)?.at(-1) ?? [])]));
  const stages = stagesOf(phases);
  const stageOf = new Map(stages.flatMap((stage, index) => stage.map((phase) => [phase, index] as const)));
  const phaseOf = (part: Part): Phase => (isItem(part) ? part.phase : part);
  const listOf = (part: Part): readonly string[] => (isItem(part) ? [part.id] : (endings.get(part) ?? []));

  /** Stated waits can only order what the stages leave open: one for an earlier stage holds already. */
  function statedFor(part: Part): Lists {
    const own = phaseOf(part);
    const awaited = [...new Set(stated.get(part))].filter((other) =>
      isItem(part) && isItem(other) ? true : phaseOf(other) !== own && stageOf.get(phaseOf(other)) === stageOf.get(own),
    );
    return awaited.map(listOf);
  }

  const waits = new Map<Item, Lists>();
  let before: readonly string[] = [];
  for (const stage of stages) {
    const storyEnds = new Map<string | undefined, readonly string[]>();
    for (const phase of stage) {
      let lists: Lists = [storyEnds.get(phase.story) ?? before, statedFor(phase).flat()];
      for (const batch of batches.get(phase) ?? []) {
        for (const item of batch) waits.set(item, [...lists, ...statedFor(item), unknown.get(item) ?? []]);
        lists = [idsOf(batch)];
      }
      storyEnds.set(phase.story, listOf(phase));
    }
    before = [...storyEnds.values()].flat();
  }
  return waits;
}

/** Adjacent stories make one stage. Every other phase is a stage by itself. */
function stagesOf(phases: readonly Phase[]): Phase[][] {
  const stages: Phase[][] = [];
  for (const [index, phase] of phases.entries()) {
    if (phase.story && phases[index - 1]?.story) stages.at(-1)?.push(phase);
    else stages.push([phase]);
  }
  return stages;
}

/** A task that is said to wait for a later one of its phase moves behind it. */
function batchesOf(phase: Phase, stated: Stated["waits"]): Item[][] {
  const followers = new Map<Part, string[]>();
  for (const item of phase.items) for (const other of stated.get(item) ?? []) addTo(followers, other, item.id);
  const backwards = phase.items.toReversed().map((item) => ({ id: item.id, after: followers.get(item) ?? [], item }));
  const batches: Item[][] = [];
  for (const { item } of buildGraph(backwards).order.reverse()) {
    if (batches.at(-1)?.[0]?.batch === item.batch) batches.at(-1)?.push(item);
    else batches.push([item]);
  }
  return batches;
}

function idsOf(items: readonly Item[]): string[] {
  return items.map(({ id }) => id);
}
