/** Puts users' text into a line of Markdown so that it stays text, and takes it out again. */

import { oneLine } from "./text.js";

/** Loom finds anchors, and Heddle fetches, even inside a code span, so a span with one is escaped like prose. */
const UNSAFE_IN_SPAN = /\{#|skills_fetch\(|<!--|-->|\|/;
const SPAN = /((?<!`)`[^`]+`(?!`))/;
const MARKUP = /[\\`*[\]<>|~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<=\{)#|(?<=skills_fetch)\(|&(?=#|\w+;)/gu;
const BLOCK_START = /^[#+-]|(?<=^\d{1,9})[.)](?= |$)/;

/** Simple code spans are kept. Nothing else can become a heading, box, fence, link, tag, cell or anchor. */
export function escapeMarkdown(text: string): string {
  return oneLine(text)
    .split(SPAN)
    .map((part, index) => (index % 2 === 1 && !UNSAFE_IN_SPAN.test(part) ? part : part.replace(MARKUP, "\\$&")))
    .join("")
    .replace(BLOCK_START, "\\$&");
}

export function unescapeMarkdown(markdown: string): string {
  if (!markdown.includes("\\")) return markdown;
  return markdown.replace(/\\([!-/:-@[-`{-~])|`[^`]+`/g, (match, escaped?: string) => escaped ?? match);
}
