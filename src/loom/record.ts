/** What driving a plan adds to a step, written and read back: its evidence, a loop's pick, a reason to skip. */

import { escapeMarkdown, unescapeMarkdown } from "../plan/markdown.js";
import type { Bullet } from "./outline.js";

const EVENTS = ["checked", "attested", "failed", "reopened"] as const;
const EVIDENCE = new RegExp(`^(${EVENTS.join("|")}) (\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\dZ)(?:: (.*))?$`, "s");
const FINGERPRINT = / \(draft ([0-9a-f]{8})\)$/;
const NOT_VERIFIED = " (not verified)";

/** Ends the line of a finished round, before the name of what it resolved. */
export const RESOLVED = " — resolved: ";
/** The labels of the bullets that record one round, and that a fresh round does not inherit. */
export const RECORD_LABELS = ["pick", "evidence", "skipped"];

export interface Evidence {
  /** `noted` is a line that Heddle did not write. */
  event: (typeof EVENTS)[number] | "noted";
  /** In UTC, to the minute. */
  time?: string;
  text: string;
}

export interface Pick {
  /** The draft step that the round is to resolve. */
  name: string;
  /** Stands for the draft as it was when the round began. */
  fingerprint?: string;
}

export function renderEvidence({ event, time, text }: Evidence): string {
  return `Evidence: ${event} ${time}${text && `: ${escapeMarkdown(text)}`}`;
}

/** Whether Heddle wrote this `Evidence:` line. */
export function isEvent(value: string): boolean {
  return EVIDENCE.test(value);
}

export function parseEvidence(value: string): Evidence {
  const match = EVIDENCE.exec(value);
  if (!match) return { event: "noted", text: unescapeMarkdown(value) };
  return { event: match[1] as Evidence["event"], time: match[2], text: unescapeMarkdown(match[3] ?? "") };
}

export function renderPick({ name, fingerprint }: Pick): string {
  return `Pick: ${escapeMarkdown(name)} (draft ${fingerprint})`;
}

export function parsePick(value: string): Pick {
  return { name: unescapeMarkdown(value.replace(FINGERPRINT, "")), fingerprint: FINGERPRINT.exec(value)?.[1] };
}

export function renderSkipped(reason: string): string {
  return `Skipped: ${escapeMarkdown(reason)}${NOT_VERIFIED}`;
}

/** Whether Heddle wrote this `Pick:` or `Skipped:` bullet, and nobody has added to it. */
export function isOurs({ value, lines }: Bullet): boolean {
  return lines.length === 1 && (FINGERPRINT.test(value) || value.endsWith(NOT_VERIFIED));
}

export function parseSkipped(value: string): string {
  return unescapeMarkdown(value.endsWith(NOT_VERIFIED) ? value.slice(0, -NOT_VERIFIED.length) : value);
}
