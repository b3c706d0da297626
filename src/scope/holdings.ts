/** An index of which steps hold which regions, that can pass over a whole set of steps at once. */

import { lastOutside, NO_PLACES, type Places, union, withPlaces } from "../plan/places.js";
import { GlobIndex, SHORT_LIST } from "./glob-index.js";
import { compileScope } from "./match.js";
import { mayMeet, outlineOf } from "./outline.js";
import { inRegion, type Region } from "./overlap.js";
import type { Pattern, Scope } from "./parse.js";
import type { FoldedPath } from "./path.js";

/** A region, once for all the steps that hold it. */
export interface Holding extends Region {
  /** By rising place, each with the pattern that gives it the region. */
  holders: Map<number, Pattern>;
  places?: Places;
}

/** The steps that a search cares about: those before `end` and outside `skipped`, which may grow meanwhile. */
export interface Among {
  skipped(): Places;
  end: number;
}

interface Halves {
  places: Places;
  earlier: readonly Holding[];
  later: readonly Holding[];
}

export class Holdings {
  readonly all: Holding[];
  /** For each place, what the step holds. */
  readonly byPlace: Holding[][];
  private readonly index: GlobIndex<Holding>;
  private readonly halves = new Map<readonly Holding[], Halves>();

  constructor(scopes: readonly (Scope | undefined)[]) {
    const exclusions = new Map<string, number>();
    const holdings = new Map<string, Holding>();
    this.byPlace = scopes.map((scope, place) => {
      if (!scope) return [];
      const { include, exclude } = compileScope(scope);
      const excluded = exclude.map(({ text }) => text).join("\n");
      if (!exclusions.has(excluded)) exclusions.set(excluded, exclusions.size);
      const held: Holding[] = [];
      for (const glob of include) {
        const key = `${exclusions.get(excluded)} ${glob.text}`;
        const holding = holdings.get(key) ?? { glob, outline: outlineOf(glob), exclude, holders: new Map() };
        if (holding.holders.has(place)) continue;
        holdings.set(key, holding);
        holding.holders.set(place, glob.pattern);
        held.push(holding);
      }
      return held;
    });
    this.all = [...holdings.values()];
    this.index = new GlobIndex(this.all);
  }

  /** The steps that hold `path`, each with its first pattern that matches. */
  holdersOf(path: FoldedPath): Map<number, Pattern> {
    const holders = new Map<number, Pattern>();
    for (const list of this.index.candidates(outlineOf({ parts: path }))) {
      for (const holding of list) {
        if (!inRegion(holding, path)) continue;
        for (const [place, pattern] of holding.holders) {
          if (pattern.index < (holders.get(place)?.index ?? Number.POSITIVE_INFINITY)) holders.set(place, pattern);
        }
      }
    }
    return holders;
  }

  /** The holdings that may meet `region` and have a holder among those steps, the later ones first. */
  *near(region: Region, among: Among): Generator<Holding> {
    const pending = this.index.candidates(region.outline);
    for (let list = pending.pop(); list; list = pending.pop()) {
      if (list.length > SHORT_LIST) {
        const { places, earlier, later } = this.halve(list);
        if (lastOutside(places, among.skipped(), among.end) >= 0) pending.push(earlier, later);
        continue;
      }
      for (let at = list.length - 1; at >= 0; at--) {
        const holding = list[at] as Holding;
        if (holding === region && holding.holders.size === 1) continue;
        const [first = among.end] = holding.holders.keys();
        if (first < among.end && mayMeet(region.outline, holding.outline) && lastHolder(holding, among) >= 0) {
          yield holding;
        }
      }
    }
  }

  private halve(list: readonly Holding[]): Halves {
    let halves = this.halves.get(list);
    if (!halves) {
      const earlier = list.slice(0, list.length >> 1);
      const later = list.slice(list.length >> 1);
      halves = { earlier, later, places: union(this.placesIn(earlier), this.placesIn(later)) };
      this.halves.set(list, halves);
    }
    return halves;
  }

  private placesIn(list: readonly Holding[]): Places {
    if (list.length > SHORT_LIST) return this.halve(list).places;
    return list.reduce((places, { holders }) => withPlaces(places, holders.keys()), NO_PLACES);
  }
}

/** The place of the last of those steps that holds it, or -1. */
export function lastHolder(holding: Holding, among: Among): number {
  holding.places ??= withPlaces(NO_PLACES, holding.holders.keys());
  return lastOutside(holding.places, among.skipped(), among.end);
}
