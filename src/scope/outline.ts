/** What a glob fixes about a path at known distances from its two ends: enough to tell most globs apart. */

import type { Glob } from "./match.js";

/** The fixed start and end of a name. A whole name has a slash past its far end. */
interface Name {
  head: string;
  tail: string;
}

export interface Outline {
  /** The names before the first `**`. */
  front: Name[];
  /** The names after the last `**`, the last one first. */
  back: Name[];
  fewestParts: number;
  mostParts: number;
  /** The folded path, if the glob has no wildcard. */
  literal: string | undefined;
}

/** A question about a path, packed into a number. An answer is a character code, yes (1) or no (0). */
export type Question = number;

const FRONT_HEAD = 0;
const FRONT_TAIL = 1;
const BACK_HEAD = 2;
const BACK_TAIL = 3;
const HAS_PART = 4;
/** Parts and characters further in than this are not asked about. */
const RANGE = 256;

export function outlineOf({ parts }: Pick<Glob, "parts">): Outline {
  const names = parts.map(nameOf);
  const first = parts.indexOf("**");
  const fixed = first < 0 && names.every(({ head }) => head.endsWith("/"));
  return {
    front: first < 0 ? names : names.slice(0, first),
    back: names.slice(parts.lastIndexOf("**") + 1).reverse(),
    fewestParts: first < 0 ? parts.length : parts.filter((part) => part !== "**").length,
    mostParts: first < 0 ? parts.length : Number.POSITIVE_INFINITY,
    literal: fixed ? parts.join("/") : undefined,
  };
}

function nameOf(part: string): Name {
  const start = part.search(/[*?]/);
  if (start < 0) return { head: `${part}/`, tail: `/${part}` };
  return { head: part.slice(0, start), tail: part.slice(Math.max(part.lastIndexOf("*"), part.lastIndexOf("?")) + 1) };
}

/** False only if no path matches both. */
export function mayMeet(a: Outline, b: Outline): boolean {
  if (a.fewestParts > b.mostParts || b.fewestParts > a.mostParts) return false;
  return namesAgree(a.front, b.front) && namesAgree(a.back, b.back);
}

function namesAgree(a: Name[], b: Name[]): boolean {
  for (let part = Math.min(a.length, b.length) - 1; part >= 0; part--) {
    const { head, tail } = a[part] as Name;
    const other = b[part] as Name;
    if (!head.startsWith(other.head) && !other.head.startsWith(head)) return false;
    if (!tail.endsWith(other.tail) && !other.tail.endsWith(tail)) return false;
  }
  return true;
}

function question(kind: number, part: number, character: number): Question {
  return (kind << 16) | (part << 8) | character;
}

/** The questions that this outline answers. */
export function* questionsOf({ front, back, fewestParts }: Outline): Generator<Question> {
  for (const kind of [FRONT_HEAD, BACK_TAIL, FRONT_TAIL, BACK_HEAD]) {
    const names = kind < BACK_HEAD ? front : back;
    for (let part = 0; part < Math.min(names.length, RANGE); part++) {
      const { head, tail } = names[part] as Name;
      const length = Math.min(kind % 2 === 0 ? head.length : tail.length, RANGE);
      for (let character = 0; character < length; character++) yield question(kind, part, character);
    }
  }
  if (fewestParts < RANGE) for (const part of [fewestParts - 1, fewestParts]) yield question(HAS_PART, part, 0);
}

/** The answer for every path that the outline allows, or undefined if they differ. */
export function answer(outline: Outline, asked: Question): number | undefined {
  const kind = asked >> 16;
  const part = (asked >> 8) % RANGE;
  const character = asked % RANGE;
  if (part >= outline.mostParts) return 0;
  if (kind === HAS_PART) return part < outline.fewestParts ? 1 : undefined;
  const name = (kind < BACK_HEAD ? outline.front : outline.back)[part];
  const text = (kind % 2 === 0 ? name?.head : name?.tail) ?? "";
  if (character >= text.length) return undefined;
  return text.charCodeAt(kind % 2 === 0 ? character : text.length - 1 - character);
}
