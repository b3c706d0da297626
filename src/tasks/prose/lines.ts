/** Splits Markdown into lines, and knows which of them lie in a code fence. */

export interface Line {
  text: string;
  offset: number;
  /** Where the next line starts, even if that is empty. */
  next: number;
  fenced: boolean;
}

const FENCE = /^\s*(?:[-*+] +)?(`{3,}(?!.*`)|~{3,})(.*)/;
const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
/** A list item, a heading, a quotation, a drawing, or a label such as `Files:`. */
const OPENS_BLOCK = /^(?:(?:[-*+]|\d+[.)]|#+)[\s[]|[>|•│├└]|\*{0,2}[A-Z\u00c0-\uffff][^:：`,.]{0,23}[:：])/;

/** The lines that open and close a fence count as fenced. `unclosed` is the one that opens a fence with no end. */
export function splitLines(markdown: string): { lines: Line[]; unclosed?: Line } {
  let open: { marks: string; line: Line } | undefined;
  const lines = Array.from(markdown.matchAll(/([^\r\n]+)\r?\n?/g), ({ 0: whole, 1: text = "", index: offset }) => {
    const [, marks, rest = ""] = FENCE.exec(text.slice(0, 400)) ?? [];
    const line = { text, offset, next: offset + whole.length, fenced: open !== undefined || marks !== undefined };
    if (marks && !open) open = { marks, line };
    else if (open && marks?.startsWith(open.marks) && rest.trim() === "") open = undefined;
    return line;
  });
  return { lines, unclosed: open?.line };
}

/** Joins the lines of each wrapped list item into one, and keeps every offset. */
export function unwrapLines(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  let wrapsAt: number | undefined;
  for (const line of lines) {
    const { text, offset, next, fenced } = line;
    const item = joined.at(-1);
    const continues =
      item && offset === wrapsAt && !fenced && /^\s+\S/.test(text) && !OPENS_BLOCK.test(text.trimStart());
    if (continues) item.text += " ".repeat(offset - item.offset - item.text.length) + text;
    else joined.push({ ...line });
    wrapsAt = !fenced && (continues || LIST_ITEM.test(text)) ? next : undefined;
  }
  return joined;
}
