/** One step as Loom Markdown: a checkbox line and its sub-bullets. */

import { type Check, isMachineCheck } from "../plan/check.js";
import { escapeMarkdown } from "../plan/markdown.js";
import type { Fetch, Loop, LoweredStep, Way } from "../plan/sequence.js";
import { codeSpan } from "../plan/text.js";
import { formatVerification, parseVerification } from "../plan/verification.js";

/** Round `k` of a loop step ends in `-k`, the first round too, so that no anchor ever has to change. */
export function anchorOf(letter: string, number: number, round?: number): string {
  return `${anchorPrefix(letter)}${number}${round === undefined ? "" : `-${round}`}`;
}

export function anchorPrefix(letter: string): string {
  return `plan-${letter.toLowerCase().replace(/\s+/g, "-")}-step-`;
}

export function renderFetch({ repo, path }: Fetch): string {
  return codeSpan(`skills_fetch({repo: ${JSON.stringify(repo)}, path: ${JSON.stringify(path)}})`);
}

export function renderStep(step: LoweredStep, letter: string): string[] {
  const { number, title, description, ways, reads, loop, gate, onFailureOf, checks } = step;
  const anchor = anchorOf(letter, number, loop && 1);
  const action = [escapeMarkdown(description), ways.map(renderWay).join(", else ")].join(" ").trim();
  const bullets = [
    reads.length > 0 && `Reads: ${reads.map(codeSpan).join(", ")}`,
    onFailureOf && `Optional: only if step ${onFailureOf} fails, which then runs again; otherwise skip.`,
    gate !== undefined && `Gate: wait for a person to approve: ${escapeMarkdown(gate)}`,
    `Verification: ${renderChecks(checks)}`,
    loop && `Loop: ${renderLoop(loop, number)}`,
  ];
  return [
    `- [ ] ${number}. **${escapeMarkdown(title)}** {#${anchor}} — ${action}`,
    ...bullets.filter(Boolean).map((bullet) => `  - ${bullet}`),
  ];
}

function renderWay(way: Way): string {
  return way.kind === "skill" ? renderFetch(way) : escapeMarkdown(way.text);
}

/** The line must be enough for a model with no Heddle and no skill in view. */
function renderLoop({ first, last, oracle, mendAt, atEnd }: Loop, number: number): string {
  const sentences: string[] = [];
  if (first < last) sentences.push(`Steps ${first}-${last} repeat together.`);
  if (mendAt) sentences.push(`On failure return to step ${mendAt}.`);
  if (number === last) {
    const condition = oracle ? `${codeSpan(oracle)} reports work` : "work remains";
    const [lines, copy] = first < last ? ["each finished line", "of them all"] : ["the finished line", "of this step"];
    sentences.push(
      `While ${condition}, rewrite ${lines} to name what it resolved and insert a fresh copy ${copy} above the remaining steps, with the same number and the next anchor suffix.`,
    );
  }
  if (atEnd.length > 0) sentences.push(`At the end: ${renderChecks(atEnd)}`);
  return sentences.join(" ");
}

function renderChecks(checks: Check[]): string {
  return formatVerification(checks.map((check) => (isMachineCheck(check) ? check : asCriterion(check.text))));
}

/** Prose that happens to fit the grammar must not read back as a command to run. */
function asCriterion(prose: string): Check {
  const text = escapeMarkdown(prose);
  const readsAsCheck = parseVerification(text).some(isMachineCheck);
  return { kind: "criterion", text: readsAsCheck ? escapeMarkdown(prose.replaceAll("`", "'")) : text };
}
