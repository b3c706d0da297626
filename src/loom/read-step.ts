/** Reads a checkbox and its sub-bullets back into a step. `step.ts` writes what this reads. */

import type { Basis, Check } from "../plan/check.js";
import type { Location } from "../plan/diagnostic.js";
import { unescapeMarkdown } from "../plan/markdown.js";
import type { Loop, LoweredStep, Way } from "../plan/sequence.js";
import { findCodeSpans } from "../plan/text.js";
import { parseVerification } from "../plan/verification.js";
import { ANCHOR, CHECKBOX, type Item } from "./outline.js";
import { type Evidence, type Pick, parseEvidence, parsePick, parseSkipped, RESOLVED } from "./record.js";
import { anchorOf } from "./step.js";

export type StepState = "pending" | "done" | "failed" | "skipped";

/** Its `id` is its anchor or, where it has none, the one that Loom gives it. */
export interface NotebookStep extends LoweredStep {
  state: StepState;
  /** Of a step that is done. A box that Heddle did not tick is attested. */
  basis?: Basis;
  /** Of a loop's step, counted from 1. */
  round?: number;
  pick?: Pick;
  /** What a finished round resolved. */
  resolved?: string;
  /** When the step may be left out. */
  optional?: string;
  /** Why it was skipped. */
  skipped?: string;
  /** Its history, oldest first. */
  evidence: Evidence[];
  location: Location;
  /** The lines that it was read from. */
  item: Item;
}

const ORDINAL = /^(\d{1,9})[.)](?!\d)\s*/;
const BOLD_TITLE = /^\*\*((?:`[^`]*`|\\.|[^\\*`])+)\*\*/;
const FETCHES = /`{0,9} ?skills_fetch\(\{ ?repo: ?"([^"]*)", ?path: ?"([^"]*)" ?\}\)(?: ?`+)?/g;
const AT_THE_END = /\bAt the end:/i;

/** `position` counts the plan's checkboxes from 1, and numbers a step that has no number. */
export function readStep(item: Item, letter: string, position: number, file: string): NotebookStep {
  const [prefix = "", , box] = CHECKBOX.exec(item.line.text) ?? [];
  const headline = item.line.text.slice(prefix.length);
  const ordinal = ORDINAL.exec(headline);
  const number = Number(ordinal?.[1] ?? position);
  const values = (label: string): string[] =>
    item.bullets.filter((bullet) => bullet.label === label).map((bullet) => bullet.value);
  const last = (label: string): string | undefined => item.bullets.findLast((bullet) => bullet.label === label)?.value;

  const loop = optionally(last("loop"), (value) => readLoop(value, number));
  const [work = "", ...resolved] = loop ? headline.split(RESOLVED) : [headline];
  const { title, description, ways } = readHeadline(work.slice(ordinal?.[0].length).replace(ANCHOR, "").trim());
  const checks = readChecks(values("verification").join("; "));
  const optional = optionally(last("optional"), unescapeMarkdown);
  const skipped = box === " " || box === "!" ? undefined : optionally(last("skipped"), parseSkipped);
  const state = box === " " ? "pending" : box === "!" ? "failed" : skipped === undefined ? "done" : "skipped";
  const evidence = values("evidence").map(parseEvidence);
  const files = [...checks, ...(loop?.atEnd ?? [])].flatMap((check) => (check.kind === "file" ? check.path : []));
  return {
    id: ANCHOR.exec(headline)?.[1]?.trim() ?? anchorOf(letter, number),
    number,
    title,
    description,
    ways,
    after: [],
    reads: values("reads").flatMap(readPaths),
    writes: files.length > 1 ? [...new Set(files)] : files,
    checks,
    loop,
    gate: optionally(last("gate"), (value) => unescapeMarkdown(value.replace(/^wait for a person to approve: ?/i, ""))),
    onFailureOf: Number(/\bif step (\d+) fails\b/i.exec(optional ?? "")?.[1]) || undefined,
    optional,
    state,
    basis: state === "done" ? basisOf(evidence) : undefined,
    pick: optionally(last("pick"), parsePick),
    resolved: resolved.length > 0 ? unescapeMarkdown(resolved.join(RESOLVED)) : undefined,
    skipped,
    evidence,
    location: { file, line: item.line.number, column: item.indent + 1 },
    item,
  };
}

function optionally<T>(value: string | undefined, read: (value: string) => T): T | undefined {
  return value === undefined ? undefined : read(value);
}

function basisOf(evidence: Evidence[]): Basis {
  return evidence.findLast(({ event }) => event !== "noted")?.event === "checked" ? "checked" : "attested";
}

function readHeadline(text: string): { title: string; description: string; ways: Way[] } {
  const bold = BOLD_TITLE.exec(text);
  const title = bold?.[1] ?? text.split(" — ", 1)[0] ?? "";
  const action = text.slice(bold?.[0].length ?? title.length).replace(/^\s*(?:[—–:|-]\s*)?/, "");
  const ways: Way[] = [];
  let description = action;
  for (const { 0: call, 1: repo = "", 2: path = "", index } of action.matchAll(FETCHES)) {
    ways.push({ kind: "skill", repo, path });
    // Several ways, or one inside a sentence, read best as they were written.
    if (ways.length === 1 && index + call.length === action.length) description = action.slice(0, index);
  }
  return { title: unescapeMarkdown(title.trim()), description: unescapeMarkdown(description.trim()), ways };
}

function readChecks(text: string): Check[] {
  return parseVerification(text).map((check) =>
    check.kind === "criterion" ? { ...check, text: unescapeMarkdown(check.text) } : check,
  );
}

function readPaths(value: string): string[] {
  const spans = findCodeSpans(value);
  return (spans.length > 0 ? spans.map(({ text }) => text) : value.split(",").map((path) => path.trim())).filter(
    Boolean,
  );
}

function readLoop(value: string, number: number): Loop {
  const end = AT_THE_END.exec(value);
  const rule = value.slice(0, end?.index);
  const [, first = number, last = number] = /\bSteps (\d+) ?[-–] ?(\d+) repeat together/i.exec(rule) ?? [];
  const isInBody = Number(first) <= number && number <= Number(last);
  return {
    first: isInBody ? Number(first) : number,
    last: isInBody ? Number(last) : number,
    oracle: findCodeSpans(rule).find((span) => /^\s+reports work/i.test(rule.slice(span.end, span.end + 20)))?.text,
    mendAt: Number(/\breturn to step (\d+)/i.exec(rule)?.[1]) || undefined,
    atEnd: end ? readChecks(value.slice(end.index + end[0].length)) : [],
  };
}
