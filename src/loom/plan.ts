/** A whole plan as Loom Markdown. */

import { escapeMarkdown } from "../plan/markdown.js";
import type { LoweredPlan } from "../plan/sequence.js";
import { codeSpan } from "../plan/text.js";
import { anchorPrefix, renderStep } from "./step.js";

/** A skill cannot know the notebook, so its plan is Plan A until it is added to one. */
export const FIRST_LETTER = "A";
export const SOURCE_UNKNOWN = "ask the user";

const TEST_SERVERS = { local: "none: Planemo starts its own", hybrid: "the connected server" };

export function renderPlan({ title, routing, runFolder, source, steps }: LoweredPlan): string {
  return [
    `## Plan ${FIRST_LETTER}: ${escapeMarkdown(title)} [${routing}]`,
    "",
    `Run folder: ${codeSpan(runFolder)}`,
    "",
    "### Steps",
    "",
    ...steps.flatMap((step) => renderStep(step, FIRST_LETTER)),
    "",
    "### Parameters",
    "",
    "| Parameter | Value |",
    "| --- | --- |",
    `| Source${source ? ` (${escapeMarkdown(source)})` : ""} | ${SOURCE_UNKNOWN} |`,
    `| Galaxy server | ${TEST_SERVERS[routing]} |`,
  ].join("\n");
}

export interface Placement {
  letter: string;
  runFolder: string;
  /** What the run starts from, for the parameter table. */
  source?: string;
}

/** Fits the text of a skill's plan to its place in a notebook. */
export function placePlan(text: string, { letter, runFolder, source }: Placement): string {
  return text
    .replace(/^## Plan [^:\n]+:/m, `## Plan ${letter}:`)
    .replaceAll(`{#${anchorPrefix(FIRST_LETTER)}`, `{#${anchorPrefix(letter)}`)
    .replace(/^Run folder: .*/m, () => `Run folder: ${codeSpan(runFolder)}`)
    .replace(/^(\| Source\b.* \| ).* \|$/m, (row, name) => (source ? `${name}${escapeMarkdown(source)} |` : row));
}
