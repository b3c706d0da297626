/** The word lists of `words.json`, as sets and as patterns. */

import WORDS from "./words.json" with { type: "json" };

export function wordList(name: keyof typeof WORDS): string[] {
  return WORDS[name].flatMap((line) => line.split(" "));
}

/** Matches any word of the list, the longest first. `api_key` also stands for `api key`, `api-key` and `apikey`. */
export function anyName(name: keyof typeof WORDS): string {
  return wordList(name)
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll("_", "[ _.-]?");
}
