/** The line that makes a Markdown file a spec-kit plan: a checkbox and an id. */

/** `T001`, `T-001`, `T007b`, `T012.1`, `T012-a` or `API-T001`. */
export const TASK_ID =
  /(?:[a-z]{2,4}\d?-)?T-?\d{1,9}[a-z]{0,2}\d{0,3}(?:[.-](?:\d{1,3}|[a-z])(?![a-z\d])){0,3}(?![a-z\d])/i;

const space = String.raw`[^\S\r\n]`;
const id = String.raw`(?:(?:\[P\]|#{3,6})${space})?[*_\`[~]{0,4}(${TASK_ID.source})[_\`\]]{0,2}`;

/** Captures what is in the box, and the id. */
export const TASK_LINE = new RegExp(
  String.raw`^${space}{0,40}(?:[-*+]|\d{1,9}[.)]|#{3,6})${space}{0,8}\[([^[\]\r\n]{0,3})\]${space}{0,8}${id}`,
  "im",
);

/** Plans with no boxes give each task a heading or a bold id. Captures a tick, and the id. */
export const BOXLESS_LINE = new RegExp(
  String.raw`^(?:#{2,6} (?:task )?|(?:[-*+] |\d{1,9}\. )?(?=\*\*))(✅ ?)?${id}(?! ?[-–] ?T\d)`,
  "i",
);
