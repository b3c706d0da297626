/** The table of weighted triggers: the fitted model, with a user's profiles laid over it. */

import { runInNewContext } from "node:vm";
import { refuse } from "../plan/diagnostic.js";
import { hashOf } from "../plan/text.js";
import { BUILT_IN_DOMAINS, type DomainProfile, type Triggers } from "./domains.js";
import { addPhrase } from "./phrases.js";
import { type TriggerTable, triggerKeys } from "./triggers.js";
import { fold } from "./words.js";

/** Points by domain id. */
export type Weights = [domain: string, points: number][];

/**
 * As `model.json` holds it. Parsing every trigger would slow the start by a fifth, so they stay text, on
 * shelves by their hash: `|pod=6:8.2 8:1|...|`. A weight names a built-in domain by its index.
 */
export interface Model {
  shelves: string[];
  regexes: Record<string, string>;
  /** The words that a typo may be mended into. */
  spellings: string;
}

/** Enough for one trigger of a user's to be confident against an ordinary built-in one. */
const USER_WEIGHT = 16;
const REGEX_TIME_LIMIT_MS = 2000;
const DOMAIN_IDS = [...BUILT_IN_DOMAINS.keys()];

export const SHELVES = 512;
/** Stands in place of the weights for the mere beginning of a phrase. */
export const BEGINNING = "+";

export function shelfOf(key: string): number {
  return hashOf(key) % SHELVES;
}

export function tableOf(model: Model): TriggerTable<Weights> {
  let spellings: Set<string> | undefined;
  const found = new Map<string, Weights | null>();
  return {
    get(key) {
      if (found.has(key)) return found.get(key);
      const shelf = model.shelves[shelfOf(key)] ?? "";
      const start = shelf.indexOf(`|${key}=`);
      if (start < 0) return undefined;
      const weights = shelf.slice(start + key.length + 2, shelf.indexOf("|", start + 1));
      found.set(key, weights === BEGINNING ? null : parseWeights(weights));
      return found.get(key);
    },
    regexes: Object.entries(model.regexes).map(([source, weights]) => ({
      source,
      find: finderOf(source),
      value: parseWeights(weights),
    })),
    isSpelling(word) {
      spellings ??= new Set(model.spellings.split(" "));
      return spellings.has(word);
    },
  };
}

export function finderOf(source: string): (text: string) => Iterable<RegExpExecArray> {
  const regex = new RegExp(source, "gi");
  return (text) => text.matchAll(regex);
}

function parseWeights(text: string): Weights {
  return Array.from(text.matchAll(/(\d+):(\S+)/g), ([, index, points]) => [
    DOMAIN_IDS[Number(index)] ?? "",
    Number(points),
  ]);
}

export function withProfiles(base: TriggerTable<Weights>, profiles: readonly DomainProfile[]): TriggerTable<Weights> {
  const replaced = new Set(profiles.filter(({ extend }) => !extend).map(({ id }) => id));
  const kept = (weights: Weights): Weights => weights.filter(([id]) => !replaced.has(id));
  const own = new Map<string, Weights | null>();
  const spellings = new Set<string>();
  const regexes = base.regexes.map((regex) => ({ ...regex, value: kept(regex.value) }));
  for (const profile of profiles) {
    for (const kind of ["keyword", "extension", "path"] as const) {
      for (const [term, points] of weighted(profile[`${kind}s`])) {
        const keys = triggerKeys(kind, term);
        addPhrase(own, keys, [...(own.get(keys.join(" ")) ?? []), [profile.id, points]]);
        if (kind === "keyword") spellings.add(fold(term));
      }
    }
    for (const [source, points] of weighted(profile.regexes)) {
      regexes.push({ source: `${profile.id} ${source}`, find: limitedFinderOf(source), value: [[profile.id, points]] });
    }
  }
  return {
    get(key) {
      const [theirs, ours] = [own.get(key), base.get(key)];
      if (theirs) return theirs;
      // A built-in phrase must not hide a user's keyword inside it.
      if (ours && key.split(" ").some((word) => own.get(word))) return null;
      return ours ? kept(ours) : ours === null ? null : theirs;
    },
    regexes,
    isSpelling: (word) => spellings.has(word) || base.isSpelling(word),
  };
}

function weighted(triggers: Triggers = []): [term: string, points: number][] {
  return Array.isArray(triggers) ? triggers.map((term) => [term, USER_WEIGHT]) : Object.entries(triggers);
}

/** A user's regex may backtrack for ever, and only a script's time limit can stop one. */
function limitedFinderOf(source: string): (text: string) => RegExpExecArray[] {
  const find = finderOf(source);
  return (text) => {
    try {
      return runInNewContext("find()", { find: () => [...find(text)] }, { timeout: REGEX_TIME_LIMIT_MS });
    } catch {
      return refuse("slow-regex", `the regex /${source}/ of a domain profile takes too long on this task`, {
        hint: "avoid a repeat inside a repeat, such as (a+)+, or use keywords",
      });
    }
  };
}
