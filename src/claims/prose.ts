/** Sets aside what a writer shows and does not say: code, quotations and unticked boxes. */

import { findCodeSpans } from "../plan/text.js";

/** Stands for text that was set aside. It still counts as a word, so "`npm test` passes" keeps its subject. */
const ASIDE = "¤";

export interface Line {
  written: string;
  /** As long as `written`, so that a place in one is the same place in the other. */
  said: string;
}

const FENCE = /^\s*(?:[-*+] )?(`{3,}(?=[^`]*$)|~{3,})/;
const NOT_SAID = /^\s*(?:>|\$ |\/\/|(?:(?:[-*+]|\d+[.)]) +)?(?:\[ \]|[☐⬜]))/;
// No body may hold its own opening mark, so that unclosed marks cannot make the search quadratic.
const QUOTATION =
  /(?<!\d)"[^"]*"|„[^„“”]*[“”]|“[^“”]*”|«[^«»]*»|»[^«»]*«|「[^「」]*」|『[^『』]*』|~~[^~]+~~|(?<![\wÀ-ÿ])['‘](?:[^'‘’]|(?<=\w)['’](?=\w))+['’](?!\w)/g;
const HTML_TAG = /<\/?[a-z]+>/g;
/** A name stays a name when it is set as code. */
const ENGINE_NAME = /^adaptorch\w*$/i;

export function* proseLines(text: string): Generator<Line> {
  let openFence: string | undefined;
  for (const written of text.split(/\r\n?|\n/)) {
    const fence = FENCE.exec(written)?.[1];
    if (openFence) {
      if (fence?.startsWith(openFence)) openFence = undefined;
    } else if (fence) {
      openFence = fence;
    } else if (written.trim() && !NOT_SAID.test(written)) {
      yield { written, said: withoutCode(written).replace(QUOTATION, cover).replace(HTML_TAG, blank) };
    }
  }
}

function withoutCode(line: string): string {
  let said = "";
  for (const { text, start, end } of findCodeSpans(line)) {
    if (!ENGINE_NAME.test(text)) said += line.slice(said.length, start) + cover(line.slice(start, end));
  }
  return said + line.slice(said.length);
}

function blank(text: string): string {
  return " ".repeat(text.length);
}

/** A sentence that ends inside a quotation still ends. */
function cover(text: string): string {
  return /[.!]["”]$/.test(text) ? `${ASIDE.padEnd(text.length - 1)};` : ASIDE.padEnd(text.length);
}
