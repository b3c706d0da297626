/** Lists the triggers that may get a weight: those of triggers.yaml, and the words of the examples. */

import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import language from "../../src/routing/language.json" with { type: "json" };
import { correctSpelling } from "../../src/routing/spelling.js";
import { triggerKeys } from "../../src/routing/triggers.js";
import { CLAUSE, fold, isSyllable, keysOf, normalise, readWords, splitList } from "../../src/routing/words.js";
import type { Example } from "./examples.js";

/** The points that a listed trigger starts from. The examples move it from there. */
const PRIORS = { decisive: 16, strong: 8, weak: 3.5, extensions: 5, paths: 4, regexes: 5 };
const KINDS = {
  decisive: "keyword",
  strong: "keyword",
  weak: "keyword",
  extensions: "extension",
  paths: "path",
} as const;

type Listed = Partial<Record<keyof typeof KINDS, string>> & { regexes?: string[] };

/** Starting points by domain id. */
export type Priors = Map<string, number>;

export interface Candidates {
  triggers: Map<string, Priors>;
  regexes: Map<string, Priors>;
  /** The words that a typo may be mended into. */
  spellings: Set<string>;
}

export function listCandidates(examples: readonly Example[]): Candidates {
  const file = new URL("../../src/routing/triggers.yaml", import.meta.url);
  const candidates: Candidates = { triggers: new Map(), regexes: new Map(), spellings: new Set() };
  const { triggers, regexes, spellings } = candidates;
  for (const [domain, listed] of Object.entries(load(readFileSync(file, "utf8")) as Record<string, Listed>)) {
    for (const list of Object.keys(KINDS) as (keyof typeof KINDS)[]) {
      for (const term of listed[list] ? splitList(listed[list]) : []) {
        const key = triggerKeys(KINDS[list], term).join(" ");
        const priors: Priors = triggers.get(key) ?? new Map();
        triggers.set(key, priors.set(domain, Math.max(priors.get(domain) ?? 0, PRIORS[list])));
        if (list !== "decisive" && list !== "strong") continue;
        for (const word of fold(term).match(/[a-z]{4,}/g) ?? []) spellings.add(word);
      }
    }
    for (const source of listed.regexes ?? []) regexes.set(source, new Map([[domain, PRIORS.regexes]]));
  }
  for (const key of termsIn(examples, spellings)) if (!triggers.has(key)) triggers.set(key, new Map());
  return candidates;
}

/** Words, words that open a clause, and pairs of Korean, Chinese or Japanese characters. */
function termsIn(examples: readonly Example[], spellings: ReadonlySet<string>): string[] {
  const common = new Set(splitList(language.common).map((word) => keysOf(word).join(" ")));
  const misspelt = new Set<string>();
  const counts = new Map<string, number>();
  for (const { task_text } of examples) {
    const text = normalise(task_text);
    const words = readWords(text);
    const terms = words.map(({ key, start, end }, index) => {
      const next = words[index + 1];
      if (key === CLAUSE) return next && !isSyllable(next.key) && !common.has(next.key) ? `${key} ${next.key}` : "";
      if (isSyllable(key)) return next?.start === end && isSyllable(next.key) ? `${key} ${next.key}` : "";
      if (!counts.has(key) && correctSpelling(fold(text.slice(start, end)), (word) => spellings.has(word)))
        misspelt.add(key);
      return /^\d+$/.test(key) ? "" : key;
    });
    for (const term of new Set(terms)) if (term && !common.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  // A typo is better mended than learnt, and that a word once opened a clause says no more than the word does.
  return [...counts]
    .filter(([term, count]) => count > 1 || !(term.startsWith(CLAUSE) || misspelt.has(term)))
    .map(([term]) => term);
}
