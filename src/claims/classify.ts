/** Decides whether a text claims that AdaptOrch ran, that work is done, or neither. */

import { oneLine, truncate } from "../plan/text.js";
import { assertedClauses, type Clause } from "./clauses.js";

export type ClaimKind = "execution" | "completion" | "safe";

/** `quote` is the phrase that makes the claim, as it was written, on one line. */
export type Classification = { kind: "safe" } | { kind: "execution" | "completion"; quote: string };

const LONGEST_QUOTE = 200;
/** How many characters on each side of a cue can cancel it. The bound keeps an endless clause linear. */
const CONTEXT = 120;

/** One claim anywhere in the text is enough. An execution claim outranks a completion claim. */
export function classifyClaim(text: string): Classification {
  let completion: Clause | undefined;
  for (const clause of assertedClauses(text)) {
    const saysEngineRan = clause.ofEngine && (asserts(clause, "ran") || asserts(clause, "completion"));
    if (saysEngineRan || asserts(clause, "execution")) return { kind: "execution", quote: quote(clause) };
    if (!completion && asserts(clause, "completion")) completion = clause;
  }
  return completion ? { kind: "completion", quote: quote(completion) } : { kind: "safe" };
}

/** Whether the clause holds a cue that no negation, mood, tense or condition cancels. */
function asserts({ language, words, assertedUntil }: Clause, cues: "completion" | "execution" | "ran"): boolean {
  let cue = language.find(cues, words);
  while (cue && cue.index < assertedUntil) {
    const end = cue.index + cue[0].length;
    const before = words.slice(Math.max(0, cue.index - CONTEXT), cue.index).trim();
    const after = words.slice(end, end + CONTEXT).trim();
    if (!language.has("before", before) && !language.has("after", after)) return true;
    cue = language.find(cues, words, end);
  }
  return false;
}

function quote({ written }: Clause): string {
  return truncate(oneLine(written), LONGEST_QUOTE);
}
