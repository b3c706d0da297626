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
export const ANY_CHECKBOX = /^(\s*)([-*+]|\d{1,9}[.)])[ \t]*\[([ xX!]?)\](?![(:[])[ \t]*(?=\S)/;

const LIST_MARKER = /^\s*(?:[-*+]|\d{1,9}[.)])\s+/;
const LABEL =
  /^\s*(?:[-*+]\s+)?[*_]{0,2}(verification|reads|loop|pick|gate|optional|evidence|skipped)[*_]{0,2} ?:(?:[*_]{1,2}(?= |$))?/i;

export interface Bullet {
  /** In lower case; empty if it is not one of the grammar's. */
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

export function outline(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  let open: Item | undefined;
  lines.forEach((line) => {
    if (line.context === "prose" && SECTION_HEADING.test(line.text)) {
      section = openSection(line);
      open = undefined;
      if (section) sections.push(section);
    } else if (section) {
      section.lastLine = line.number;
      open = addLine(section, line, open);
    }
  });
  return sections;
}

/** `open` is the innermost step that the line may belong to. Returns that for the next line. */
function addLine(section: Section, line: Line, open: Item | undefined): Item | undefined {
  const { text } = line;
  const indent = text.length - text.trimStart().length;
  if (indent === text.length) return open;
  let owner = open;
  while (owner && owner.indent >= indent) owner = owner.parent;
  if (line.context !== "prose") {
    if (owner) attach(owner, { label: "", value: "", indent, lines: [line] }, line);
    return owner;
  }
  const label = LABEL.exec(text);
  const checkbox = label ? null : CHECKBOX.exec(text);
  if (checkbox) {
    const headline = text.slice(checkbox[0].length);
    const item = { line, box: checkbox[2] ?? " ", headline, indent, bullets: [], parent: owner };
    section.items.push(item);
    return item;
  }
  if (!label && ANY_CHECKBOX.test(text)) section.strays.push(line);
  // People leave a `Verification:` line unindented, and still mean the step above it.
  if (label) owner ??= open;
  const value = text.slice((label ?? LIST_MARKER.exec(text))?.[0].length).trim();
  if (owner) attach(owner, { label: label?.[1]?.toLowerCase() ?? "", value, indent, lines: [line] }, line);
  else section.prose.push(line);
  return owner;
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
    const isWrapped = !isItem && above.lines.at(-1)?.number === line.number - 1;
    if (isWrapped || bullet.indent > above.indent) {
      above.lines.push(line);
      if (bullet.value) above.value += (above.value && (isItem ? "; " : " ")) + bullet.value;
      return;
    }
  }
  bullets.push(bullet);
}
