/** Small pieces of wording that messages and documents share. */

/** Puts text on one line, without control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Cuts text to at most `length` code units, never inside a character. */
export function truncate(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function plural(count: number, noun: string, many = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : many}`;
}

/** FNV-1a, for where `node:crypto` would be too slow to load. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Up to seven letters and digits that tell names apart. */
export function shortHash(text: string): string {
  return hashOf(text).toString(36);
}

/** The shortest run of backticks that `text` cannot close. */
export function backticksAround(text: string, shortest: number): string {
  let length = shortest;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

/** One line of text as a Markdown code span, whatever backticks it holds. */
export function codeSpan(text: string): string {
  const ticks = backticksAround(text, 1);
  const padding = ticks.length > 1 ? " " : "";
  return ticks + padding + text + padding + ticks;
}

export interface CodeSpan {
  text: string;
  start: number;
  end: number;
}

/** The Markdown code spans of one line. A run of backticks is closed by the next run of its length. */
export function findCodeSpans(line: string): CodeSpan[] {
  const spans: CodeSpan[] = [];
  /** Where the last run of each length starts. Known once a search has failed, so that no other search does. */
  let lastRuns: Map<number, number> | undefined;
  for (let start = line.indexOf("`"), end = 0; start >= 0; start = line.indexOf("`", end)) {
    const length = runLength(line, start);
    end = start + length;
    if (lastRuns && lastRuns.get(length) === start) continue;
    let closer = line.indexOf("`", end);
    while (closer >= 0 && runLength(line, closer) !== length)
      closer = line.indexOf("`", closer + runLength(line, closer));
    if (closer < 0) {
      lastRuns = new Map(Array.from(line.matchAll(/`+/g), (run) => [run[0].length, run.index]));
    } else {
      spans.push({ text: line.slice(end, closer).trim(), start, end: closer + length });
      end = closer + length;
    }
  }
  return spans;
}

function runLength(line: string, start: number): number {
  let end = start + 1;
  while (line[end] === "`") end++;
  return end - start;
}
