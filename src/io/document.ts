/** A parsed file whose parts can be traced to their lines. */

import type { Location } from "../plan/diagnostic.js";

export type KeyPath = readonly (string | number)[];

export interface Document {
  value: unknown;
  /** Where `path` was written or, if it is absent, the nearest part above it. Costs nothing until called. */
  locate(path: KeyPath): Location;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function offsetLocator(text: string, file: string, firstLine = 1): (offset: number) => Location {
  let lineStarts: number[] | undefined;
  return (offset) => {
    lineStarts ??= findLineStarts(text);
    let low = 0;
    let high = lineStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: firstLine + low, column: offset - (lineStarts[low] ?? 0) + 1 };
  };
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (const ending = /\r\n?|\n/g; ending.test(text); ) starts.push(ending.lastIndex);
  return starts;
}

export interface Place {
  offset: number;
  children?: Map<string, Place>;
}

export function offsetOf(root: Place, path: KeyPath): number {
  let place = root;
  for (const key of path) {
    const child = place.children?.get(String(key));
    // An empty item has no offset of its own.
    if (!child || child.offset < 0) break;
    place = child;
  }
  return Math.max(place.offset, 0);
}
