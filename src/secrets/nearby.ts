/** Finds chosen passwords where no grammar ties them to a name, as in "use X as the password". */

import { bare, looksSecret } from "./looks.js";
import type { Span } from "./redact.js";
import { anyName } from "./words.js";

const MENTION = new RegExp(
  `(?<![a-z])(?:${anyName("passwordNames")}|${anyName("keyNames")}|log ?in (?:with|as)|to log ?in)s?(?![a-z])`,
  "i",
);
/** Printable words of 6 to 64 characters. Longer ones show by their shape. */
const WORD = /(?<![!-~])[!-~]{6,64}(?![!-~])/g;
/** Settings, calls, paths, snake-case names and addresses, which other rules judge. */
const CODE = /[=(<]|::|^[\w.-]*\/.*\/|^[a-z\d]+(?:[_-][a-z][a-z\d]*)+$|@[\w-]+\.[a-z]|\.[a-z]+\//;
/** What password rules ask for: both cases, a digit and a sign. Such a word needs no mention. */
const COMPLEX = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?=.*(?:[!#$%^&*]|@(?![\d^~]+\.)))[\w!@#$%^&*]{8,}$/;
const REACH = { before: 80, after: 40 };
const SENTENCE_END = /[\r\n]|\. /;

export function* chosenPasswords(text: string): Iterable<Span> {
  for (const { 0: written, index } of text.matchAll(WORD)) {
    if (!/[\d!@#$%^&*+~]/.test(written)) continue;
    const word = bare(written);
    if (CODE.test(word) || MENTION.test(word.replace(/^\w+\d\W*$/, "")) || !looksSecret(word)) continue;
    const end = index + written.length;
    const before = text
      .slice(Math.max(0, index - REACH.before), index)
      .split(SENTENCE_END)
      .at(-1);
    const after = written.endsWith(".") ? "" : text.slice(end, end + REACH.after).split(SENTENCE_END)[0];
    const start = index + written.indexOf(word);
    if (COMPLEX.test(word) || MENTION.test(`${before} ${after}`)) yield [start, start + word.length];
  }
}
