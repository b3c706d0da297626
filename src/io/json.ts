/** Parses JSON without loading a YAML parser, for the files that programs write. */

import { refuse } from "../plan/diagnostic.js";
import { oneLine } from "../plan/text.js";
import { offsetLocator } from "./document.js";

export function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const { message } = thrown as SyntaxError;
    const offset = Number(/at position (\d+)/.exec(message)?.[1] ?? 0);
    // V8 goes on to quote the text, which may hold a secret.
    const reason = oneLine(message.replace(/(?: in JSON)? at position .*|, (?:\.\.\.)?".*/s, ""));
    return refuse("invalid-json", `broken JSON: ${reason}`, {
      location: offsetLocator(text, file)(offset),
      hint: /^\/[/*]/.test(text.slice(offset))
        ? "remove the comment: JSON has none"
        : "look for a missing or extra comma, quote or bracket",
    });
  }
}
