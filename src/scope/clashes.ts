/** Finds the steps that may run together and touch one path. */

import type { Graph } from "../plan/graph.js";
import { NO_PLACES, type Places, union, withPlaces } from "../plan/places.js";
import { reachOf, runningTogether } from "../plan/reach.js";
import { addTo } from "./glob-index.js";
import { type Among, type Holding, Holdings, lastHolder } from "./holdings.js";
import type { Pattern, Probe } from "./parse.js";
import { foldPath } from "./path.js";
import { evidenceKey, type ScopedStep, Witnesses } from "./witnesses.js";

export type { ScopedStep };

export interface Member<S> {
  step: S;
  /** The pattern of its scope that matches the witness. Undefined where the witness is its evidence file. */
  pattern: Pattern | undefined;
}

export interface Clash<S> {
  kind: "scope" | "evidence";
  witness: string;
  /** Every step that may write the witness while another does, in the graph's order. */
  members: Member<S>[];
  /** The same members, parted where all that follow wait for all before, as the phases of a plan do. */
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

// 10,000 steps can share 50 million paths. These bounds keep the list, and the time, linear.
const MAX_FURTHER_CLASHES = 5000;
const MAX_FURTHER_MEMBERS = 100_000;
const MAX_WRITERS_PER_READER = 8;

/** One clash for each shared path. A file that a scope names outright always gets its own. */
export function findClashes<S extends ScopedStep>(graph: Graph<S>, { probe }: ClashOptions = {}): Clashes<S> {
  const holdings = new Holdings(graph.order.map(({ writeScope }) => writeScope));
  const witnesses = new Witnesses(graph, probe);
  const reach = reachOf(graph);
  const clashes = evidenceClashes(graph);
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
    clashes.push(clashOf("scope", witness, groups, (place) => memberAt(graph, place, holders.get(place))));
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

function evidenceClashes<S extends ScopedStep>(graph: Graph<S>): Clash<S>[] {
  const owners = new Map<string | undefined, number[]>();
  for (const [place, step] of graph.order.entries()) addTo(owners, evidenceKey(step), place);
  owners.delete(undefined);
  return [...owners.values()].flatMap((places) => {
    const groups = runningTogether(graph, places);
    const witness = graph.order[groups[0]?.[0] ?? -1]?.evidence;
    return witness === undefined ? [] : clashOf("evidence", witness, groups, (place) => memberAt(graph, place));
  });
}

function clashOf<S>(
  kind: Clash<S>["kind"],
  witness: string,
  places: number[][],
  member: (place: number) => Member<S>,
): Clash<S> {
  const groups = places.map((group) => group.map(member));
  return { kind, witness, members: groups.flat(), groups };
}

function memberAt<S extends ScopedStep>(graph: Graph<S>, place: number, pattern?: Pattern): Member<S> {
  return { step: graph.order[place] as S, pattern };
}

/** For each step, the paths that it reads while others may write them, with up to eight of those writers. */
export function findReadClashes<S extends ScopedStep>(graph: Graph<S>, { probe }: ClashOptions = {}): ReadClash<S>[] {
  const reads = new Holdings(graph.order.map(({ readScope }) => readScope));
  if (reads.all.length === 0) return [];
  const writes = new Holdings(graph.order.map(({ writeScope }) => writeScope));
  const witnesses = new Witnesses(graph, probe);

  return reads.byPlace.flatMap((held, place) => {
    if (held.length === 0) return [];
    let skipped = runningBeside(graph, place).skipped();
    const among: Among = { skipped: () => skipped, end: graph.order.length };
    const found = new Map<string, ReadClash<S>>();
    let writersLeft = MAX_WRITERS_PER_READER;
    for (const read of held) {
      const reader = memberAt(graph, place, read.holders.get(place));
      for (const written of writes.near(read, among)) {
        if (writersLeft === 0) break;
        const witness = witnesses.between(read, written);
        if (witness === undefined) continue;
        const clash = found.get(witness) ?? { witness, reader, writers: [] };
        found.set(witness, clash);
        for (let at = lastHolder(written, among); at >= 0 && writersLeft > 0; at = lastHolder(written, among)) {
          clash.writers.unshift(memberAt(graph, at, written.holders.get(at)));
          skipped = withPlaces(skipped, [at]);
          writersLeft--;
        }
      }
    }
    return [...found.values()];
  });
}
