/** Cuts a line at its punctuation into phrases, and marks those that ask. */

import type { Line } from "./prose.js";

interface Phrase {
  written: string;
  /** Lower-case words with single spaces between them: what the patterns of a language are matched against. */
  words: string;
  /** A condition or a report reaches past a `colon` and a `comma`, and no further. */
  end: "stop" | "question" | "colon" | "comma";
}

/** The commas of a number, and of a tally such as "3 passed, 7 failed", cut nothing. */
const MARK = /(?<![.!?])[.!?]+(?=[\s*_)]|$)|[?。！？;；—|]|\s[-–]\s|(?!(?<=\d \w{1,10}), \d)[:,](?!\d)|[：，、()（）]/g;
const LETTER = "a-z0-9%¤✅\u00c0-\u1fff\u3005\u3040-\ud7ff";
/** Joined words stay one word, so that `src/done.ts` and `is_verified` hold no cue. */
const WORD = new RegExp(`[${LETTER}]+(?:['./_-][${LETTER}]+)*`, "g");
const BULLET = /^\s*(?:[-*+•]|\d+[.)]|#+)\s+/;
/** "…, right?" makes a question of what went before. "…, shall I merge?" does not. */
const LONGEST_TAG = 8;

export function isListItem({ written }: Line): boolean {
  return BULLET.test(written) && !isHeading(written);
}

export function isHeading(written: string): boolean {
  return /^\s*(?:#|\*\*[^*]+\*\*\s*$)/.test(written);
}

export function phrasesOf({ written, said }: Line): Phrase[] {
  const phrases: Phrase[] = [];
  let start = BULLET.exec(said)?.[0].length ?? 0;
  const cut = (index: number, mark: string): void => {
    const words = wordsOf(said.slice(start, index));
    const previous = phrases.at(-1);
    const end = endOf(mark);
    const isTag = end === "question" && words.length <= LONGEST_TAG && previous?.end === "comma";
    if (words && !isTag) phrases.push({ written: written.slice(start, index), words, end });
    else if (previous && mark && previous.end !== "question") previous.end = end;
    start = index + mark.length;
  };
  for (const { 0: mark, index } of said.matchAll(MARK)) if (index >= start) cut(index, mark);
  cut(said.length, "");
  return phrases;
}

function endOf(mark: string): Phrase["end"] {
  if (/[?？]/.test(mark)) return "question";
  if (/[:：|]/.test(mark)) return "colon";
  return /[,，、()（）]/.test(mark) ? "comma" : "stop";
}

function wordsOf(text: string): string {
  // Normalising sorts each run of combining marks in quadratic time, so a long text goes in pieces.
  const normal = text.replace(/.{1,500}/gs, (piece) => piece.normalize("NFKC"));
  const plain = normal.toLowerCase().replaceAll("’", "'").replaceAll("ё", "е");
  const words = plain.replace(/[✅✓✔☑]|\[x\]/g, " ✅ ").match(WORD);
  return words?.join(" ") ?? "";
}
