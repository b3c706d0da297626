/** Points out the patterns that other tools read more widely. Taken for more than it holds, a scope hides a clash. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import { hasWildcard } from "../scope/parse.js";
import type { Lane } from "./lane.js";

export function narrowPatternWarnings(lanes: readonly Lane[]): Diagnostic[] {
  return lanes.flatMap(({ id, writeScope, locate }) =>
    [...(writeScope?.include ?? []), ...(writeScope?.exclude ?? [])].flatMap(({ text, index }) => {
      const found = narrowReading(text);
      if (!found) return [];
      return warning("narrow-pattern", `in lane "${id}", the pattern "${text}" ${found.reading}`, {
        location: locate("scope", index),
        lanes: [id],
        hint: found.hint,
      });
    }),
  );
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
