/** Replaces the parts of a text that rules point at. */

export const REDACTED = "[redacted]";

export type Span = [start: number, end: number];

/** Every rule sees the whole text, so that none can leave another half a secret. */
export type Rule = (text: string) => Iterable<Span>;

/** Marks each match that `accepts` agrees to or, if the pattern ends in a group, that group alone. */
export function matching(pattern: RegExp, accepts: (found: string) => boolean = () => true): Rule {
  return function* (text) {
    for (const match of text.matchAll(pattern)) {
      const found = match[1] ?? match[0];
      const end = match.index + match[0].length;
      if (found !== REDACTED && accepts(found)) yield [end - found.length, end];
    }
  };
}

/** The length of what a sticky pattern matches at `offset`, or 0. */
export function lengthAt(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex - offset : 0;
}

export function redact(text: string, rules: readonly Rule[]): string {
  // Most checks print nothing, and the first use of the rules compiles them all.
  if (text.trim() === "") return text;
  const { plain, originalOffset } = undisguise(text);
  const spans = rules.flatMap((rule) => [...rule(plain)]).sort(([a], [b]) => a - b);
  const merged: Span[] = [];
  for (const [start, end] of spans) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  let result = "";
  let copied = 0;
  for (const [start, end] of merged) {
    result += text.slice(copied, originalOffset(start)) + REDACTED;
    copied = originalOffset(end);
  }
  return result + text.slice(copied);
}

const DISGUISE =
  /\p{Cc}\[[\d;]{0,32}m|\p{Default_Ignorable_Code_Point}|[^\P{Cc}\t\r\n]|[^\P{Zs} ]|[！-～‘’“”„«»「」‐‑]|%(?:3[ADad]|2[2Ff]|40)|&quot;/gu;

function plainForm(disguise: string): string {
  if (disguise.startsWith("%")) return decodeURIComponent(disguise);
  if (/[‘’]/.test(disguise)) return "'";
  if (/[“”„«»「」&]/.test(disguise)) return '"';
  if (/[‐‑]/.test(disguise)) return "-";
  if (/\p{Zs}/u.test(disguise)) return " ";
  return /[！-～]/.test(disguise) ? disguise.normalize("NFKC") : "";
}

/**
 * The text as a reader sees it: without colours and invisible characters, and with one form of each
 * quote, space and sign. `originalOffset` must be asked in rising order.
 */
function undisguise(text: string): { plain: string; originalOffset: (offset: number) => number } {
  const shifts: { from: number; by: number }[] = [];
  let removed = 0;
  const plain = text.replace(DISGUISE, (disguise: string, offset: number) => {
    const form = plainForm(disguise);
    removed += disguise.length - form.length;
    if (form.length !== disguise.length) shifts.push({ from: offset + disguise.length - removed, by: removed });
    return form;
  });
  let passed = 0;
  function originalOffset(offset: number): number {
    while ((shifts[passed]?.from ?? Number.POSITIVE_INFINITY) <= offset) passed++;
    return offset + (shifts[passed - 1]?.by ?? 0);
  }
  return { plain, originalOffset };
}
