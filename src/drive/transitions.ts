/** How steps change state, as edits: each change to one step, with what follows from it for the others. */

import { addBullet, type Edit, freshCopy, insertBelow, nameRound, removeOwnBullets, setBox } from "../loom/edit.js";
import type { StepEntry } from "../loom/entry.js";
import { type Evidence, type Pick, renderEvidence, renderPick, renderSkipped } from "../loom/record.js";
import { anchorOf } from "../loom/step.js";
import type { Basis } from "../plan/check.js";
import { oneLine, truncate } from "../plan/text.js";
import type { Target } from "./commit.js";
import { conditionalOn, isOpen, mendersOf, roundOf } from "./order.js";

const LONGEST_NAME = 200;

export function tick(target: Target, basis: Basis, text: string): Edit[] {
  const { plan, step } = target;
  const mended = plan.steps.filter((other) => {
    const isRelated = other.number === step.onFailureOf || (step.loop && other.loop?.first === step.loop.first);
    if (other.state !== "failed" || !isRelated) return false;
    const remedies = [...conditionalOn(plan, other), ...mendersOf(plan, other)];
    return remedies.includes(step) && remedies.every((remedy) => remedy === step || !isOpen(remedy));
  });
  return [
    setBox(step.item, "x"),
    ...removeOwnBullets(step.item, "skipped", endingOf(target)),
    record(target, basis, text),
    ...skipConditionals(target, `not needed, since step ${step.number} passed`, mended),
    ...mended.flatMap((other) => reopen({ ...target, step: other }, `to run again after step ${step.number}`)),
  ];
}

export function fail(target: Target, text: string): Edit[] {
  const { plan, step } = target;
  const remedies = [...new Set([...conditionalOn(plan, step), ...mendersOf(plan, step)])].filter(
    ({ state }) => state !== "pending",
  );
  return [
    setBox(step.item, "!"),
    record(target, "failed", text),
    ...remedies.flatMap((other) => reopen({ ...target, step: other }, `step ${step.number} failed`)),
  ];
}

export function reopen(target: Target, text: string): Edit[] {
  const { item, skipped } = target.step;
  const history = [text, skipped !== undefined && `had been skipped: ${skipped}`].filter(Boolean).join("; ");
  return [
    setBox(item, " "),
    ...removeOwnBullets(item, "skipped", endingOf(target)),
    record(target, "reopened", history),
  ];
}

export function skip(target: Target, reason: string): Edit[] {
  const unneeded = skipConditionals(target, `not needed, since step ${target.step.number} was skipped`);
  return [...markSkipped(target, reason), ...unneeded];
}

/** Comes before `tick`, since a round's name and its evidence may start at the same place. */
export function nameFinishedRound({ plan, step }: Target, name: string): Edit[] {
  return roundOf(plan, step).flatMap(({ item }) => nameRound(item, cleanName(name)));
}

/** Comes after `tick`, so that the new round stands below the evidence of the old. */
export function addRound(target: Target, pick: Pick | undefined): Edit {
  const { notebook, plan, step } = target;
  const body = roundOf(plan, step);
  const anchorsOf = (round: number): string[] => body.map(({ number }) => anchorOf(plan.letter, number, round));
  let round = (step.round ?? 1) + 1;
  while (anchorsOf(round).some((anchor) => notebook.text.includes(`{#${anchor}}`))) round++;
  const lines = body.flatMap(({ item, number }, index) =>
    freshCopy(item, anchorOf(plan.letter, number, round), pick && index === 0 ? [pickLine(pick)] : []),
  );
  return insertBelow(step.item, lines, endingOf(target));
}

export function setPick(target: Target, pick: Pick): Edit[] {
  const { item } = target.step;
  return [...removeOwnBullets(item, "pick", endingOf(target)), addBullet(item, pickLine(pick), endingOf(target))];
}

function pickLine(pick: Pick): string {
  return renderPick({ ...pick, name: cleanName(pick.name) });
}

function cleanName(name: string): string {
  return truncate(oneLine(name), LONGEST_NAME);
}

function skipConditionals(target: Target, reason: string, reopened: StepEntry[] = []): Edit[] {
  const unneeded = conditionalOn(target.plan, target.step).filter((step) => isOpen(step) && !reopened.includes(step));
  return unneeded.flatMap((step) => markSkipped({ ...target, step }, reason));
}

function markSkipped(target: Target, reason: string): Edit[] {
  const { item } = target.step;
  return [setBox(item, "x"), addBullet(item, renderSkipped(reason), endingOf(target))];
}

function record(target: Target, event: Evidence["event"], text: string): Edit {
  const time = `${new Date().toISOString().slice(0, 16)}Z`;
  return addBullet(target.step.item, renderEvidence({ event, time, text }), endingOf(target));
}

/** The notebook's last line may have no ending of its own. */
function endingOf({ plan, step }: Target): string {
  return step.item.line.ending || plan.section.heading.ending;
}
