/** What waits for what: the order of a plan's steps, its unknown ids and its cycles. */

export interface Waiting {
  id: string;
  after: readonly string[];
}

/** A step is named here by its place in `order`. Unknown ids, and the waits that close a cycle, are left out. */
export interface Graph<S extends Waiting = Waiting> {
  /** The plan's own order, but with each step behind those that it waits for. */
  order: S[];
  places: Map<string, number>;
  /** For each place, the earlier places that it waits for directly. The steps of a phase share one list. */
  waits: (readonly number[])[];
  /** For each place, where the step stands in the plan. */
  written: number[];
  unknown: { step: S; id: string }[];
  /** Cycles that share no step. In each, a step waits for the next and the last for the first. */
  cycles: S[][];
}

interface Visit<S> {
  step: S;
  index: number;
  nextWait: number;
  /** The depth of the nearest visit, at or below this one, that lies on a reported cycle. */
  cycleDepth: number;
}

/** Ids must be unique. */
export function buildGraph<S extends Waiting>(steps: readonly S[]): Graph<S> {
  const graph: Graph<S> = { order: [], places: new Map(), waits: [], written: [], unknown: [], cycles: [] };
  const indexes = new Map<string, number>();
  for (const [index, { id }] of steps.entries()) indexes.set(id, index);
  const trail: Visit<S>[] = [];
  const depths = new Map<string, number>();

  function enter(index: number): void {
    const step = steps[index] as S;
    depths.set(step.id, trail.length);
    trail.push({ step, index, nextWait: 0, cycleDepth: trail.at(-1)?.cycleDepth ?? -1 });
  }

  function follow(visit: Visit<S>, id: string): void {
    if (graph.places.has(id)) return;
    const index = indexes.get(id);
    const depth = depths.get(id);
    if (index === undefined) graph.unknown.push({ step: visit.step, id });
    else if (depth === undefined) enter(index);
    else if (depth > visit.cycleDepth) {
      const cycle = trail.slice(depth);
      for (const [offset, member] of cycle.entries()) member.cycleDepth = depth + offset;
      graph.cycles.push(cycle.map(({ step }) => step));
    }
  }

  for (const [index, { id }] of steps.entries()) {
    if (!graph.places.has(id)) enter(index);
    for (let visit = trail.at(-1); visit; visit = trail.at(-1)) {
      const awaited = visit.step.after[visit.nextWait++];
      if (awaited !== undefined) follow(visit, awaited);
      else append(graph, trail.pop() as Visit<S>);
    }
  }
  return graph;
}

function append<S extends Waiting>(graph: Graph<S>, { step, index }: Visit<S>): void {
  const waits: number[] = [];
  for (const id of step.after) {
    const place = graph.places.get(id);
    if (place !== undefined) waits.push(place);
  }
  const previous = graph.waits.at(-1);
  const repeats = previous?.length === waits.length && previous.every((place, at) => place === waits[at]);
  graph.waits.push(repeats ? previous : waits);
  graph.places.set(step.id, graph.order.length);
  graph.order.push(step);
  graph.written.push(index);
}

/** For each place, the later places that wait for it directly. */
export function followers({ waits }: Graph): number[][] {
  const lists = waits.map((): number[] => []);
  for (const [place, awaited] of waits.entries()) for (const earlier of awaited) lists[earlier]?.push(place);
  return lists;
}

/** `a -> b -> a`, where an arrow reads "waits for". */
export function formatCycle(cycle: readonly Waiting[]): string {
  return [...cycle, ...cycle.slice(0, 1)].map(({ id }) => id).join(" -> ");
}
