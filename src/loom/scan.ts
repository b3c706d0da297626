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
    } else if (FENCE_OPENING.test(line.text)) {
      const [opening = "", marker = ""] = FENCE_OPENING.exec(line.text) ?? [];
      line.context = "fence";
      fence = { marker, opening: line, body: [] };
      fences.push({ info: line.text.slice(opening.length).trim(), opening: line, body: fence.body });
    }
  }
  return { lines, fences, unclosed: fence?.opening ?? comment };
}

function splitLines(whole: string): Line[] {
  let next = whole.startsWith(BOM) ? BOM.length : 0;
  const texts = whole.slice(next).split(whole.includes("\r") ? /\r\n?|\n/ : "\n");
  if (texts.at(-1) === "") texts.pop();
  return texts.map((text, index) => {
    const start = next;
    const end = start + text.length;
    const ending = whole[end] === "\r" && whole[end + 1] === "\n" ? "\r\n" : (whole[end] ?? "");
    next = end + ending.length;
    return { text, start, number: index + 1, ending, context: "prose" };
  });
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
