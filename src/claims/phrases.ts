/** Cuts a line at its punctuation into phrases, and leaves out those that ask. */

import type { Line } from "./prose.js";

export interface Phrase {
  written: string;
  /** Lower-case words with single spaces between them: what the patterns of a language are matched against. */
  words: string;
  /** A `stop` ends the reach of a condition or a report. A `colon` and a `comma` do not. */
  end: "stop" | "colon" | "comma";
}

const MARK = /(?<![.!?])[.!?]+(?=[\s*_)]|$)|[?。！？;；—|]|\s[-–]\s|[:,](?!\d)|[：，、()（）]/g;
const QUESTION = /[?？]/;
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
    if (QUESTION.test(mark)) {
      if (words.length <= LONGEST_TAG && previous?.end === "comma") phrases.pop();
      phrases.push({ written: "", words: "", end: "stop" });
    } else if (words) {
      phrases.push({ written: written.slice(start, index), words, end: endOf(mark) });
    } else if (previous && mark) {
      previous.end = endOf(mark);
    }
    start = index + mark.length;
  };
  for (const { 0: mark, index } of said.matchAll(MARK)) if (index >= start) cut(index, mark);
  cut(said.length, "");
  return phrases;
}

function endOf(mark: string): Phrase["end"] {
  if (/[:：|]/.test(mark)) return "colon";
  return /[,，、()（）]/.test(mark) ? "comma" : "stop";
}

function wordsOf(text: string): string {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("’", "'").replaceAll("ё", "е");
  return (
    plain
      .replace(/[✅✓✔☑]|\[x\]/g, " ✅ ")
      .match(WORD)
      ?.join(" ") ?? ""
  );
}
