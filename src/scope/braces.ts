/** Expands `{a,b}` into its alternatives. */

import { MAX_PATTERN_ALTERNATIVES } from "../plan/limits.js";

interface Group {
  /** The alternatives of the text before the opening brace. */
  before: string[];
  /** The alternatives that a comma has ended. */
  choices: string[];
}

export type Expansion = string[] | "unclosed" | "too-many";

/** Braces with no comma between them are part of a name, as in `{{project}}/setup.py`. */
export function expandBraces(pattern: string): Expansion {
  if (!pattern.includes("{")) return [pattern];
  const open: Group[] = [];
  let current = [""];
  for (const [token] of pattern.matchAll(/[{,}]|[^{,}]+/g)) {
    const group = open.at(-1);
    if (token === "{") {
      open.push({ before: current, choices: [] });
      current = [""];
    } else if (group && token === ",") {
      if (group.choices.push(...current) > MAX_PATTERN_ALTERNATIVES) return "too-many";
      current = [""];
    } else if (group && token === "}") {
      open.pop();
      const choices = group.choices.length > 0 ? [...group.choices, ...current] : current.map((text) => `{${text}}`);
      if (group.before.length * choices.length > MAX_PATTERN_ALTERNATIVES) return "too-many";
      current = product(group.before, "", choices);
    } else current = current.map((text) => text + token);
  }
  for (const { before, choices } of open.reverse()) {
    if (choices.length > 0) return "unclosed";
    if (before.length * current.length > MAX_PATTERN_ALTERNATIVES) return "too-many";
    current = product(before, "{", current);
  }
  return current;
}

function product(heads: string[], joint: string, tails: string[]): string[] {
  return heads.flatMap((head) => tails.map((tail) => head + joint + tail));
}
