/** Slips of pasting and typing, which a YAML parser reports as something else or reads as text. */

export interface Slip {
  offset: number;
  cause: string;
  hint: string;
}

const SLIPS: [pattern: RegExp, cause: string, hint: string][] = [
  [/^(?:```|~~~)/m, "it stands inside a Markdown code fence", "remove the fence's lines, and any text outside them"],
  [
    /^[ -]{0,200}(?:[\w"]{1,80}:)?\u00a0/m,
    "a no-break space stands where a space is needed",
    "replace each no-break space (U+00A0) with a plain one",
  ],
  [
    /(?<=^[ \t]{0,80}|["\d,{}[\]][ \t]{1,80})\/[/*](?![/*]*[.\w]*\/)/m,
    "JSON cannot hold comments",
    "remove the comments, or start them with #",
  ],
  [/^ {0,200}\t{1,50}[\w-]/m, "a line is indented with a tab", "indent with spaces"],
];

/** For text that is already known to be faulty: valid YAML may hold any of these. */
export function findSlip(text: string): Slip | undefined {
  for (const [pattern, cause, hint] of SLIPS) {
    const offset = text.search(pattern);
    if (offset >= 0) return { offset, cause, hint };
  }
  return undefined;
}
