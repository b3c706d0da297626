/** Finds the globs that may meet a given one, without looking at the others. */

import { addTo } from "../plan/lists.js";
import type { Glob } from "./match.js";
import { answer, mayMeet, type Outline, type Question, questionsOf } from "./outline.js";

export interface Indexed {
  glob: Glob;
  outline: Outline;
}

/** Lists up to this long are read through. */
export const SHORT_LIST = 8;

interface Split<T extends Indexed> {
  byAnswer: Map<number | undefined, GlobIndex<T>>;
  /** The entries that leave the question open. */
  open: GlobIndex<T> | undefined;
}

/**
 * A decision tree that grows where it is asked. A glob puts only the questions that it can answer
 * itself, so `src/a/**` sorts the entries by their first folders and `**` + `/a.ts` by their last name.
 */
export class GlobIndex<T extends Indexed> {
  private splits: Map<Question, Split<T>> | undefined;
  private byText: Map<number, Map<string, T[]>> | undefined;

  constructor(private readonly entries: readonly T[]) {}

  /** Lists that hold every entry which shares a path with `outline`. A long list is the same object each time. */
  candidates(outline: Outline): (readonly T[])[] {
    const found: (readonly T[])[] = [];
    let live: GlobIndex<T>[] = [];
    const reach = (node: GlobIndex<T> | undefined): void => {
      if (!node) return;
      if (node.entries.length > SHORT_LIST) live.push(node);
      else found.push(node.entries.filter((entry) => mayMeet(entry.outline, outline)));
    };
    reach(this);
    for (const question of questionsOf(outline)) {
      if (live.length === 0) break;
      const given = answer(outline, question);
      if (given === undefined) continue;
      const nodes = live;
      live = [];
      for (const node of nodes) {
        const { byAnswer, open } = node.split(question);
        reach(byAnswer.get(given));
        reach(open);
      }
    }
    const { literal } = outline;
    return found.concat(live.flatMap((node) => (literal === undefined ? [node.entries] : node.within(literal))));
  }

  private split(question: Question): Split<T> {
    this.splits ??= new Map();
    let split = this.splits.get(question);
    if (!split) {
      const lists = new Map<number | undefined, T[]>();
      for (const entry of this.entries) addTo(lists, answer(entry.outline, question), entry);
      const byAnswer: Split<T>["byAnswer"] = new Map();
      for (const [given, list] of lists) byAnswer.set(given, lists.size === 1 ? this : new GlobIndex(list));
      split = { byAnswer, open: byAnswer.get(undefined) };
      this.splits.set(question, split);
    }
    return split;
  }

  /** A name between two `**` has no fixed place to ask about, but a path that matches must hold it somewhere. */
  private within(path: string): T[][] {
    this.byText ??= byRarestText(this.entries);
    const text = `/${path}/`;
    const found = new Set<T[]>();
    for (const [length, lists] of this.byText) {
      for (let start = 0; start + length <= text.length; start++) {
        const list = lists.get(text.slice(start, start + length));
        if (list) found.add(list);
      }
    }
    return [...found];
  }
}

/** Files each entry under the run of fixed text that the fewest others share, by that run's length. */
function byRarestText<T extends Indexed>(entries: readonly T[]): Map<number, Map<string, T[]>> {
  const runsOf = ({ glob }: T): string[] => glob.parts.flatMap((part) => `/${part}/`.split(/[*?]+/));
  const runs = entries.map(runsOf);
  const counts = new Map<string, number>();
  for (const run of runs.flat()) counts.set(run, (counts.get(run) ?? 0) + 1);
  const rarer = (a: string, b: string): string =>
    ((counts.get(a) ?? 0) - (counts.get(b) ?? 0) || b.length - a.length) <= 0 ? a : b;
  const byLength = new Map<number, Map<string, T[]>>();
  for (const [at, entry] of entries.entries()) {
    const run = (runs[at] as string[]).reduce(rarer);
    const lists = byLength.get(run.length) ?? new Map<string, T[]>();
    byLength.set(run.length, lists);
    addTo(lists, run, entry);
  }
  return byLength;
}
