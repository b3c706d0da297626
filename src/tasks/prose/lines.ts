/** Splits Markdown into lines, and knows which of them lie in a code fence. */

export interface Line {
  text: string;
  offset: number;
  fenced: boolean;
}

const FENCE = /^\s*(?:[-*+] +)?(`{3,}(?!.*`)|~{3,})(.*)/;

/** The lines that open and close a fence count as fenced. `unclosed` is the one that opens a fence with no end. */
export function splitLines(markdown: string): { lines: Line[]; unclosed?: Line } {
  let open: { marks: string; line: Line } | undefined;
  const lines = Array.from(markdown.matchAll(/[^\r\n]+/g), ({ 0: text, index: offset }) => {
    const [, marks, rest = ""] = FENCE.exec(text.slice(0, 400)) ?? [];
    const line = { text, offset, fenced: open !== undefined || marks !== undefined };
    if (marks && !open) open = { marks, line };
    else if (open && marks?.startsWith(open.marks) && rest.trim() === "") open = undefined;
    return line;
  });
  return { lines, unclosed: open?.line };
}
