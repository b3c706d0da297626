/** Splits a notebook into lines, and tells prose from fences and comments. Loom's grammar is one of lines. */

export interface Line {
  /** Without its ending, and without a BOM. */
  text: string;
  /** The offset of `text` in the notebook. */
  start: number;
  number: number;
  ending: string;
  context: "prose" | "fence" | "comment";
}

export interface Fence {
  info: string;
  opening: Line;
  body: Line[];
}

export interface Scan {
  lines: Line[];
  fences: Fence[];
  /** The first line of a fence or comment that runs to the end of the text. */
  unclosed?: Line;
}

export const BOM = "\ufeff";

const FENCE_OPENING = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
const FENCE_CLOSING = /^[ \t]*(`{3,}|~{3,})[ \t]*$/;
const COMMENT_OPENING = /^[ \t]*<!--/;

export function scan(text: string): Scan {
  const lines = splitLines(text);
  const fences: Fence[] = [];
  let fence: { marker: string; opening: Line; body: Line[] } | undefined;
  let comment: Line | undefined;
  for (const line of lines) {
    if (fence) {
      line.context = "fence";
      if (FENCE_CLOSING.exec(line.text)?.[1]?.startsWith(fence.marker)) fence = undefined;
      else fence.body.push(line);
    } else if (comment || COMMENT_OPENING.test(line.text)) {
      line.context = "comment";
      comment = line.text.includes("-->") ? undefined : (comment ?? line);
    } else {
      const [opening, marker] = FENCE_OPENING.exec(line.text) ?? [];
      if (!opening || !marker) continue;
      line.context = "fence";
      fence = { marker, opening: line, body: [] };
      fences.push({ info: line.text.slice(opening.length).trim(), opening: line, body: fence.body });
    }
  }
  return { lines, fences, unclosed: fence?.opening ?? comment };
}

function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  const endings = /\r\n?|\n/g;
  for (let start = text.startsWith(BOM) ? BOM.length : 0; start < text.length; ) {
    const found = endings.exec(text);
    const end = found?.index ?? text.length;
    const ending = found?.[0] ?? "";
    lines.push({ text: text.slice(start, end), start, number: lines.length + 1, ending, context: "prose" });
    start = end + ending.length;
  }
  return lines;
}

export function endOf(line: Line): number {
  return line.start + line.text.length;
}

/** The `key: value` lines of one of Loom's blocks, or of ours. */
export function fieldsOf({ body }: Fence): Map<string, string> {
  const fields = new Map<string, string>();
  for (const { text } of body) {
    const colon = text.indexOf(":");
    const value = text.slice(colon + 1).trim();
    if (colon > 0) fields.set(text.slice(0, colon).trim().toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2"));
  }
  return fields;
}
