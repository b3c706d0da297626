/** Reads the rest of a step: its words, its fetches, its files and its checks. `step.ts` writes what this reads. */

import type { Check } from "../plan/check.js";
import { unescapeMarkdown } from "../plan/markdown.js";
import type { LoweredStep, Way } from "../plan/sequence.js";
import { findCodeSpans } from "../plan/text.js";
import { readChecks, type StepEntry } from "./entry.js";
import { ANCHOR, ORDINAL } from "./outline.js";
import { type Evidence, parseEvidence, RESOLVED } from "./record.js";

export interface NotebookStep extends StepEntry, Omit<LoweredStep, "location"> {
  /** What a finished round resolved. */
  resolved?: string;
  evidence: Evidence[];
}

interface Headline {
  title: string;
  /** What follows the title, as Markdown. */
  action: string;
  resolved?: string;
}

/** Unbounded, a line of megabytes would overflow the matcher's stack. */
const BOLD_TITLE = /^\*\*((?:`[^`]*`|\\.|[^\\*`]){1,10000})\*\*/;
const FETCHES = /`{0,9} ?skills_fetch\(\{ ?repo: ?"([^"]*)", ?path: ?"([^"]*)" ?\}\)(?: ?`+)?/g;

export function readStep(entry: StepEntry): NotebookStep {
  const { title, action, resolved } = headlineOf(entry);
  const checks = checksOf(entry);
  const files = [...checks, ...(entry.loop?.atEnd ?? [])].flatMap((check) => (check.kind === "file" ? check.path : []));
  const reads = valuesOf(entry, "reads").flatMap(readPaths);
  return {
    ...entry,
    title,
    ...readAction(action),
    resolved,
    reads,
    writes: [...new Set(files)],
    checks,
    evidence: evidenceOf(entry),
  };
}

/** Its history, oldest first. */
export function evidenceOf(entry: StepEntry): Evidence[] {
  return valuesOf(entry, "evidence").map(parseEvidence);
}

export function checksOf(entry: StepEntry): Check[] {
  return readChecks(verificationOf(entry));
}

export function verificationOf(entry: StepEntry): string {
  return valuesOf(entry, "verification").join("; ");
}

export function headlineOf({ item: { headline }, loop }: StepEntry): Headline {
  const named = loop ? headline.indexOf(RESOLVED) : -1;
  const text = (named < 0 ? headline : headline.slice(0, named)).replace(ORDINAL, "");
  // The anchor is left where it follows a bold title, so that the long line is not copied for the title's sake.
  const bare = text.startsWith("**") ? text : text.replace(ANCHOR, "").trim();
  const bold = BOLD_TITLE.exec(bare);
  const title = bold?.[1] ?? bare.split(" — ", 1)[0] ?? "";
  return {
    title: unescapeMarkdown(title.replace(ANCHOR, "").trim()),
    action: bare.slice(bold?.[0].length ?? title.length),
    resolved: named < 0 ? undefined : unescapeMarkdown(headline.slice(named + RESOLVED.length)),
  };
}

function valuesOf({ item }: StepEntry, label: string): string[] {
  return item.bullets.filter((bullet) => bullet.label === label).map((bullet) => bullet.value);
}

function readAction(markdown: string): { description: string; ways: Way[] } {
  const action = markdown
    .replace(ANCHOR, "")
    .trim()
    .replace(/^[—–:|-]\s*/, "");
  const ways: Way[] = [];
  let description = action;
  for (const { 0: call, 1: repo = "", 2: path = "", index } of action.matchAll(FETCHES)) {
    ways.push({ kind: "skill", repo, path });
    // Several ways, or one inside a sentence, read best as they were written.
    if (ways.length === 1 && index + call.length === action.length) description = action.slice(0, index);
  }
  return { description: unescapeMarkdown(description.trim()), ways };
}

function readPaths(value: string): string[] {
  const spans = findCodeSpans(value);
  const paths = spans.length > 0 ? spans.map(({ text }) => text) : value.split(",").map((path) => path.trim());
  return paths.filter(Boolean);
}
