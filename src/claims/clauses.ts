/** Reads a text clause by clause, keeping track of what earlier words did to each: put it in doubt, name the engine. */

import { type Language, languagesOf } from "./language.js";
import { isHeading, isListItem, phrasesOf } from "./phrases.js";
import { proseLines } from "./prose.js";

/** A clause that its writer asserts, as read in one language. */
export interface Clause {
  language: Language;
  words: string;
  /** Where a frame such as "if" begins in `words`. Nothing from there on is asserted. */
  assertedUntil: number;
  /** Whether the clause speaks of the engine at work. */
  ofEngine: boolean;
  /** The phrase that holds the clause, as it was written. */
  written: string;
}

/** What reaches from earlier clauses of a line into the next. A new statement clears the first two. */
interface Reach {
  framed: boolean;
  ofEngine: boolean;
  /** Whether the line has named the engine, so that "it ran" may mean it. */
  named: boolean;
}

export function* assertedClauses(text: string): Generator<Clause> {
  let listIsFramed = false;
  for (const line of proseLines(text)) {
    const phrases = phrasesOf(line);
    const item = isListItem(line);
    if (item && listIsFramed) continue;
    const leadsIn = !item && (isHeading(line.written) || phrases.at(-1)?.end === "colon");
    listIsFramed = false;
    for (const language of languagesOf(phrases.map(({ words }) => words).join(" "))) {
      let reach: Reach = { framed: false, ofEngine: false, named: false };
      let stopped = false;
      for (const { words, written, end } of phrases) {
        const statements = language.split("turns", words);
        // In "it is fixed so shall I merge?" only the last statement asks.
        if (end === "question") statements.pop();
        for (const [turn, statement] of statements.entries()) {
          if (stopped || turn > 0) reach = { framed: false, ofEngine: false, named: reach.named };
          stopped = false;
          yield* clausesOf(statement, written, language, reach);
        }
        stopped = end === "stop" || end === "question";
      }
      listIsFramed ||= leadsIn && reach.framed;
    }
  }
}

function* clausesOf(statement: string, written: string, language: Language, reach: Reach): Generator<Clause> {
  for (const part of language.split("joins", statement)) {
    const words = part.trim();
    if (reach.framed || !words) continue;
    const frame = language.find("frames", words);
    reach.framed = frame !== null;
    const named = language.has("engine", words) || (reach.named && language.has("pronoun", words));
    reach.named ||= named;
    reach.ofEngine = (reach.ofEngine || named) && !language.has("advice", words);
    yield { language, words, assertedUntil: frame?.index ?? words.length, ofEngine: reach.ofEngine, written };
  }
}
