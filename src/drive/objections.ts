/** Why a step cannot be ticked now, whatever its checks say. */

import { type Diagnostic, error } from "../plan/diagnostic.js";
import type { Target } from "./commit.js";
import { findHazard } from "./hazards.js";
import type { OpenPlan } from "./open.js";
import { currentStep, isOpen, nameOf } from "./order.js";
import { heldBackBy } from "./read.js";

export function objectToTick(target: Target): Diagnostic | undefined {
  const { plan, step } = target;
  const current = currentStep(plan);
  if (!current || !isOpen(step)) return wrongState(target);
  if (step.state === "failed" && current !== step) return wrongState(target);
  if (current.state === "failed") return heldBackBy(current);
  if (current === step) return findHazard(target) ?? objectForGalaxy(target);
  return error("not-next", `${nameOf(step)} cannot be ticked, because ${nameOf(current)} is next`, {
    location: current.location,
    hint: "`heddle plan next` says what to do",
  });
}

/** Loom's own gate watches only its editing tools, so it never sees our ticks. */
function objectForGalaxy({ notebook, step }: Target): Diagnostic | undefined {
  const runs = notebook.galaxyRuns.filter(({ anchor }) => anchor.toLowerCase() === step.id.toLowerCase());
  const running = runs.find(({ status }) => status === "in_progress");
  if (running) {
    return error("galaxy-running", `a Galaxy run of ${nameOf(step)} is still in progress`, {
      location: running.location,
      hint: "wait until Loom records its end",
    });
  }
  if (runs.length === 0 || runs.some(({ status }) => status !== "failed" && status !== "cancelled")) return undefined;
  return error("galaxy-failed", `every Galaxy run of ${nameOf(step)} failed or was cancelled`, {
    location: runs.at(-1)?.location,
    hint: "run it again, or record the failure with `heddle plan fail`",
  });
}

export function wrongState({ step }: Target): Diagnostic {
  return error(
    "wrong-state",
    `${nameOf(step)} is already ${step.state === "failed" ? "marked as failed" : step.state}`,
    {
      location: step.location,
      hint: "`heddle plan next` says what to do",
    },
  );
}

export function nothingOpen({ plan }: OpenPlan): Diagnostic {
  return error("no-open-step", `plan ${plan.letter} has no pending or failed step`, {
    location: plan.location,
    hint: "`heddle plan status` shows how it ended",
  });
}
