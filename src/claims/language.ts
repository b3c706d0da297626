/** Turns the words of a language, kept in `languages/`, into patterns when a text first needs them. */

import de from "./languages/de.json" with { type: "json" };
import en from "./languages/en.json" with { type: "json" };
import es from "./languages/es.json" with { type: "json" };
import fr from "./languages/fr.json" with { type: "json" };
import ja from "./languages/ja.json" with { type: "json" };
import ko from "./languages/ko.json" with { type: "json" };
import pt from "./languages/pt.json" with { type: "json" };
import ru from "./languages/ru.json" with { type: "json" };
import zh from "./languages/zh.json" with { type: "json" };

/** The parts that words play. Each is a list of patterns. */
interface Roles<T> {
  /** Starts a new statement, out of reach of what went before: "but", "so". */
  turns: T;
  /** Starts a new clause of the same statement: "and". */
  joins: T;
  /** Says that work is done, right or passing. */
  completion: T;
  /** Says that something ran. It is a claim only where the statement names the engine. */
  ran: T;
  /** Names AdaptOrch or its run. */
  engine: T;
  /** Speaks again of an engine that the line has named: "it ran". */
  pronoun: T;
  /** What AdaptOrch may be said to do, or to have been spared: "recommended", "skipped". */
  advice: T;
  /** An execution claim with no need of a name: "the loop ran by itself". */
  execution: T;
  /** Puts the rest of the statement, and a list that it leads into, in doubt: "if", "make sure", "the log says". */
  frames: T;
  /** Cancels a cue that follows in its clause. `$` is the start of the cue. */
  before: T;
  /** Cancels a cue that went before in its clause. `^` is the end of the cue. */
  after: T;
}

/**
 * A pattern is a regular expression in which `<name>` stands for that list, `…` for the rest of a word, and `~` for
 * up to four words (twelve characters where words are not spaced), none of them in the list `not`. Repeat a list
 * with `{0,4}`: V8 unrolls smaller counts, which makes a pattern several times slower to compile.
 */
interface Words extends Roles<string[]> {
  /** Found in any text in which the language could make a claim. */
  sign: string;
  /** Found in a neighbour's text that `sign` would take for this language. */
  rival?: string;
  /** Whether a pattern must match whole words. */
  spaced: boolean;
  lists: Record<string, string>;
}

type Role = keyof Roles<unknown>;

export interface Language {
  has: (role: Role, words: string) => boolean;
  /** The first match that starts at or after `from`. */
  find: (role: Role, words: string, from?: number) => RegExpExecArray | null;
  split: (role: Role, words: string) => string[];
}

/** V8 compiles straight to machine code for a text this long, several times faster than to its bytecode. */
const LONG_TEXT = 1001;

const LANGUAGES = [en, ko, zh, ja, es, de, fr, pt, ru].map((words: Words) => ({
  sign: new RegExp(words.sign),
  rival: words.rival === undefined ? undefined : new RegExp(words.rival),
  language: lazily(words),
}));

/** The languages that these words could be in. Agents mix them, so there may be several. */
export function languagesOf(words: string): Language[] {
  return LANGUAGES.filter(({ sign, rival }) => sign.test(words) && !rival?.test(words)).map(({ language }) => language);
}

function lazily(vocabulary: Words): Language {
  const patterns: Partial<Roles<RegExp>> = {};
  const patternFor = (role: Role, words: string): RegExp => {
    if (!patterns[role]) {
      patterns[role] = compile(vocabulary[role], vocabulary);
      patterns[role].test(words.padEnd(LONG_TEXT));
    }
    return patterns[role];
  };
  const find: Language["find"] = (role, words, from = 0) => {
    const pattern = patternFor(role, words);
    pattern.lastIndex = from;
    return pattern.exec(words);
  };
  return {
    find,
    has: (role, words) => find(role, words) !== null,
    split: (role, words) => words.split(patternFor(role, words)),
  };
}

function compile(patterns: string[], { lists, spaced }: Words): RegExp {
  const expand = (pattern: string): string =>
    pattern.replace(/<(\w+)>/g, (_, name: string) => `(${expand(`${lists[name]}`)})`);
  const gaps = spaced ? { mark: "~ ", span: "((?!<not> )[^ ]+ ){0,4}?" } : { mark: "~", span: "((?!<not>).){0,12}?" };
  const source = expand(patterns.join("|").replaceAll(gaps.mark, gaps.span))
    .replaceAll("…", "[^ ]{0,12}")
    .replace(/\((?!\?)/g, "(?:");
  // No `u` or `i` flag: either makes a large pattern several times slower to compile.
  return new RegExp(spaced ? `(?<![^ ])(?:${source})(?![^ ])` : source, "g");
}
