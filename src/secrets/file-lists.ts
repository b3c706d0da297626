/** Finds lists of files. A sentence may name a few; a list gives away the shape of a repository. */

import type { Span } from "./redact.js";

const WORD = /[\w.@/\\[\]*-]+(?::\d+){0,2}/g;
const FILE = /[\w\]*]\.[a-z][a-z\d]{0,7}(?::\d+)*$|^(?:\.|src|lib|tests?|apps?|packages|docs)\/|\w\/$/;
const NO_FILE = /^(?:[A-Z][a-z]*\.js|e\.g|i\.e)$|^\/\//;
const LONGEST_PATH = 260;
/** Commas, bullets, quotes and the marks of `git status`. */
const LIST_GAP = /^(?:[\s,;|"'`*•+?─│├└MADR-]|\d[.)]?|modified:|new file:|deleted:){1,32}$/;
const SHORTEST_LIST = 3;
const MOST_SCATTERED_FILES = 5;

export function fileLists(text: string): Span[] {
  const runs: { span: Span; count: number }[] = [];
  let total = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const file = word.replace(/\.$/, "");
    if (file.length > LONGEST_PATH || !FILE.test(file) || NO_FILE.test(file)) continue;
    total++;
    const last = runs.at(-1);
    if (last && continuesList(text.slice(last.span[1], index), last.count)) {
      last.span[1] = index + file.length;
      last.count++;
    } else {
      runs.push({ span: [index, index + file.length], count: 1 });
    }
  }
  return runs.filter(({ count }) => count >= SHORTEST_LIST || total > MOST_SCATTERED_FILES).map(({ span }) => span);
}

function continuesList(gap: string, count: number): boolean {
  return LIST_GAP.test(count >= SHORTEST_LIST ? gap.replace(" and ", " ") : gap);
}
