/** Finds cue words in lower-case text: whole words in scripts that have spaces, and any run of characters in the others. */

import { addTo } from "../../plan/lists.js";

const LETTER = /[\w\u00c0-\u1fff-]/;
const WORD_START = /[\w\u00c0-\u1fff-]+|[\u3000-\ud7af]/g;

interface Cue {
  cue: string;
  index: number;
}

/** The source of a regular expression, for a short list that is part of a larger pattern. */
export function anyOf(phrases: readonly string[]): string {
  const sorted = phrases.toSorted((a, b) => b.length - a.length).map((phrase) => phrase.replaceAll(".", "\\."));
  const spaced = `(?<!${LETTER.source})(?:${sorted.filter(isSpaced).join("|")})(?!${LETTER.source})`;
  return `(?:${[spaced, ...sorted.filter((phrase) => !isSpaced(phrase))].join("|")})`;
}

/** Looks cues up by their first word: compiling long lists into patterns takes longer than reading a plan. */
export function cueFinder(phrases: readonly string[]): (text: string) => Cue[] {
  const byStart = new Map<string, string[]>();
  for (const phrase of phrases)
    addTo(byStart, isSpaced(phrase) ? (phrase.split(/[ .']/, 1)[0] ?? "") : phrase.charAt(0), phrase);
  return (text) => {
    const found: Cue[] = [];
    for (const { 0: start, index } of text.matchAll(WORD_START)) {
      for (const cue of byStart.get(start) ?? []) {
        if (text.startsWith(cue, index) && !(isSpaced(cue) && LETTER.test(text.charAt(index + cue.length))))
          found.push({ cue, index });
      }
    }
    return found;
  };
}

/** Tests whether a text ends in one of the cues. */
export function endsInOneOf(phrases: readonly string[]): (text: string) => boolean {
  const cues = new Set(phrases);
  const longest = Math.max(...phrases.map(({ length }) => length));
  return (text) => {
    for (let at = Math.max(text.length - longest, 0); at < text.length; at++) {
      const cue = text.slice(at);
      if (cues.has(cue) && !(isSpaced(cue) && LETTER.test(text.charAt(at - 1)))) return true;
    }
    return false;
  };
}

function isSpaced(phrase: string): boolean {
  return phrase < "\u2000";
}
