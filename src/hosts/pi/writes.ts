/** What a call of Pi's `edit` or `write` tool would do, worked out before it runs. */

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expandHome, realPath } from "../../io/paths.js";
import type { ToolCall } from "./api.js";

interface Edit {
  oldText: string;
  newText: string;
}

/** A file before and after a call, in a form in which the two can be compared. */
interface Rewrite {
  before: string;
  after: string;
}

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;

/** The real path that the call writes to; undefined for any other tool. */
export function writtenPath({ toolName, input }: ToolCall, cwd: string): string | undefined {
  if ((toolName !== "edit" && toolName !== "write") || typeof input.path !== "string") return undefined;
  return realPath(resolve(cwd, meantPath(input.path)));
}

/** A path as Pi's tools read it. */
export function meantPath(given: string): string {
  const path = expandHome(given.replace(ODD_SPACES, " ").replace(/^@/, ""));
  return path.startsWith("file://") ? fileURLToPath(path) : path;
}

/** Undefined if an edit finds no text to replace, which Pi refuses itself. */
export function foresee({ toolName, input }: ToolCall, text: string): Rewrite | undefined {
  if (toolName === "write") return { before: text, after: String(input.content) };
  const edits = input.edits as Edit[];
  // If one edit has no exact match, Pi matches them all loosely.
  return applyEdits(text, edits, withLineFeeds) ?? applyEdits(text, edits, loosened);
}

function applyEdits(text: string, edits: Edit[], normalise: (text: string) => string): Rewrite | undefined {
  const before = normalise(text);
  const spans = edits.map(({ oldText, newText }) => {
    const sought = [withLineFeeds(oldText), normalise(oldText)].find((form) => before.includes(form));
    return sought === undefined ? undefined : { start: before.indexOf(sought), length: sought.length, newText };
  });
  if (!spans.every((span) => span !== undefined)) return undefined;
  let after = before;
  for (const { start, length, newText } of spans.sort((a, b) => b.start - a.start)) {
    after = after.slice(0, start) + newText + after.slice(start + length);
  }
  return { before, after: normalise(after) };
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** Pi's loose match ignores trailing spaces, and the typographic forms of quotes, dashes and spaces. */
function loosened(text: string): string {
  return withLineFeeds(text)
    .normalize("NFKC")
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(/[\u2018-\u201b]/g, "'")
    .replace(/[\u201c-\u201f]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");
}
