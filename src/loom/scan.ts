/** Splits a notebook into lines, and tells prose from fences and comments. Loom's grammar is one of lines. */

export interface Line {
  /** Without its ending, and without a BOM. */
  text: string;
  /** The offset of `text` in the notebook. */
  start: number;
  number: number;
  ending: string;
  context: "prose" | "fence" | "comment";
  /** The first line of its fence or comment. */
  opening?: Line;
}

export interface Fence {
  info: string;
  opening: Line;
  body: Line[];
}

export interface Scan {
  lines: Line[];
  /** Those in fences and comments. */
  quoted: Line[];
  fences: Fence[];
  /** The first line of each fence or comment that lacks its end. */
  unclosed: Line[];
}

export const BOM = "\ufeff";

const FENCE_OPENING = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})/;
const FENCE_CLOSING = /^[ \t]*(`{3,}|~{3,})[ \t]*$/;
const COMMENT_OPENING = /^[ \t]*<!--/;
/** Loom appends its blocks to whatever is there, and the end of one would pass for the end of an open fence. */
const LOOM_FENCE = "```loom-";

export function scan(text: string): Scan {
  const lines = splitLines(text);
  const fences: Fence[] = [];
  let fence: { marker: string; opening: Line; body: Line[] } | undefined;
  let comment: Line | undefined;
  const quoted: Line[] = [];
  const unclosed: Line[] = [];
  for (const line of lines) {
    if (fence?.marker === "```" && line.text.startsWith(LOOM_FENCE)) {
      unclosed.push(fence.opening);
      fence = undefined;
    }
    if (fence) {
      line.context = "fence";
      line.opening = fence.opening;
      if (FENCE_CLOSING.exec(line.text)?.[1]?.startsWith(fence.marker)) fence = undefined;
      else fence.body.push(line);
    } else if (comment || COMMENT_OPENING.test(line.text)) {
      line.context = "comment";
      line.opening = comment ?? line;
      comment = line.text.includes("-->") ? undefined : line.opening;
    } else if (FENCE_OPENING.test(line.text)) {
      const [opening = "", marker = ""] = FENCE_OPENING.exec(line.text) ?? [];
      line.context = "fence";
      line.opening = line;
      fence = { marker, opening: line, body: [] };
      fences.push({ info: line.text.slice(opening.length).trim(), opening: line, body: fence.body });
    }
    if (line.opening) quoted.push(line);
  }
  return { lines, quoted, fences, unclosed: unclosed.concat(fence?.opening ?? comment ?? []) };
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
    return { text, start, number: index + 1, ending, context: "prose", opening: undefined };
  });
}

export function endOf(line: Line): number {
  return line.start + line.text.length;
}

/** The `key: value` lines of one of Loom's blocks, or of ours. */
export function fieldsOf({ body }: Pick<Fence, "body">): Map<string, string> {
  const fields = new Map<string, string>();
  for (const { text } of body) {
    const colon = text.indexOf(":");
    const value = text.slice(colon + 1).trim();
    if (colon > 0) fields.set(text.slice(0, colon).trim().toLowerCase(), value.replace(/^(["'])(.*)\1$/, "$2"));
  }
  return fields;
}
