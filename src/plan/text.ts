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
  const runs = [...line.matchAll(/`+/g)];
  const closers = new Map<RegExpExecArray, RegExpExecArray | undefined>();
  const nextOfLength = new Map<number, RegExpExecArray>();
  for (const run of runs.toReversed()) {
    closers.set(run, nextOfLength.get(run[0].length));
    nextOfLength.set(run[0].length, run);
  }
  const spans: CodeSpan[] = [];
  let end = 0;
  for (const run of runs) {
    const closer = closers.get(run);
    if (run.index < end || !closer) continue;
    end = closer.index + closer[0].length;
    spans.push({ text: line.slice(run.index + run[0].length, closer.index).trim(), start: run.index, end });
  }
  return spans;
}
