/** Packs steps into waves: lists of steps that may run together. */

import { followers, type Graph, type Waiting } from "./graph.js";

export interface WaveOptions<S> {
  /** The most steps in one wave, at least 1. Default: no cap. */
  cap?: number;
  /** Whether a step needs a wave to itself. */
  alone?: (step: S) => boolean;
}

export type LocalTopology = "parallel" | "sequential" | "hybrid";

type Edges = readonly (readonly number[])[];

/** Ids by wave, and within a wave in the plan's order. */
export function packWaves<S extends Waiting>(graph: Graph<S>, options: WaveOptions<S> = {}): string[][] {
  const { cap = Number.POSITIVE_INFINITY, alone = (): boolean => false } = options;
  const { order, waits, written } = graph;
  const later = followers(graph);
  const solitary = order.map(alone);
  const chains = order.map(() => 0);
  for (let place = order.length - 1; place >= 0; place--) {
    for (const next of later[place] ?? []) chains[place] = Math.max(chains[place] ?? 0, (chains[next] ?? 0) + 1);
  }

  // The step with the longest chain behind it goes first.
  let waves = schedule(waits, later, chains, solitary, cap);
  if (waves.length > 1 && cap < order.length) {
    // Packing from the end shows how late each step may be, which is a better guide than its chain.
    const fromEnd = schedule(later, waits, waveNumbers(waves), solitary, cap);
    const again = schedule(waits, later, waveNumbers(fromEnd), solitary, cap);
    if (again.length < waves.length) waves = again;
  }
  return waves.map((wave) =>
    wave.sort((a, b) => (written[a] ?? 0) - (written[b] ?? 0)).map((place) => (order[place] as S).id),
  );
}

/** Our own reading of a plan's shape, from waves that were packed with no cap: a cap is a budget, and no part of it. */
export function localTopology(waves: readonly string[][]): LocalTopology {
  if (waves.every((wave) => wave.length === 1)) return "sequential";
  return waves.length === 1 ? "parallel" : "hybrid";
}

function waveNumbers(waves: Edges): number[] {
  const numbers = waves.flat();
  for (const [number, wave] of waves.entries()) for (const place of wave) numbers[place] = number;
  return numbers;
}

/** Fills each wave with the most urgent steps that are ready. */
function schedule(before: Edges, after: Edges, urgency: number[], solitary: boolean[], cap: number): number[][] {
  const pending = before.map((places) => places.length);
  const precedes = (a: number, b: number): boolean => ((urgency[a] ?? 0) - (urgency[b] ?? 0) || b - a) > 0;
  const ready = new Heap(precedes);
  const readyAlone = new Heap(precedes);
  const release = (place: number): void => (solitary[place] ? readyAlone : ready).push(place);
  for (const [place, count] of pending.entries()) if (count === 0) release(place);

  const waves: number[][] = [];
  while (ready.size + readyAlone.size > 0) {
    // A lone step costs a wave whenever it runs, and running it first frees its followers soonest.
    const wave = readyAlone.size > 0 ? readyAlone.take(1) : ready.take(cap);
    for (const place of wave) {
      for (const next of after[place] ?? []) {
        pending[next] = (pending[next] ?? 0) - 1;
        if (pending[next] === 0) release(next);
      }
    }
    waves.push(wave);
  }
  return waves;
}

class Heap {
  private readonly items: number[] = [];

  constructor(private readonly precedes: (a: number, b: number) => boolean) {}

  get size(): number {
    return this.items.length;
  }

  push(item: number): void {
    let at = this.size;
    for (; at > 0 && this.precedes(item, this.item((at - 1) >> 1)); at = (at - 1) >> 1) {
      this.items[at] = this.item((at - 1) >> 1);
    }
    this.items[at] = item;
  }

  /** Removes the first `count` items, and returns them in no order. */
  take(count: number): number[] {
    return count >= this.size ? this.items.splice(0) : Array.from({ length: count }, () => this.pop());
  }

  private pop(): number {
    const first = this.item(0);
    const last = this.items.pop() as number;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && this.precedes(this.item(child + 1), this.item(child))) child++;
      if (!this.precedes(this.item(child), last)) break;
      this.items[at] = this.item(child);
      at = child;
    }
    this.items[at] = last;
    return first;
  }

  private item(at: number): number {
    return this.items[at] as number;
  }
}
