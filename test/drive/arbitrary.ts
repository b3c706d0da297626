/** Random notebooks for property tests. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { mutated } from "../support/mutated.js";
import { handWritten } from "./lab.js";

const piece = fc.constantFrom(
  ...["\n", "\r\n", "\r", " ", "  ", "\t", "\u2028", "\ufeff", "\0", "é", "😀", "a", ";", "\\", "**", "1. ", "`"],
  ...["- [ ] ", "- [x] ", "- [!] ", "* [ ] ", "- [~] ", "## ", "## Plan B: ", "[local]", "{#", "}", " — resolved: "],
  ...["```", "~~~", "<!--", "-->", "```loom-job\n", "Run folder: ", "- Verification: ", "- Loop: ", "- Gate: "],
  ...["- Skipped: ", "- Pick: ", "- Evidence: ", "- Optional: if step 1 fails", "Steps 1-2 repeat together."],
);

export const markdown = fc.array(piece, { size: "medium" }).map((pieces) => pieces.join(""));

// Without its commands, so that no mutation of one is ever run.
const CAST = readFileSync(join(import.meta.dirname, "fixtures/format-1.md"), "utf8").replace(/succeeds|reports/g, "-");
const BODY = "Loop: Steps 1-2 repeat together.";
const TYPED = handWritten(BODY, `${BODY} On failure return to step 1.`, "Gate: all", "Optional: if step 3 fails");
const sound = fc.constantFrom(CAST, TYPED, TYPED.trimEnd(), TYPED.replaceAll("\n", "\r\n"));

export const notebook = fc.oneof(
  markdown.map((text) => `## Plan A: Any\n- [ ] ${text}`),
  { arbitrary: mutated(sound, fc.oneof(piece, piece, fc.string({ unit: "binary", maxLength: 4 }))), weight: 3 },
);
