/** The picture as a Mermaid flowchart. Nodes are named by number, so the user's text stands only in quoted labels. */

import { truncate } from "../../plan/text.js";
import { labelOf, type Picture, type Row, SIGNS, type Thread } from "./model.js";
import { shortPath } from "./paths.js";

/** Past these, Mermaid's default settings refuse to draw. */
const MOST_EDGES = 500;
const MOST_CHARACTERS = 50_000;

/**
 * Inside a label Mermaid reads HTML, Markdown, maths, icons, directives and even `direction TB`, and it
 * marks its entities with ﬂ, ° and ¶. What could start any of these is written as an entity.
 */
const ACTIVE_SIGNS =
  /["#$%&*+;<=>@[\\\]`{|}~°¶ﬂ]|:(?! )|(?<![a-z\d])_|_(?![a-z\d])|^-|(?<=^\d+)[.)](?= )|(?<=direction) /gi;

interface Detail {
  /** The longest piece of a label. */
  length: number;
  /** Whether arrows join rows, or only bands. */
  waits: boolean;
  /** The most rows that a clash is joined to. */
  members: number;
}

const DETAILS: Detail[] = [
  { length: 60, waits: true, members: Number.POSITIVE_INFINITY },
  { length: 24, waits: true, members: Number.POSITIVE_INFINITY },
  { length: 24, waits: false, members: Number.POSITIVE_INFINITY },
];
const LEAST_DETAIL: Detail = { length: 12, waits: false, members: 2 };

export function renderMermaid(picture: Picture): string {
  for (const detail of DETAILS) {
    const text = flowchart(picture, detail);
    if (text.length <= MOST_CHARACTERS && text.split(/ --> | --- | -\.- /).length <= MOST_EDGES) return text;
  }
  return flowchart(picture, LEAST_DETAIL);
}

function flowchart({ verdict, omissions, bands, threads, findings }: Picture, detail: Detail): string {
  const heading = [`${SIGNS[verdict.tone]} ${verdict.text}`, ...omissions];
  if (!detail.waits) heading.push("There are too many waits to draw, so arrows join whole waves.");
  const lines = [`verdict(${label(heading)})`];
  for (const [index, band] of bands.entries()) {
    const nodes = band.members.map((row) => node(row, detail));
    // A box around each lone lane would triple the height of a long chain.
    const isBoxed = nodes.length > 1 || band.kind === "Round" || !detail.waits;
    lines.push(...(isBoxed ? [`subgraph b${index}[${label([labelOf(band)])}]`, ...nodes.map(indent), "end"] : nodes));
  }
  lines.push(...(detail.waits ? threads.flatMap(arrows) : bands.slice(1).map((_, at) => `b${at} --> b${at + 1}`)));
  for (const [index, { witness, rows }] of findings.entries()) {
    if (!witness) continue;
    lines.push(
      `c${index}{{${label([`${SIGNS.bad} clash`, truncate(shortPath(witness, detail.length), detail.length)])}}}:::clash`,
    );
    lines.push(...rows.slice(0, detail.members).map((row) => `n${row} -.- c${index}`));
  }
  lines.push("classDef clash stroke:#d1242f,stroke-width:2px,stroke-dasharray:5 3");
  return ["flowchart TD", ...lines.map(indent)].join("\n");
}

function indent(line: string): string {
  return `  ${line}`;
}

function node({ index, name, title, state }: Row, { length }: Detail): string {
  const lines = [truncate(name, length), truncate(title, length), state ? `${SIGNS[state.tone]} ${state.text}` : ""];
  return `n${index}[${label(lines)}]`;
}

/** Many rows that wait for many meet in one point. */
function arrows({ from, to }: Thread, index: number): string[] {
  if (from.length === 1 || to.length === 1) return from.flatMap((first) => to.map((then) => `n${first} --> n${then}`));
  return [
    `j${index}((" "))`,
    ...from.map((row) => `n${row} --- j${index}`),
    ...to.map((row) => `j${index} --> n${row}`),
  ];
}

function label(lines: readonly string[]): string {
  const entity = (sign: string): string => `#${sign.codePointAt(0)};`;
  const escaped = lines.filter(Boolean).map((line) => line.replace(ACTIVE_SIGNS, entity));
  return `"${escaped.join("<br>") || " "}"`;
}
