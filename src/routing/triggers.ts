/** Finds the triggers that a task sets off: keywords, regexes, extensions and paths. */

import { markExcluded, REQUEST_LENGTH } from "./negation.js";
import { findPhrases } from "./phrases.js";
import { correctSpelling } from "./spelling.js";
import { CLAUSE, fold, keysOf, normalise, readWords, type Speller, type Word } from "./words.js";

export type TriggerKind = "keyword" | "regex" | "extension" | "path";

export interface RouteInput {
  task_text: string;
  /** Files, folders or globs that the task concerns. */
  path_hints?: readonly string[];
  /** Labels from whoever hands the task on, such as a lane's role. They are read as words. */
  upstream_tags?: readonly string[];
}

/** The triggers of all domains, each with a value of the caller's choice. */
export interface TriggerTable<Value> {
  /** Takes the `triggerKeys` of a trigger, joined by spaces; null for the mere beginning of a phrase. */
  get(key: string): Value | null | undefined;
  regexes: readonly { source: string; find(text: string): Iterable<RegExpExecArray>; value: Value }[];
  /** Whether a typo may be mended into this word. */
  isSpelling(word: string): boolean;
}

export interface Match<Value> {
  kind: TriggerKind;
  /** As the task spells it. */
  text: string;
  value: Value;
  /** The share of the trigger's weight that counts here: none if the task excludes it. */
  share: number;
  /** Set if it stands far from both ends of a long text, where pasted logs are. */
  buried: boolean;
}

const PREFIXES = { keyword: "", extension: ".", path: "/" };
const TYPO_SHARE = 0.8;
const WORD_IN_PATH_SHARE = 0.5;
const MOST_CORRECTIONS = 100;
const PATH_IN_TEXT = /(?<![\w./\\*@:-])[\w*@:-]{0,200}[./\\][\w./\\*@-]{0,200}\w/g;

/** The words that a trigger is filed under; none if it holds no word. */
export function triggerKeys(kind: keyof typeof PREFIXES, term: string): string[] {
  const keys = kind === "extension" ? [fold(term).replace(/^\*?\.?/, "")] : keysOf(term);
  return keys.some((key) => key !== "" && key !== CLAUSE) ? keys.map((key) => PREFIXES[kind] + key) : [];
}

/** Each trigger counts once, where it counts most, so that repeating a word proves nothing. */
export function findTriggers<Value>(input: RouteInput, triggers: TriggerTable<Value>): Match<Value>[] {
  const matches = new Map<string, Match<Value>>();
  const rank = ({ share, buried }: Match<Value>): number => (buried ? share / 4 : share);
  const keep = (key: string, match: Match<Value>): void => {
    const known = matches.get(key);
    if (!known || rank(match) > rank(known)) matches.set(key, match);
  };
  const speller = spellerOf(triggers);
  const hints = (input.path_hints ?? []).filter((hint) => !hint.startsWith("!")).map(normalise);
  const sources = [
    { text: normalise(input.task_text), share: 1 },
    { text: normalise((input.upstream_tags ?? []).join("\n")), share: 1 },
    { text: hints.join("\n"), share: WORD_IN_PATH_SHARE },
  ];
  for (const { text, share } of sources) {
    if (text === "") continue;
    const words = readWords(text, speller);
    const excluded = markExcluded(words, text.length);
    const place = (offset: number, part: number): Place => ({
      share: excluded[offset] ? 0 : part,
      buried: offset > REQUEST_LENGTH && offset < text.length - REQUEST_LENGTH,
    });
    for (const { phrase, value, first, last } of findPhrases(words, triggers.get)) {
      const span = words.slice(first, last + 1).filter(({ key }) => key !== CLAUSE);
      const part = span.some(({ corrected }) => corrected) ? share * TYPO_SHARE : share;
      keep(phrase, { kind: "keyword", text: spelt(text, span), value, ...place(span.at(-1)?.start ?? 0, part) });
    }
    if (share < 1) continue;
    for (const { source, find, value } of triggers.regexes) {
      for (const { 0: found, index } of find(text)) {
        keep(`(${source})`, { kind: "regex", text: found, value, ...place(index + found.length - 1, 1) });
      }
    }
    for (const { 0: path, index } of text.matchAll(PATH_IN_TEXT)) {
      const where = place(index + path.length - 1, 1);
      // The paths of a pasted log are those of every library on the stack.
      if (!where.buried && !path.includes("://")) matchPath(path, where, triggers, keep);
    }
  }
  for (const hint of hints) matchPath(hint, { share: 1, buried: false }, triggers, keep);
  return [...matches.values()];
}

type Place = Pick<Match<unknown>, "share" | "buried">;

function matchPath<Value>(
  path: string,
  place: Place,
  triggers: TriggerTable<Value>,
  keep: (key: string, match: Match<Value>) => void,
): void {
  // `a.test.ts` ends in both `.ts` and `.test.ts`.
  const endings = fold(path).split(".").slice(1).slice(-3);
  endings.forEach((_, from) => {
    const extension = `.${endings.slice(from).join(".")}`;
    const value = triggers.get(extension);
    if (value) keep(extension, { kind: "extension", text: extension, value, ...place });
  });
  const words = readWords(path).map((word) => ({ ...word, key: PREFIXES.path + word.key }));
  for (const { phrase, value, first, last } of findPhrases(words, triggers.get)) {
    keep(phrase, { kind: "path", text: spelt(path, words.slice(first, last + 1)), value, ...place });
  }
}

function spelt(text: string, words: readonly Word[]): string {
  return text.slice(words[0]?.start, words.at(-1)?.end);
}

function spellerOf({ get, isSpelling }: TriggerTable<unknown>): Speller {
  let attempts = 0;
  return {
    knows: (key) => get(key) !== undefined,
    correct: (word) => (attempts++ < MOST_CORRECTIONS ? correctSpelling(word, isSpelling) : undefined),
  };
}
