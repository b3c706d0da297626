/** Picks the few skills whose headers fit a task, by their words, direction, domain and task class. */

import { FALLBACK_DOMAIN } from "./domains.js";
import language from "./language.json" with { type: "json" };
import { requestWords } from "./negation.js";
import { findPhrases, phrasesOf } from "./phrases.js";
import { STRONG_POINTS } from "./score.js";
import { namedClasses, type TaskClass } from "./task-class.js";
import type { TriggerTable } from "./triggers.js";
import type { Weights } from "./weights.js";
import { CLAUSE, isSyllable, keysOf, readWords, splitList, type Word } from "./words.js";

/** The header of an Agent Skill. */
export interface Skill {
  name: string;
  description: string;
}

interface Task {
  text: string;
  task_class: TaskClass;
  domain_id: string;
}

const MOST_SUGGESTIONS = 3;
const POINTS = { nameWord: 2, wholeName: 3, descriptionWord: 1, direction: 3, domain: 2.5, taskClass: 2.5 };
/** One word of a description is chance. A word of the name, or the domain, is enough. */
const FEWEST_POINTS = 2.5;
/** A skill far behind the best one would only distract. */
const SHARE_OF_BEST = 0.4;
const LONGEST_DESCRIPTION = 1024;
const SYNONYMS = phrasesOf(language.skill_synonyms);
const DIRECTIONS = phrasesOf(language.directions);

export function suggestSkills(skills: readonly Skill[], task: Task, table: TriggerTable<Weights>): string[] {
  if (skills.length === 0) return [];
  const empty = new Set([
    CLAUSE,
    ...splitList(`${language.common},${language.said_of_any_skill}`).map((word) => keysOf(word).join(" ")),
  ]);
  const termsOf = (words: readonly Word[]): Set<string> => new Set(terms(words).filter((term) => !empty.has(term)));
  const words = withSynonyms(requestWords(task.text));
  const asked = termsOf(words);
  const headers = skills.map(({ name, description }) => {
    const title = withSynonyms(readWords(name));
    const summary = withSynonyms(readWords(description.slice(0, LONGEST_DESCRIPTION)));
    return {
      name,
      title,
      named: termsOf(title),
      described: termsOf(summary),
      domain: domainOf([...title, ...summary], table),
    };
  });
  // A word that most skills use tells little about any.
  const rarities = [...asked].map((term) => {
    const users = headers.filter(({ named, described }) => named.has(term) || described.has(term)).length;
    return { term, rarity: 1 - (0.7 * (users - 1)) / skills.length };
  });

  const scored = headers.map(({ name, title, named, described, domain }) => {
    const direction = agreement(name, words);
    if (direction === "opposite") return { name, points: 0 };
    let points = direction === "same" ? POINTS.direction : 0;
    for (const { term, rarity } of rarities) {
      if (named.has(term)) points += rarity * POINTS.nameWord + POINTS.wholeName / named.size;
      else if (described.has(term)) points += rarity * POINTS.descriptionWord;
    }
    if (domain === task.domain_id) points += POINTS.domain;
    // `code-review` serves any review, but `debug-galaxy-workflow-output` serves only tasks that share a word with it.
    const mayServe = points > 0 || (domain === undefined && named.size <= 2);
    // Most tasks are of the default class, so that one singles out no skill.
    const sharesClass = task.task_class !== "code-gen" && namedClasses(title).includes(task.task_class);
    if (mayServe && sharesClass) points += POINTS.taskClass;
    return { name, points: direction === "other-source" ? points / 2 : points };
  });
  scored.sort((a, b) => b.points - a.points);
  const floor = Math.max(FEWEST_POINTS, (scored[0]?.points ?? 0) * SHARE_OF_BEST);
  const names = scored.filter(({ points }) => points >= floor).map(({ name }) => name);
  return [...new Set(names)].slice(0, MOST_SUGGESTIONS);
}

/** A quick reading, since every skill gets one: only a header's strong keywords count. */
function domainOf(words: readonly Word[], table: TriggerTable<Weights>): string | undefined {
  const totals = new Map<string, number>();
  for (const { value } of findPhrases(words, table.get)) {
    for (const [id, points] of value) if (points >= STRONG_POINTS) totals.set(id, (totals.get(id) ?? 0) + points);
  }
  totals.delete(FALLBACK_DOMAIN);
  return [...totals].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Where each character is a word, it takes two to mean something. */
function terms(words: readonly Word[]): string[] {
  return words.map(({ key }, index) => (isSyllable(key) ? `${key} ${words[index + 1]?.key}` : key));
}

function withSynonyms(words: readonly Word[]): Word[] {
  return words.map((word) => {
    const synonym = SYNONYMS(word.key);
    return synonym ? { ...word, key: keysOf(synonym).join(" ") } : word;
  });
}

/** How a name such as `pipeline-cwl-to-galaxy` runs, against the way in which the task runs. */
function agreement(name: string, words: readonly Word[]): "same" | "opposite" | "other-source" | "unknown" {
  const [before, after] = name.split("-to-").map(keysOf);
  if (!before || !after) return "unknown";
  const placeOf = (key: string | undefined): number => words.findIndex((word) => word.key === key);
  const source = before.findLast((key) => placeOf(key) >= 0);
  const target = after[0];
  if (source === undefined) return "other-source";
  const roles = new Map(findPhrases(words, DIRECTIONS).map(({ value, last }) => [words[last + 1]?.key, value]));
  const isSaid = roles.get(source) === "source" || roles.get(target) === "target";
  if (!isSaid && (roles.get(source) === "target" || roles.get(target) === "source")) return "opposite";
  // Only the word next to `-to-` is surely the thing converted; one such as "pipeline" may just group skills.
  if (source !== before.at(-1) || placeOf(target) < 0) return "unknown";
  return isSaid || placeOf(source) < placeOf(target) ? "same" : "unknown";
}
