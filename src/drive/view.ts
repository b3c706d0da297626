/** A plan and its steps as results show them. */

import { resolve } from "node:path";
import { findFileFault } from "../checks/file.js";
import { displayPath, statIfPresent } from "../io/files.js";
import type { StepEntry } from "../loom/entry.js";
import { checksOf, evidenceOf, headlineOf, readStep } from "../loom/read-step.js";
import { type FileCheck, isMachineCheck } from "../plan/check.js";
import { type Diagnostic, hasErrors, warning } from "../plan/diagnostic.js";
import { formatCheck } from "../plan/verification.js";
import { findHazard } from "./hazards.js";
import { isAllowed, type OpenPlan } from "./open.js";
import { currentStep, nameOf } from "./order.js";
import type { PlanResult, StepSummary, StepView } from "./results.js";

export function summarize(step: StepEntry): StepSummary {
  const { title, resolved } = headlineOf(step);
  return {
    anchor: step.id,
    number: step.number,
    round: step.round,
    line: step.location.line,
    title,
    state: step.state,
    basis: step.basis,
    gate: step.gate,
    optional: step.optional,
    on_failure_of: step.onFailureOf,
    pick: step.pick?.name,
    resolved,
    skipped: step.skipped,
    evidence: evidenceOf(step),
  };
}

export function viewStep(step: StepEntry): StepView {
  const { description, ways, reads, writes, checks, loop, gate } = readStep(step);
  return {
    ...summarize(step),
    description,
    skills: ways.flatMap((way) => (way.kind === "skill" ? { repo: way.repo, path: way.path } : [])),
    reads,
    writes,
    checks: checks.map(formatCheck),
    needs_note: gate === undefined && (!checks.every(isMachineCheck) || (checks.length === 0 && !loop?.oracle)),
    loop: loop && { first: loop.first, last: loop.last, oracle: loop.oracle, end_checks: loop.atEnd.map(formatCheck) },
  };
}

export async function viewPlan(open: OpenPlan, found: Diagnostic[] = []): Promise<PlanResult> {
  const { plan } = open;
  const current = currentStep(plan);
  const unfinished = [...hazardWarnings(open, found), ...strayWarnings(open), ...(current ? [] : await redTests(open))];
  const progress = { total: plan.steps.length, checked: 0, attested: 0, skipped: 0, failed: 0, pending: 0 };
  for (const { state, basis = "attested" } of plan.steps) progress[state === "done" ? basis : state]++;
  return {
    ok: !hasErrors(found),
    notebook: displayPath(open.path),
    plan: plan.letter,
    title: plan.title,
    pipeline: plan.binding?.pipeline,
    run_folder: plan.runFolder ?? ".",
    source: plan.source,
    finished: !current && unfinished.length === 0,
    progress,
    next: current?.state === "pending" ? viewStep(current) : null,
    diagnostics: [...found, ...unfinished],
  };
}

/** It is said once, though it is also why a tick was refused. */
function hazardWarnings(open: OpenPlan, found: Diagnostic[]): Diagnostic[] {
  const hazard = findHazard(open);
  return hazard && !found.some(({ code }) => code === hazard.code) ? [{ ...hazard, severity: "warning" }] : [];
}

function strayWarnings({ plan }: OpenPlan): Diagnostic[] {
  return plan.section.strays.map(({ number }) =>
    warning("unread-checkbox", "this line is no step, because it does not start with `- [ ] `", {
      location: { ...plan.location, line: number },
      hint: "start it with `- [ ] `, `- [x] ` or `- [!] `",
    }),
  );
}

/** A test stays red when its box is ticked by hand or skipped. */
async function redTests(open: OpenPlan): Promise<Diagnostic[]> {
  const guarded = new Set(open.plan.steps.map(({ onFailureOf }) => onFailureOf));
  const warnings: Diagnostic[] = [];
  for (const step of open.plan.steps) {
    const isTest = guarded.has(step.number) || reportsOf(step).length > 0;
    const fault = isTest && (await findRedReport(step, open));
    if (!fault) continue;
    const hint = `mend it, then run \`heddle plan retry ${step.id}\``;
    warnings.push(
      warning("red-test", `the test of ${nameOf(step)} is red: ${fault}`, { location: step.location, hint }),
    );
  }
  return warnings;
}

/** The test's report decides or, where there is none, the last verdict in the notebook. */
async function findRedReport(step: StepEntry, { folder, workspace }: OpenPlan): Promise<string | undefined> {
  const reports = reportsOf(step).filter(({ path }) => {
    const place = resolve(folder, path);
    return isAllowed(place, workspace) && statIfPresent(place);
  });
  if (reports.length > 0)
    return (await Promise.all(reports.map((check) => findFileFault(check, folder)))).find(Boolean);
  const verdict = evidenceOf(step).findLast(({ event }) => event !== "noted" && event !== "reopened");
  return verdict?.event === "failed" ? "it failed when it last ran" : undefined;
}

function reportsOf(step: StepEntry): FileCheck[] {
  // Reading the checks of every step would be the slowest part of `next` on a long plan.
  if (!step.item.bullets.some(({ value }) => /tests/i.test(value))) return [];
  return checksOf(step).filter((check): check is FileCheck => check.kind === "file" && check.test === "tests-passed");
}
