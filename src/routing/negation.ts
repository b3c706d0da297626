/** Marks the parts of a task that name what it is not about: "don't touch the API", "the tests are fine". */

import language from "./language.json" with { type: "json" };
import { findPhrases, phrasesOf } from "./phrases.js";
import { CLAUSE, keysOf, normalise, readWords, splitList, type Word } from "./words.js";

/** How many characters at each end of a long text are taken for the request; pasted logs lie between. */
export const REQUEST_LENGTH = 400;
/** How many words a cue excludes at most; backwards if negative. */
const REACHES = { what_follows: 8, next_words: 2, what_precedes: -8, its_subject: -5, nothing: 0 };
const CUES = phrasesOf(language.excludes);
let endings: Set<string> | undefined;

/** One byte for each character of the text, set where it is excluded. */
export function markExcluded(words: readonly Word[], textLength: number): Uint8Array {
  const excluded = new Uint8Array(textLength);
  for (const { value: cue, first, last } of findPhrases(words, CUES)) {
    // "The menu is fine, ..." excludes the menu. "The menu is fine in Chrome" is about it.
    if (cue === "nothing" || (cue === "its_subject" && words[last + 1]?.key !== CLAUSE)) continue;
    const reach = REACHES[cue];
    const beside =
      reach > 0 ? words.slice(last + 1, last + 1 + reach) : words.slice(Math.max(0, first + reach), first).reverse();
    const end = beside.findIndex(({ key }, distance) => key === CLAUSE || (distance > 0 && endsExclusion(key)));
    if (cue === "its_subject" && beside[end]?.key !== CLAUSE) continue;
    for (const word of [...words.slice(first, last + 1), ...(end < 0 ? beside : beside.slice(0, end))]) {
      excluded.fill(1, word.start, word.end);
    }
  }
  return excluded;
}

/** People leave out commas, so the verb of the real request ends an exclusion too. */
function endsExclusion(key: string): boolean {
  endings ??= new Set(splitList(language.ends_an_exclusion).flatMap(keysOf));
  return endings.has(key);
}

/** The words of the request itself, less those that it excludes. */
export function requestWords(text: string): Word[] {
  const isLong = text.length > 2 * REQUEST_LENGTH;
  const request = normalise(isLong ? `${text.slice(0, REQUEST_LENGTH)}\n${text.slice(-REQUEST_LENGTH)}` : text);
  const words = readWords(request);
  const excluded = markExcluded(words, request.length);
  return words.filter(({ key, start }) => key === CLAUSE || !excluded[start]);
}
