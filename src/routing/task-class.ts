/** Tells what kind of work a task asks for, whatever its domain. */

import language from "./language.json" with { type: "json" };
import { requestWords } from "./negation.js";
import { findPhrases, phrasesOf } from "./phrases.js";
import type { Word } from "./words.js";

export type TaskClass = "trivial" | "simple-edit" | "code-gen" | "debug" | "refactor" | "review" | "plan";

const CUES = phrasesOf<TaskClass>(language.task_classes);

/** The classes that the words speak of, in their order. */
export function namedClasses(words: readonly Word[]): TaskClass[] {
  return findPhrases(words, CUES).map(({ value }) => value);
}

/** The first verb decides, except that "fix a typo" is no debugging. */
export function classifyTask(text: string): TaskClass {
  const named = namedClasses(requestWords(text));
  return named.slice(0, 2).includes("trivial") ? "trivial" : (named[0] ?? "code-gen");
}
