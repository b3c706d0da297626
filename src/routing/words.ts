/** Cuts text in any language into words, each under one key for all its forms. */

import { stemmer } from "stemmer";
import language from "./language.json" with { type: "json" };

/** The key of the word that stands for the start of a clause. */
export const CLAUSE = "^";

export interface Word {
  key: string;
  start: number;
  end: number;
  /** Set if the key is that of a word that this one seems to misspell. */
  corrected?: boolean;
}

/** What a reader knows of words, so that it can take `UserController` apart and mend `kuberentes`. */
export interface Speller {
  knows(key: string): boolean;
  correct(word: string): string | undefined;
}

// Korean, Chinese and Japanese join their words, so each character counts as one and a term is a phrase.
const SYLLABLES = "\\u3041-\\u30ff\\u3400-\\u9fff\\uac00-\\ud7a3";
const LETTERS = "a-zA-Z0-9\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff";
const TOKEN = new RegExp(
  `[${LETTERS}]{1,64}|[${SYLLABLES}]|([\\n。、—–()]|[.,;:!?](?!\\S)|[,;!?](?=[${SYLLABLES}])| - )`,
  "g",
);
const SYLLABLE = new RegExp(`^[${SYLLABLES}]`);
const CAMEL_PART = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const FILLERS = new Set(splitList(language.fillers));
const CONJUNCTIONS = new Set(splitList(language.conjunctions));
/** The Porter stemmer would give each of these the stem of an unrelated word. */
const UNSTEMMED = new Set(splitList(language.unstemmed));
const RUSSIAN_ENDING = /(?:ами|ями|ого|ов|ев|ам|ах|ях|ом|ем|[аеиоуыьюяэ]{1,2})$/;
const LONGEST_RUSSIAN_STEM = 7;

export function splitList(list: string): string[] {
  return list.split(",").map((item) => item.trim());
}

export function isSyllable(key: string): boolean {
  return SYLLABLE.test(key);
}

/** One form for full-width and decomposed letters. Piles of accents, which take quadratic time, are dropped. */
export function normalise(text: string): string {
  return (text.length > 1000 ? text.replace(/[\p{M}\uff9e\uff9f]{16,1000}/gu, "") : text).normalize("NFKC");
}

/** Lower case and no accents, since people often leave both out. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  return /^\w*$/.test(lower) || isSyllable(lower) ? lower : lower.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

function stem(word: string): string {
  if (/^[а-я]/.test(word))
    return (word.length > 3 ? word.replace(RUSSIAN_ENDING, "") : word).slice(0, LONGEST_RUSSIAN_STEM);
  if (word.length < 4) return word;
  const kept = [word, word.replace(/s$/, "")].find((form) => UNSTEMMED.has(form));
  return kept ? `${kept}_` : stemmer(word);
}

/** The words of `text`, without articles, and with a `CLAUSE` before each clause. */
export function readWords(text: string, speller?: Speller): Word[] {
  const words: Word[] = [{ key: CLAUSE, start: 0, end: 0 }];
  const seen = new Map<string, Word[]>();
  for (const { 0: token, 1: punctuation, index } of text.matchAll(TOKEN)) {
    let parts = seen.get(token);
    if (!parts) {
      parts = punctuation ? [{ key: CLAUSE, start: 0, end: token.length }] : readToken(token, speller);
      seen.set(token, parts);
    }
    for (const { key, start, end, corrected } of parts) {
      if (key === CLAUSE && words.at(-1)?.key === CLAUSE) continue;
      words.push({ key, start: index + start, end: index + end, corrected });
    }
  }
  return words;
}

function readToken(token: string, speller: Speller | undefined): Word[] {
  const word = fold(token);
  if (FILLERS.has(word)) return [];
  const whole = { key: CONJUNCTIONS.has(word) ? CLAUSE : stem(word), start: 0, end: token.length };
  if (!speller || whole.key === CLAUSE || speller.knows(whole.key)) return [whole];
  if (/[a-z][A-Z]|[A-Z]{2}[a-z]{2}/.test(token)) {
    return Array.from(token.matchAll(CAMEL_PART), ({ 0: part, index }) => ({
      key: stem(fold(part)),
      start: index,
      end: index + part.length,
    }));
  }
  const meant = speller.correct(word);
  return [meant ? { ...whole, key: stem(meant), corrected: true } : whole];
}

/** The keys of a term as a profile writes it. A leading `^` ties it to the start of a clause. */
export function keysOf(term: string): string[] {
  const keys = readWords(normalise(term)).map(({ key }) => key);
  return term.startsWith(CLAUSE) ? keys : keys.slice(1);
}
