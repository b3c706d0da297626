/** The line that makes a Markdown file a spec-kit plan: a checkbox and an id. */

/** `T001`, `T-001`, `T007b`, `T012.1` or `T012-a`. */
export const TASK_ID = /T-?\d{1,9}[a-z]{0,2}\d{0,3}(?:[.-](?:\d{1,3}|[a-z])(?![a-z\d])){0,3}(?![a-z\d])/i;

/** Captures what is in the box, and the id. */
export const TASK_LINE = new RegExp(
  String.raw`^[^\S\r\n]{0,40}(?:(?:[-*+]|\d{1,9}[.)]|#{3,6})[^\S\r\n]{0,8})\[([^[\]\r\n]{0,3})\][^\S\r\n]{0,8}[*_\`[~]{0,4}(${TASK_ID.source})[_\`\]]{0,2}`,
  "im",
);
