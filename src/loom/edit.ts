/** Edits to a notebook. Each replaces the few characters that it means to, and keeps the plan's line endings. */

import { escapeMarkdown } from "../plan/markdown.js";
import { ANCHOR, CHECKBOX, type Item } from "./outline.js";
import { isOurs, RECORD_LABELS, RESOLVED } from "./record.js";
import { endOf, type Line } from "./scan.js";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts: string[] = [];
  let kept = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    parts.push(text.slice(kept, edit.start), edit.text);
    kept = Math.max(kept, edit.end);
  }
  return parts.join("") + text.slice(kept);
}

export function linesOf({ line, bullets }: Item): Line[] {
  return [line, ...bullets.flatMap((bullet) => bullet.lines)];
}

export function setBox({ line }: Item, box: " " | "x" | "!"): Edit {
  const start = line.start + (CHECKBOX.exec(line.text)?.[1]?.length ?? 0);
  return { start, end: start + 1, text: box };
}

/** A name that is there stays, since it may be the user's. */
export function nameRound({ line }: Item, name: string): Edit[] {
  const end = endOf(line);
  return line.text.includes(RESOLVED) ? [] : [{ start: end, end, text: RESOLVED + escapeMarkdown(name) }];
}

export function addBullet(item: Item, text: string, ending: string): Edit {
  return insertBelow(item, [bulletLine(item, text)], ending);
}

export function removeOwnBullets({ bullets }: Item, label: string, ending: string): Edit[] {
  const lines = bullets.flatMap((bullet) => (bullet.label === label && isOurs(bullet) ? bullet.lines : []));
  // A line goes with the ending above it, so that what is added below the step still starts a line.
  return lines.map((line) => ({ start: line.start - ending.length, end: endOf(line), text: "" }));
}

export function insertBelow(item: Item, lines: readonly string[], ending: string): Edit {
  const end = endOf(linesOf(item).at(-1) ?? item.line);
  return { start: end, end, text: lines.map((line) => ending + line).join("") };
}

/** The step once more, pending and with no history, with `extra` as its last bullets. */
export function freshCopy(item: Item, anchor: string, extra: readonly string[]): string[] {
  const pending = (item.line.text.split(RESOLVED, 1)[0] ?? "").replace(CHECKBOX, "$1 ] ");
  const headline = ANCHOR.test(pending) ? pending.replace(ANCHOR, () => `{#${anchor}}`) : `${pending} {#${anchor}}`;
  const bullets = item.bullets.filter(({ label }) => !RECORD_LABELS.includes(label));
  // Free text below all that defines the step is a note on the finished round.
  const kept = bullets.slice(0, bullets.findLastIndex(({ label }) => label) + 1).flatMap(({ lines }) => lines);
  return [headline, ...kept.map(({ text }) => text), ...extra.map((text) => bulletLine(item, text))];
}

function bulletLine({ line, indent, bullets }: Item, text: string): string {
  const sibling = bullets.find((bullet) => bullet.label && bullet.indent > indent);
  const margin = sibling?.lines[0]?.text.slice(0, sibling.indent) ?? `${line.text.slice(0, indent)}  `;
  return `${margin}- ${text}`;
}
