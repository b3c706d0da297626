/** Finds the steps that may run together and touch one path. */

import type { Graph } from "../plan/graph.js";
import { NO_PLACES, type Places, union, withPlaces } from "../plan/places.js";
import { reachOf, runningTogether } from "../plan/reach.js";
import { contested } from "./contested.js";
import { type Among, type Holding, Holdings, lastHolder } from "./holdings.js";
import type { Pattern, Probe, Scope } from "./parse.js";
import { foldPath } from "./path.js";
import { type ScopedStep, Witnesses } from "./witnesses.js";

export type { ScopedStep };

export interface Member<S> {
  step: S;
  /** The pattern of its scope that matches the witness. */
  pattern: Pattern;
}

export interface Clash<S> {
  witness: string;
  /** The steps that may write it while another does, parted where all that follow wait for all before, as phases do. */
  groups: Member<S>[][];
}

export interface Clashes<S> {
  clashes: Clash<S>[];
  /** True if every two steps that clash stand together in one of them. False if there were too many to list. */
  complete: boolean;
}

export interface ReadClash<S> {
  witness: string;
  reader: Member<S>;
  writers: Member<S>[];
}

export interface ClashOptions {
  probe?: Pick<Probe, "files">;
}

interface ReadOptions<S> extends ClashOptions {
  /** Stand in for the steps' own scopes, so that one graph can answer several questions. */
  readsOf?: (step: S) => Scope | undefined;
  writesOf?: (step: S) => Scope | undefined;
  /** How many readers are told of up to eight writers. The others are told of one, which is far less work. */
  detailed?: number;
}

// 10,000 steps can share 50 million paths. These bounds keep the list, and the time, linear.
const MAX_FURTHER_CLASHES = 5000;
const MAX_FURTHER_MEMBERS = 100_000;
const MAX_WRITERS_PER_READER = 8;

/** One clash for each shared path. A file that a scope names outright always gets its own. */
export function findClashes<S extends ScopedStep>(graph: Graph<S>, { probe }: ClashOptions = {}): Clashes<S> {
  const holdings = new Holdings(contested(graph.order.map(({ writeScope }) => writeScope)));
  const witnesses = new Witnesses(graph, probe);
  const reach = reachOf(graph);
  const clashes: Clash<S>[] = [];
  const listed = new Set<string>();
  /** For each place and each of its patterns, the steps that it has been listed with. */
  const partners = new Map<number, Map<Pattern, Places>>();
  let membersLeft = MAX_FURTHER_MEMBERS + 2 * holdings.byPlace.flat().length;
  let furtherLeft = MAX_FURTHER_CLASHES;
  let complete = true;

  function list(witness: string): void {
    const path = foldPath(witness);
    if (listed.has(path.join("/"))) return;
    listed.add(path.join("/"));
    if (membersLeft < 0) {
      complete = false;
      return;
    }
    const holders = holdings.holdersOf(path);
    const groups = runningTogether(graph, [...holders.keys()]);
    clashes.push({ witness, groups: groups.map((group) => group.map((place) => memberAt(graph, place, holders))) });
    for (const group of groups) {
      const together = withPlaces(NO_PLACES, group);
      membersLeft -= group.length;
      for (const place of group) {
        const byPattern = partners.get(place) ?? new Map<Pattern, Places>();
        const pattern = holders.get(place) as Pattern;
        partners.set(place, byPattern.set(pattern, union(byPattern.get(pattern) ?? NO_PLACES, together)));
      }
    }
  }

  function listNamedFile(place: number, file: Holding): void {
    if (listed.has(file.outline.literal as string)) return;
    for (const rival of holdings.near(file, runningBeside(graph, place))) {
      const witness = witnesses.between(file, rival);
      if (witness === undefined) continue;
      list(witness);
      return;
    }
  }

  function listWithEarlier(place: number, holding: Holding): void {
    const pattern = holding.holders.get(place) as Pattern;
    const skipped = (): Places => union(reach.ancestors(place), partners.get(place)?.get(pattern) ?? NO_PLACES);
    for (const rival of holdings.near(holding, { skipped, end: place })) {
      const witness = witnesses.between(holding, rival);
      if (witness === undefined || (complete && listed.has(foldPath(witness).join("/")))) continue;
      if (partners.has(place) && furtherLeft-- <= 0) complete = false;
      else list(witness);
      if (!complete) return;
    }
  }

  // Named files go first, since one of them often stands for a clash between wildcards too.
  for (const named of [true, false]) {
    for (const [place, held] of holdings.byPlace.entries()) {
      for (const holding of held) {
        if (named === (holding.outline.literal !== undefined))
          (named ? listNamedFile : listWithEarlier)(place, holding);
      }
    }
  }
  return { clashes, complete };
}

/** All other steps, but those that the one at `place` waits for and those that wait for it. */
function runningBeside(graph: Graph, place: number): Among {
  const reach = reachOf(graph);
  let skipped: Places | undefined;
  return {
    skipped: () => (skipped ??= withPlaces(union(reach.ancestors(place), reach.descendants(place)), [place])),
    end: graph.order.length,
  };
}

function memberAt<S extends ScopedStep>(graph: Graph<S>, place: number, holders: Holding["holders"]): Member<S> {
  return { step: graph.order[place] as S, pattern: holders.get(place) as Pattern };
}

/** For each step, the paths that it reads while others may write them, with some of those writers. */
export function findReadClashes<S extends ScopedStep>(
  graph: Graph<S>,
  {
    probe,
    detailed = 0,
    readsOf = (step) => step.readScope,
    writesOf = (step) => step.writeScope,
  }: ReadOptions<S> = {},
): ReadClash<S>[] {
  const readScopes = graph.order.map(readsOf);
  if (!readScopes.some((scope) => scope?.include.length)) return [];
  const reads = new Holdings(readScopes);
  const writes = new Holdings(graph.order.map(writesOf));
  const witnesses = new Witnesses(graph, probe);
  let readers = 0;

  return reads.byPlace.flatMap((held, place) => {
    if (held.length === 0) return [];
    let skipped = runningBeside(graph, place).skipped();
    const among: Among = { skipped: () => skipped, end: graph.order.length };
    const found = new Map<string, ReadClash<S>>();
    let writersLeft = readers < detailed ? MAX_WRITERS_PER_READER : 1;
    for (const read of held) {
      if (writersLeft === 0) break;
      const reader = memberAt(graph, place, read.holders);
      for (const written of writes.near(read, among)) {
        const witness = witnesses.between(read, written);
        if (witness === undefined) continue;
        const clash = found.get(witness) ?? { witness, reader, writers: [] };
        found.set(witness, clash);
        for (let at = lastHolder(written, among); at >= 0 && writersLeft > 0; at = lastHolder(written, among)) {
          clash.writers.unshift(memberAt(graph, at, written.holders));
          skipped = withPlaces(skipped, [at]);
          writersLeft--;
        }
        if (writersLeft === 0) break;
      }
    }
    if (found.size > 0) readers++;
    return [...found.values()];
  });
}
