/** Finds a notebook's plans, their checkboxes and the sub-bullets of each, without reading what they say. */

import type { Line } from "./scan.js";

/** These follow the patterns of Loom's own parsers. */
export const PLAN_HEADING = /^##\s+Plan\s+([^:\s][^:]*):(.+)$/is;
export const SECTION_HEADING = /^##\s/;
export const CHECKBOX = /^(\s*-\s+\[)([ xX!])\]\s+/;
export const ORDINAL = /^(\d{1,9})[.)](?!\d)\s*/;
export const ANCHOR = /\{#([^{}]+)\}/;
export const ROUTING_TAG = /\[(local|galaxy|hybrid|remote)\]/i;
/** What a person means as a checkbox, whether or not Loom takes it for one. */
export const ANY_CHECKBOX = /^(\s*)([-*+]|\d{1,9}[.)])[ \t]*\[( ?[xX] ?|[^\w[\]]{0,2})\](?![(:[])[ \t]*(?=\S)/;

const LIST_MARKER = /^\s*(?:[-*+]|\d{1,9}[.)])\s+/;
const LABEL =
  /^\s*(?:[-*+]\s+)?[*_]{0,2}(verification|reads|loop|pick|gate|optional|evidence|skipped|routing|tool)[*_]{0,2} ?:(?:[*_]{1,2}(?= |$))?/i;

/** To miss one of these would let a step pass too easily, so they are a step's even across other text. */
const DEMANDS = ["verification", "gate", "loop"];

export interface Bullet {
  /** In lower case; empty if it is neither one of the grammar's nor one of Loom's. */
  label: string;
  /** What follows the label, with wrapped lines and nested items joined. */
  value: string;
  indent: number;
  lines: Line[];
}

export interface Item {
  line: Line;
  /** The character between the brackets. */
  box: string;
  /** What follows the box. */
  headline: string;
  indent: number;
  bullets: Bullet[];
  /** The step that it is indented under. */
  parent?: Item;
}

export interface Section {
  heading: Line;
  letter: string;
  /** The rest of the heading, with its tag. */
  title: string;
  items: Item[];
  /** The lines of prose that belong to no step. */
  prose: Line[];
  /** Lines that look like steps, and that Loom does not read. */
  strays: Line[];
  lastLine: number;
}

/** Where the reading of a plan stands. */
interface Cursor {
  section: Section;
  /** The innermost step that an indented line may belong to. */
  open?: Item;
  /** The last step, until a heading or a stray checkbox comes. */
  latest?: Item;
}

export function outline(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let cursor: Cursor | undefined;
  lines.forEach((line) => {
    if (line.context === "prose" && SECTION_HEADING.test(line.text)) {
      const section = openSection(line);
      cursor = section && { section };
      if (section) sections.push(section);
    } else if (cursor) {
      cursor.section.lastLine = line.number;
      addLine(cursor, line);
    }
  });
  return sections;
}

function addLine(cursor: Cursor, line: Line): void {
  const { section, open } = cursor;
  // A fence or comment goes where its first line does, however the rest is indented.
  const { text } = line.opening ?? line;
  const indent = text.length - text.trimStart().length;
  if (indent === text.length) return;
  let owner = open;
  while (owner && owner.indent >= indent) owner = owner.parent;
  if (line.context !== "prose") {
    cursor.open = owner;
    if (owner) attach(owner, { label: "", value: "", indent, lines: [line] }, line);
    return;
  }
  const labelled = LABEL.exec(text);
  const checkbox = labelled ? null : CHECKBOX.exec(text);
  if (checkbox) {
    const headline = text.slice(checkbox[0].length);
    cursor.open = cursor.latest = { line, box: checkbox[2] ?? " ", headline, indent, bullets: [], parent: owner };
    section.items.push(cursor.open);
    return;
  }
  const label = labelled?.[1]?.toLowerCase() ?? "";
  const isStray = !label && ANY_CHECKBOX.test(text);
  if (isStray) section.strays.push(line);
  if (isStray || text[0] === "#") cursor.latest = undefined;
  // People leave a step's lines unindented, and still mean the step above them.
  else if (!owner && (label || continuesChecks(open?.bullets.at(-1), line))) owner = open;
  if (!owner && DEMANDS.includes(label)) owner = cursor.latest;
  const value = text.slice((labelled ?? LIST_MARKER.exec(text))?.[0].length).trim();
  cursor.open = owner;
  if (owner) attach(owner, { label, value, indent, lines: [line] }, line);
  else section.prose.push(line);
}

/** Whether the line follows on from checks that end in `;`, or is in the list below a bare `Verification:`. */
function continuesChecks(above: Bullet | undefined, { number, text }: Line): boolean {
  if (above?.label !== "verification" || above.lines.at(-1)?.number !== number - 1) return false;
  if (!LIST_MARKER.test(text)) return Boolean(above.lines.at(-1)?.text.trimEnd().endsWith(";"));
  const first = above.lines[0]?.text ?? "";
  return !LIST_MARKER.test(first) && LABEL.exec(first)?.[0] === first.trimEnd();
}

function openSection(heading: Line): Section | undefined {
  const [, letter, title] = PLAN_HEADING.exec(heading.text) ?? [];
  if (!letter || !title) return undefined;
  const parts = { items: [], prose: [], strays: [], lastLine: heading.number };
  return { heading, letter: letter.trim(), title: title.trim(), ...parts };
}

/** A wrapped line or a nested item continues the bullet above it. */
function attach({ bullets }: Item, bullet: Bullet, line: Line): void {
  const above = bullet.label ? undefined : bullets.at(-1);
  if (above) {
    const isItem = LIST_MARKER.test(line.text);
    const isWrapped = !isItem && line.opening !== line && above.lines.at(-1)?.number === line.number - 1;
    if (isWrapped || bullet.indent > above.indent || (!line.opening && continuesChecks(above, line))) {
      above.lines.push(line);
      if (bullet.value) above.value += (above.value && (isItem ? "; " : " ")) + bullet.value;
      return;
    }
  }
  bullets.push(bullet);
}
