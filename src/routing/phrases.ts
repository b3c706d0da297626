/** Finds known phrases in one pass over the words, at a cost that does not depend on how many are known. */

import { CLAUSE, keysOf, splitList, type Word } from "./words.js";

/** A phrase is its words' keys, joined by spaces. Each beginning of one is known too, with the value null. */
export type Phrases<Value> = (phrase: string) => Value | null | undefined;

export interface Found<Value> {
  phrase: string;
  value: Value;
  /** The positions of its first and last word. */
  first: number;
  last: number;
}

export function addPhrase<Value>(table: Map<string, Value | null>, keys: readonly string[], value: Value): void {
  for (let length = 1; length < keys.length; length++) {
    const beginning = keys.slice(0, length).join(" ");
    if (!table.has(beginning)) table.set(beginning, null);
  }
  table.set(keys.join(" "), value);
}

/** Each term of a comma-separated list stands for the name of its list. A script's terms are read when it is first met. */
export function phrasesOf<Name extends string>(lists: Record<Name, string>): Phrases<Name> {
  const table = new Map<string, Name | null>();
  const read = new Set<boolean>();
  return (phrase) => {
    const isLatin = startsInLatin(phrase);
    if (!read.has(isLatin)) {
      read.add(isLatin);
      for (const name in lists) {
        for (const term of splitList(lists[name]))
          if (startsInLatin(term) === isLatin) addPhrase(table, keysOf(term), name);
      }
    }
    return table.get(phrase);
  };
}

function startsInLatin(text: string): boolean {
  return text < "\u0370";
}

/** "React Native" hides the "React" inside it. A phrase that opens a clause hides nothing. */
export function findPhrases<Value>(words: readonly Word[], phrases: Phrases<Value>): Found<Value>[] {
  const found: Found<Value>[] = [];
  let covered = -1;
  words.forEach(({ key }, first) => {
    let longest: Found<Value> | undefined;
    for (let phrase = key, last = first; last < words.length; phrase += ` ${words[++last]?.key}`) {
      const value = phrases(phrase);
      if (value === undefined) break;
      if (value !== null) longest = { phrase, value, first, last };
    }
    if (!longest || longest.last <= covered) return;
    if (key !== CLAUSE) covered = longest.last;
    found.push(longest);
  });
  return found;
}
