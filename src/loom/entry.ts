/** Reads a step's state and its place in the order. It is quick, so that a long plan costs little more than a short one. */

import type { Basis, Check } from "../plan/check.js";
import type { Location } from "../plan/diagnostic.js";
import { unescapeMarkdown } from "../plan/markdown.js";
import type { Loop, SequenceStep } from "../plan/sequence.js";
import { findCodeSpans } from "../plan/text.js";
import { parseVerification } from "../plan/verification.js";
import { ANCHOR, type Item, ORDINAL, type Section } from "./outline.js";
import { isEvent, type Pick as OraclePick, parsePick, parseSkipped } from "./record.js";
import { anchorOf } from "./step.js";

export type StepState = "pending" | "done" | "failed" | "skipped";

/** Its `id` is its anchor or, where it has none, the one that Loom gives it. */
export interface StepEntry extends Pick<SequenceStep, "id" | "after" | "number" | "loop" | "gate" | "onFailureOf"> {
  state: StepState;
  /** Of a step that is done. A box that Heddle did not tick is attested. */
  basis?: Basis;
  /** Of a loop's step, counted from 1. */
  round?: number;
  pick?: OraclePick;
  /** When the step may be left out. */
  optional?: string;
  /** Why it was skipped. */
  skipped?: string;
  location: Location;
  /** The lines that it was read from. */
  item: Item;
}

const NUMBER_IN_ANCHOR = /-step-(\d{1,9})(?:-\d+)?$/;
const AT_THE_END = /\bAt the end:/i;

export function readEntries({ items, letter }: Section, file: string): StepEntry[] {
  const latestRounds = new Map<number, StepEntry>();
  let before: StepEntry | undefined;
  let laterRounds = 0;
  return items.map((item, index) => {
    const anchor = ANCHOR.exec(item.headline)?.[1]?.trim();
    const written = ORDINAL.exec(item.headline)?.[1] ?? NUMBER_IN_ANCHOR.exec(anchor ?? "")?.[1];
    // A loop that grows does not renumber the steps below it.
    const number = Number(written ?? index + 1 - laterRounds);
    const entry: StepEntry = {
      id: anchor ?? anchorOf(letter, written ? number : index + 1),
      after: before ? [before.id] : [],
      number,
      state: item.box === " " ? "pending" : item.box === "!" ? "failed" : "done",
      basis: undefined,
      location: { file, line: item.line.number, column: item.indent + 1 },
      item,
    };
    const lastRound = latestRounds.get(number);
    for (const { label, value } of item.bullets) readBullet(entry, label, value, lastRound);
    if (entry.state === "done") entry.basis = basisOf(item);
    if (entry.loop) {
      entry.round = (lastRound?.round ?? 0) + 1;
      latestRounds.set(number, entry);
      if (lastRound) laterRounds++;
    }
    before = entry;
    return entry;
  });
}

function readBullet(entry: StepEntry, label: string, value: string, lastRound?: StepEntry): void {
  switch (label) {
    case "loop": {
      // Every round repeats the same long rule.
      const isRepeated = lastRound?.item.bullets.some((bullet) => bullet.value === value);
      entry.loop = isRepeated ? lastRound?.loop : readLoop(value, entry.number);
      break;
    }
    case "pick":
      entry.pick = parsePick(value);
      break;
    case "gate":
      entry.gate = unescapeMarkdown(value.replace(/^wait for a person to approve: ?/i, ""));
      break;
    case "optional":
      entry.optional = unescapeMarkdown(value);
      entry.onFailureOf = Number(/\bif step (\d+) fails\b/i.exec(value)?.[1]) || undefined;
      break;
    case "skipped":
      if (entry.state !== "done") break;
      entry.state = "skipped";
      entry.skipped = parseSkipped(value);
      break;
    case "evidence":
      // A tick of Heddle's overrules a `Skipped:` above it, which may be the user's word on something else.
      if (entry.state !== "skipped" || !isEvent(value) || !/^(?:checked|attested)/.test(value)) break;
      entry.state = "done";
      entry.skipped = undefined;
  }
}

function basisOf({ bullets }: Item): Basis {
  const last = bullets.findLast(({ label, value }) => label === "evidence" && isEvent(value));
  return last?.value.startsWith("checked") ? "checked" : "attested";
}

export function readChecks(text: string): Check[] {
  return parseVerification(text).map((check) =>
    check.kind === "criterion" ? { ...check, text: unescapeMarkdown(check.text) } : check,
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
