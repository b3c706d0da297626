/** Algorithm 3: judges a statement against the evidence, and offers a true wording for one that goes too far. */

import { classifyClaim } from "../claims/classify.js";
import { error } from "../plan/diagnostic.js";
import { formatVerification } from "../plan/verification.js";
import type { PreviewResult } from "../preview/orchestrate.js";
import { checksOf } from "../tasks/task.js";
import { type Goal, patternsOf } from "./goal.js";
import { type GoalOptions, latestGoal, requireLane } from "./open.js";
import { outcome } from "./outcome.js";
import type { ClaimResult, LaneStatus } from "./results.js";
import { describeLane, nameSome } from "./wording.js";

export interface ClaimOptions extends GoalOptions {
  text: string;
  /** The lane that speaks. Without one, a claim is about the whole goal. */
  lane?: string;
}

type Claim = Pick<ClaimResult, "kind" | "quote">;

const MOST_MISSING = 5;

export function judgeClaim({ cwd, text, lane }: ClaimOptions): Promise<ClaimResult> {
  return judge(text, () => ({ goal: latestGoal(cwd), lane }));
}

/** A preview alone is no evidence: "done" needs the goal that was started from it, found from `cwd`. */
export function claimSafeNarration(
  preview: PreviewResult,
  utterance: string,
  { cwd = process.cwd(), lane }: Partial<Omit<ClaimOptions, "text">> = {},
): Promise<ClaimResult> {
  return judge(utterance, () => {
    const goal = latestGoal(cwd);
    return { goal: goal && wasStartedFrom(goal, preview) ? goal : undefined, lane };
  });
}

function wasStartedFrom({ goal_id, lanes, places }: Goal, preview: PreviewResult): boolean {
  if (goal_id !== preview.goal_id || lanes.length !== preview.lanes.length) return false;
  return preview.lanes.every(({ id, scope, acceptance }) => {
    const lane = lanes[places.get(id) ?? -1];
    return (
      lane &&
      patternsOf(lane.writes).join("\n") === scope.join("\n") &&
      formatVerification(lane.checks) === formatVerification(acceptance.flatMap(checksOf))
    );
  });
}

/** The goal is opened only for a claim of completion, so other statements never wait for git. */
export async function judge(text: string, openGoal: () => { goal?: Goal; lane?: string }): Promise<ClaimResult> {
  const claim = classifyClaim(text);
  if (claim.kind === "safe") return { ok: true, ...claim, diagnostics: [] };
  if (claim.kind === "execution") {
    const missing = ["Heddle only previews, and never holds evidence of an AdaptOrch run"];
    return refusal(claim, missing, "This is a preview of the lanes and their evidence paths. AdaptOrch has not run.");
  }
  const { goal, lane } = openGoal();
  if (!goal) {
    const missing = ["no goal was started for this work, so it has no evidence"];
    return refusal(claim, missing, "The work is not verified.", "heddle start FILE");
  }
  const { laneStatuses } = await import("./standing.js");
  return judgeEvidence(claim, await laneStatuses(goal, lane === undefined ? undefined : [requireLane(goal, lane)]));
}

function judgeEvidence(claim: Claim, lanes: LaneStatus[]): ClaimResult {
  const names = (some: LaneStatus[]): string => nameSome(some.map(({ id }) => `\`${id}\``));
  const unproven = lanes.filter(({ state }) => state !== "passed");
  if (unproven.length > 0) {
    const next = unproven.find(({ state }) => state !== "waiting")?.next ?? "heddle status";
    return refusal(claim, unproven.map(describeLane), `The work on ${names(unproven)} is not verified yet.`, next);
  }
  if (!lanes.some(({ checks }) => checks.some(({ result }) => result === "passed"))) {
    const missing = ["the evidence is only attested: Heddle ran no check"];
    return refusal(
      claim,
      missing,
      `The work on ${names(lanes)} rests on an attestation, and is not verified by a check.`,
    );
  }
  const basis = lanes.every((lane) => lane.basis === "checked") ? "checked" : "attested";
  return { ok: true, ...claim, basis, ...outcome("ALL_CHECKS_PASSED"), diagnostics: [] };
}

function refusal(claim: Claim, missing: string[], wording: string, command?: string): ClaimResult {
  const hint = `${command ? `run \`${command}\`, or ` : ""}say instead: "${wording}"`;
  const more = missing.length > MOST_MISSING ? [`and ${missing.length - MOST_MISSING} more`] : [];
  const notes = [...missing.slice(0, MOST_MISSING), ...more];
  const message = `"${claim.quote}" is a claim without evidence`;
  return {
    ok: false,
    ...claim,
    missing,
    rewrite_hint: `${message}: ${notes.join("; ")}. To go on, ${hint}`,
    ...outcome("NO_EVIDENCE_ON_SUCCESS"),
    diagnostics: [error("unproven-claim", message, { notes: notes.map((note) => ({ message: note })), hint })],
  };
}
