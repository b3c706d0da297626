/** The terminal views of a notebook plan. */

import { nameOf } from "../drive/order.js";
import type {
  AddResult,
  ChangeResult,
  LintResult,
  PlanResult,
  StatusResult,
  StepSummary,
  StepView,
} from "../drive/results.js";
import { renderFetch } from "../loom/step.js";
import { codeSpan, plural } from "../plan/text.js";
import { columns, type Style } from "./style.js";

const BOXES = { pending: "[ ]", done: "[x]", skipped: "[x]", failed: "[!]" };
const LOOKS = { pending: "dim", checked: "green", attested: "yellow", skipped: "yellow", failed: "red" } as const;

export function renderProgress({ progress }: PlanResult): string {
  const { total, checked, attested, skipped, failed } = progress;
  const counts = Object.entries({ checked, attested, skipped, failed }).filter(([, count]) => count > 0);
  const detail = counts.map(([name, count]) => `${count} ${name}`).join(", ");
  return `${checked + attested + skipped} of ${plural(total, "step")}${detail && ` (${detail})`}`;
}

export function renderNext(result: PlanResult, style: Style): string {
  const { plan, next, finished, run_folder, source } = result;
  if (!next) {
    const state = finished ? style("green", "is finished") : style("red", "is held back");
    return `Plan ${plan} ${state}: ${renderProgress(result)}.`;
  }
  const listed = (label: string, items: string[]): string[][] => items.map((item, at) => [at ? "" : label, item]);
  const row = (label: string, value: string | undefined | false): string[][] => (value ? [[label, value]] : []);
  const endsLoop = next.loop?.last === next.number;
  return [
    `${style("bold", `Next: ${nameOf(next)} of plan ${plan}, ${next.title}`)} (${next.anchor})`,
    ...columns([
      ...row("Do", next.description),
      ...row("Pick", next.pick),
      ...row("Source", next.reads.length === 0 && !next.loop && isEarly(result) && source),
      ...listed("Fetch", next.skills.map(renderFetch)),
      ...row("Paths", result.pipeline !== undefined && pathsOf(next)),
      ...row("Folder", run_folder),
      ...row("Reads", next.reads.join(", ")),
      ...row("Writes", next.writes.join(", ")),
      ...listed("Checks", next.checks),
      ...listed("At the end", endsLoop ? (next.loop?.end_checks ?? []) : []),
      ...row("Optional", next.optional),
      ...row("Gate", next.gate),
      ...row("Failed", next.evidence.findLast(({ event }) => event === "failed")?.text),
      ...row("Then", howToClose(next)),
    ]),
  ].join("\n");
}

/** Molds cite files and each other by short names, and a plan that a command added comes without its skill. */
function pathsOf({ skills }: StepView): string | undefined {
  const [, folder, file] = /^(.*)\/[^/]+\/(SKILL\.md|index\.md)$/.exec(skills[0]?.path ?? "") ?? [];
  return (
    folder &&
    `a skill named bare is at ${folder}/NAME/${file}, and a skill's references/… at ${folder}/NAME/references/…`
  );
}

/** The source matters until some step has turned it into a file. */
function isEarly({ progress }: PlanResult): boolean {
  return progress.checked + progress.attested === 0;
}

function howToClose({ gate, loop, number, pick, needs_note }: StepView): string {
  if (gate !== undefined) return "a person runs `heddle plan approve`";
  if (loop?.oracle && loop.first === loop.last && pick === undefined) {
    return `\`heddle plan done --note NAME\`, with the name that ${codeSpan(loop.oracle)} gives before you start`;
  }
  if (loop?.last === number && !loop.oracle) {
    return "`heddle plan done --again --note WHAT` for another round; without --again to end the loop";
  }
  return needs_note ? "`heddle plan done --note TEXT`" : "`heddle plan done`";
}

export function renderStatus(result: StatusResult, style: Style): string {
  const { plan, title, steps, next, finished, run_folder } = result;
  const rows = steps.map((step) => [
    `${step.line === next?.line ? ">" : " "} ${BOXES[step.state]}`,
    step.round ? `${step.number}-${step.round}` : String(step.number),
    detailed(step.title, step.resolved ?? step.pick),
    style(LOOKS[standingOf(step)], detailed(standingOf(step), step.skipped)),
  ]);
  return [
    `${style("bold", `Plan ${plan}: ${title}`)}, in ${run_folder}`,
    ...columns(rows, ""),
    `${finished ? "Finished" : "Not finished"}: ${renderProgress(result)}.`,
  ].join("\n");
}

function detailed(text: string, detail: string | undefined): string {
  return detail ? `${text}: ${detail}` : text;
}

function standingOf({ state, basis = "attested" }: StepSummary): keyof typeof LOOKS {
  return state === "done" ? basis : state;
}

export function renderAdded(result: AddResult, style: Style): string {
  const { plan, title, notebook, progress } = result;
  return `Added plan ${plan}, ${title}, to ${notebook}: ${plural(progress.total, "step")}.\n${renderNext(result, style)}`;
}

/** A refusal is all in its diagnostics. */
export function renderChange(result: ChangeResult, style: Style): string {
  const { ok, step } = result;
  if (!ok || !step) return "";
  const standing = style(LOOKS[standingOf(step)], standingOf(step));
  const resolved = step.state === "done" && step.resolved ? `; it resolved ${step.resolved}` : "";
  return `${BOXES[step.state]} ${nameOf(step)}, ${step.title}: ${standing}${resolved}\n${renderNext(result, style)}`;
}

export function renderLint({ ok, notebook, fixed, diagnostics }: LintResult, style: Style): string {
  const verdict = ok ? style("green", "Loom reads it as written") : style("red", plural(diagnostics.length, "problem"));
  return [...fixed.map(({ code, line }) => `Mended ${code} at ${notebook}:${line}`), `${notebook}: ${verdict}.`].join(
    "\n",
  );
}
