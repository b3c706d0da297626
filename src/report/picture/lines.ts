/** The lines of the page: waits on the left of the rows, clashes on the right. CSS lays them along the grid. */

import { html, type Markup } from "./markup.js";
import type { Finding, Thread } from "./model.js";
import { assignTracks, type Span } from "./threads.js";

export interface Gutter {
  tracks: number;
  markup: Markup;
}

/** A wait between neighbours is a plain arrow, and needs no track. */
export function isDirect({ from, to }: Thread): boolean {
  return from.length === 1 && to.length === 1 && from[0] === (to[0] ?? 0) - 1;
}

export function drawThreads(threads: readonly Thread[]): Gutter {
  // Counted in half rows: a thread enters a row above the place where another leaves it.
  const tracks = assignTracks(threads.map(({ from, to }): Span => [2 * (from[0] ?? 0) + 1, 2 * (to.at(-1) ?? 0)]));
  const drawn = threads.map(({ from, to }, index) => {
    const parts = [rail([...from, ...to]), from.map((row) => stub("out", row)), to.map((row) => stub("in", row))];
    return html`<div class="thread" id="thread-${index}" style="--track:${tracks[index]}">${parts}</div>\n`;
  });
  return { tracks: Math.max(-1, ...tracks) + 1, markup: html`${drawn}` };
}

/** Clashes between the same rows share one line, which is the gravest one's. */
export function drawClashes(findings: readonly Finding[]): Gutter {
  const bySet = new Map(
    findings
      .filter(({ witness, rows }) => witness && rows.length > 1)
      .toReversed()
      .map((clash) => [clash.rows.join(), clash]),
  );
  const clashes = [...bySet.values()];
  const tracks = assignTracks(clashes.map(({ rows }): Span => [rows[0] ?? 0, rows.at(-1) ?? 0]));
  const drawn = clashes.map(({ rows, severity }, index) => {
    const parts = [rail(rows), rows.map((row, at) => stub(at === 0 ? "out" : "in", row))];
    return html`<div class="clash ${severity}" style="--track:${tracks[index]}">${parts}</div>\n`;
  });
  return { tracks: Math.max(-1, ...tracks) + 1, markup: html`${drawn}` };
}

function rail(rows: readonly number[]): Markup {
  return html`<i class="rail" style="grid-row:${(rows[0] ?? 0) + 1}/${(rows.at(-1) ?? 0) + 1}"></i>`;
}

function stub(way: "in" | "out", row: number): Markup {
  return html`<i class="${way}" style="grid-row:${row + 1}"></i>`;
}
