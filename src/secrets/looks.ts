/** Tells words, names and numbers that people write from strings that were made to be unguessable. */

import { wordList } from "./words.js";

/** The 300 pairs of letters that most English words of programmers are made of. */
const LETTER_PAIRS = new Set(wordList("letterPairs"));
const ORDINARY = new Set(wordList("ordinary"));
const PRODUCTS = new Set(wordList("products"));
const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const ODDS = { commonPair: 0.8, rarePair: -2.5, stub: -2, number: -1.2, scrambledBelow: -2.5 };

const TECHNICAL = [
  new RegExp(
    `^(?:hmac-?)?(?:${wordList("products").join("|")})[-_ v]?\\d[\\d.]{0,6}(?:[a-z]{0,2}|url)(?:[-+/][a-z]+\\d{0,3}){0,3}$`,
    "i",
  ),
  /^(?:[<>~]?=?v?\d[\d.]{0,8}[-+]?(?:[a-z%]{1,2}|min|bits?|[kmg]ib|fa|password|(?:char|digit|byte|day|hour|minute|second)[a-z]*)|v\d[\d.]*)$/i,
  // Tickets, colours, dates, ranges and versions.
  /^(?:#\d+|#[\da-f]{6}|[A-Z]{2,8}-\d{1,5}|\d{4}-\d\d-\d\d\S*|\d{1,3}(?:[-.:]\d{1,3})+)$/,
  // Files, addresses and code.
  /^[\w./@-]+\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|php|md|json|ya?ml|toml|html|s?css|sql|sh|txt|pem)(?::\S*)?$/,
  /^(?:https?:\/\/|[.~]{0,2}\/[a-z.][\w.-]*(?:\/|$))|^[\w.]+\(\)$/,
];
const CAMEL_CASE = /^[a-z]+(?:[A-Z][a-z]+\d{0,2}){2,}(?:V\d)?$/;
const PLACEHOLDER =
  /^(?:\[redacted\].*|\$\{.*|\$\(.*|\{\{.*|<[a-z_ -]*>?|%\w+%|[*.•…]+|[[{(]?[)}\]]?|process\.env\b.*|os\.(?:environ|getenv)\b.*|true|false|null|nil|none|undefined|string)$/i;

/** Roughly, the log odds that a person wrote this piece of a name rather than a random generator. */
function wordOdds(piece: string): number {
  const letters = piece.toLowerCase();
  if (/^\d/.test(letters)) return ODDS.number;
  if (letters.length < 3) return letters.length === 2 && ORDINARY.has(letters) ? 0 : ODDS.stub;
  if (letters.length > 3 && PRODUCTS.has(letters)) return ODDS.commonPair;
  let odds = 0;
  for (let index = 1; index < letters.length; index++) {
    odds += LETTER_PAIRS.has(letters.slice(index - 1, index + 1)) ? ODDS.commonPair : ODDS.rarePair;
  }
  return odds;
}

/** Letters and digits that do not split into words as `parseUtf8Header` does. */
export function isScrambled(run: string): boolean {
  if (run.length < 4 || /^(?:\d+|[ACGTUN]+)$/.test(run)) return false;
  const pieces = run.slice(0, 256).match(PIECE) ?? [];
  // An abbreviation with a number, such as `HG002`, needs more pieces or more length to count.
  if (pieces.length < 3 && run.length < 10) return false;
  return pieces.reduce((odds, piece) => odds + wordOdds(piece), 0) < ODDS.scrambledBelow;
}

/** A word that describes a password rather than being one: "the password is required". */
export function isOrdinary(word: string): boolean {
  const [head = ""] = word.toLowerCase().split(/[-'/]/);
  if (!/^[\p{L}'/-]+$/u.test(word)) return isTechnical(word) || /^\d{1,3}$|^[^\p{L}\d]{1,3}$/u.test(word);
  return (
    ORDINARY.has(head) ||
    ORDINARY.has(head.replace(/e?s$/, "")) ||
    /.{3}(?:[a-z]ed|[a-z]ing|[^fi]ly|[ai]ble|ive|less|tion)$/.test(head)
  );
}

export function isTechnical(word: string): boolean {
  // Random letters can fall into camel case by chance.
  return TECHNICAL.some((pattern) => pattern.test(word)) || (CAMEL_CASE.test(word) && !isScrambled(word));
}

/** Stands for a value without being one, as `${TOKEN}` and `<password>` do. */
export function isPlaceholder(value: string): boolean {
  return PLACEHOLDER.test(value) || /^\$[A-Z_]+$/.test(value);
}

/** Neither a placeholder nor a word that goes on with the sentence. */
export function isChosen(value: string): boolean {
  const word = bare(value.slice(0, 128));
  return !isPlaceholder(word) && !isOrdinary(word);
}

/** Mixes letters with digits or signs as chosen passwords do, or is scrambled. */
export function looksSecret(word: string): boolean {
  if (word.length < 5 || isPlaceholder(word) || isTechnical(word)) return false;
  if (/^[a-z]+$/i.test(word)) return word.length >= 10 && isScrambled(word);
  return /[A-Za-zА-я]/.test(word) && /\d|[!@#$%^&*+~]\w|\w[@#$%^&]/.test(word);
}

/** A word without the quotes, emphasis and punctuation around it. */
export function bare(word: string): string {
  return word.replace(/^(?:\\?["'`(]|\[(?!redacted)|\*\*)+|(?:\\?["'`),.;:?]|\*\*){1,6}$/g, "");
}
