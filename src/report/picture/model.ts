/** What a preview, a goal and a Loom plan all become, and what the page and the Mermaid text are made from. */

import type { Diagnostic, Location } from "../../plan/diagnostic.js";
import type { Waiting } from "../../plan/graph.js";

/** Each has a sign of its own, so that nothing rests on colour. */
export const SIGNS = { good: "✓", unchecked: "≈", stale: "↻", bad: "✕", active: "▶", idle: "○", skipped: "–" } as const;
export type Tone = keyof typeof SIGNS;

export interface State {
  tone: Tone;
  text: string;
}

export interface Fact {
  label: string;
  values: string[];
  /** The values are paths or commands. */
  literal?: boolean;
}

/** A lane, or a step of a Loom plan. */
export interface Card {
  name: string;
  title: string;
  /** What stands beside the title, such as its scope. The first is shown, and the rest counted. */
  aside: string[];
  facts: Fact[];
  location?: Location;
}

/** A wave, a round of a loop, or the steps between loops. Only the members of one wave may run together. */
export interface Band<Member> {
  /** `Mixed` is a summary's fold of steps and rounds. */
  kind: "Wave" | "Round" | "Step" | "Mixed";
  first: number;
  last: number;
  members: Member[];
}

export function labelOf({ kind, first, last }: Band<unknown>): string {
  if (kind === "Mixed") return "Steps";
  return first === last ? `${kind} ${first}` : `${kind}s ${first}–${last}`;
}

export interface Item extends Waiting {
  state?: State;
  /** Asked only of the items that are shown. */
  card(): Card;
}

/** A plan as its own kind sees it. Its text is the user's, uncleaned and of any length. */
export interface Subject {
  title: string;
  noun: "lane" | "step";
  verdict: State;
  /** A sentence below the verdict. */
  caption: string;
  bands: Band<Item>[];
  diagnostics: Diagnostic[];
  /** The text of the file that the cards' locations point into. */
  source?: string;
}

/** Links name a row by its index. */
export interface Row extends Omit<Card, "aside"> {
  aside: string;
  index: number;
  state?: State;
  /** The line at `location`. */
  sourceLine?: string;
}

/** Every row of `to` waits for every row of `from`. */
export interface Thread {
  from: number[];
  to: number[];
}

export interface Finding extends Pick<Diagnostic, "severity" | "message" | "hint"> {
  notes: string[];
  rows: number[];
  /** Of a clash. */
  witness?: string;
}

/** Bounded in size, and free of secrets. */
export interface Picture extends Pick<Subject, "title" | "noun" | "verdict" | "caption"> {
  rows: Row[];
  bands: Band<Row>[];
  threads: Thread[];
  findings: Finding[];
  /** What is left out, in sentences. */
  omissions: string[];
}
