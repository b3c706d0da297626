/** Points out the patterns that other tools read more widely. Taken for more than it holds, a scope hides a clash. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import { hasWildcard } from "../scope/parse.js";
import type { Lane } from "./lane.js";

export function narrowPatternWarnings(lanes: readonly Lane[]): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  for (const { id, writeScope, locate } of lanes) {
    for (const { text, index } of writeScope?.include.concat(writeScope.exclude) ?? []) {
      const found = narrowReading(text);
      if (!found) continue;
      const message = `in lane "${id}", the pattern "${text}" ${found.reading}`;
      warnings.push(
        warning("narrow-pattern", message, { location: locate("scope", index), lanes: [id], hint: found.hint }),
      );
    }
  }
  return warnings;
}

function narrowReading(pattern: string): { reading: string; hint: string } | undefined {
  if (/, /.test(pattern) && !pattern.includes("{")) {
    return { reading: "is read as one name", hint: "give each pattern its own list item" };
  }
  if (/\([^()|]*\|/.test(pattern)) {
    return { reading: "takes its parentheses literally", hint: "write alternatives as {a,b}" };
  }
  if (pattern.includes("**.")) {
    return {
      reading: "stays in one folder",
      hint: `to reach into folders, write "${pattern.replace("**.", "**/*.")}"`,
    };
  }
  // A name with a capital, as in `**/Makefile`, is more likely a file.
  if (hasWildcard(pattern) && /\/[a-z_-]+$/.test(pattern)) {
    return { reading: "matches only files of that name", hint: `for a folder, write "${pattern}/**"` };
  }
  return undefined;
}
