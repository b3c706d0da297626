/** Immutable sets of steps, by their places in a graph's order. */

/**
 * Bits in chunks. A set shares its chunks with those that it was made from, so the ancestors of
 * each step of a 50,000-step chain cost one new chunk and not 6 KiB.
 */
export type Places = readonly bigint[];

export const NO_PLACES: Places = [];

const CHUNK = 1024;

function chunkOf(place: number): number {
  return Math.floor(place / CHUNK);
}

function bitOf(place: number): bigint {
  return 1n << BigInt(place % CHUNK);
}

function highestBit(bits: bigint): number {
  const hex = bits.toString(16);
  return (hex.length - 1) * 4 + 31 - Math.clz32(Number.parseInt(hex.charAt(0), 16));
}

export function hasPlace(set: Places, place: number): boolean {
  return ((set[chunkOf(place)] ?? 0n) & bitOf(place)) !== 0n;
}

export function withPlaces(set: Places, places: Iterable<number>): Places {
  const chunks = [...set];
  for (const place of places) {
    const chunk = chunkOf(place);
    while (chunks.length <= chunk) chunks.push(0n);
    chunks[chunk] = (chunks[chunk] ?? 0n) | bitOf(place);
  }
  return chunks;
}

export function union(a: Places, b: Places): Places {
  if (a.length < b.length) return union(b, a);
  if (a === b || b.length === 0) return a;
  return a.map((left, chunk) => {
    const right = b[chunk] ?? 0n;
    if (right === 0n || right === left) return left;
    const both = left | right;
    if (both === left) return left;
    return both === right ? right : both;
  });
}

function chunkOutside(set: Places, skipped: Places, chunk: number): bigint {
  const bits = set[chunk] ?? 0n;
  const dropped = skipped[chunk] ?? 0n;
  if (bits === dropped) return 0n;
  return bits === 0n || dropped === 0n ? bits : bits ^ (bits & dropped);
}

/** The first place of `set` that is not in `skipped`, or -1. */
export function firstOutside(set: Places, skipped: Places): number {
  for (let chunk = 0; chunk < set.length; chunk++) {
    const bits = chunkOutside(set, skipped, chunk);
    if (bits !== 0n) return chunk * CHUNK + highestBit(bits & -bits);
  }
  return -1;
}

/** The last place of `set` that lies before `end` and is not in `skipped`, or -1. */
export function lastOutside(set: Places, skipped: Places, end: number): number {
  for (let chunk = Math.min(chunkOf(end), set.length - 1); chunk >= 0; chunk--) {
    const outside = chunkOutside(set, skipped, chunk);
    const bits = chunk === chunkOf(end) ? BigInt.asUintN(end % CHUNK, outside) : outside;
    if (bits !== 0n) return chunk * CHUNK + highestBit(bits);
  }
  return -1;
}
