/** A goal as the subject of a picture: its lanes in their waves, with where each stands and its evidence. */

import { type GoalLane, patternsOf } from "../../evidence/goal.js";
import { latestGoal, refuseNoGoal } from "../../evidence/open.js";
import type { CheckRecord, GoalStatusResult, LaneStatus } from "../../evidence/results.js";
import { buildGraph } from "../../plan/graph.js";
import { plural } from "../../plan/text.js";
import { packWaves } from "../../plan/waves.js";
import { bandsOfWaves, laneCard } from "./lanes.js";
import type { Card, Item, State, Subject } from "./model.js";

const TONES = { ready: "active", waiting: "idle", failed: "bad", stale: "stale" } as const;
const LAST_LINES = 8;

export function goalSubject({ active, lanes, next, diagnostics }: GoalStatusResult, cwd: string): Subject {
  // The status has no descriptions.
  const goal = latestGoal(cwd) ?? refuseNoGoal();
  const statuses = new Map(lanes.map((status) => [status.id, status]));
  const items = goal.lanes.flatMap((lane): Item[] => {
    const status = statuses.get(lane.id);
    return status ? [{ id: lane.id, after: lane.after, state: stateOf(status), card: () => card(lane, status) }] : [];
  });
  const cap = goal.max_lanes ?? undefined;
  const waves = packWaves(buildGraph(goal.lanes), { cap, alone: ({ runs_alone }) => runs_alone });
  const count = (word: string): number => items.filter(({ state }) => state?.text === word).length;
  const passed = count("checked") + count("attested");
  const counts = ["checked", "attested", "failed", "stale"].filter(count).map((word) => `${count(word)} ${word}`);
  const progress = `${passed} of ${plural(lanes.length, "lane")} passed`;
  return {
    title: goal.task_text,
    noun: "lane",
    verdict: {
      tone: count("failed") > 0 ? "bad" : passed === lanes.length ? "good" : "active",
      text: `${active ? "Running" : "Finished"}: ${progress}${counts.length > 0 ? ` (${counts.join(", ")})` : ""}.`,
    },
    caption: next,
    bands: bandsOfWaves(waves, items),
    diagnostics,
  };
}

function stateOf({ state, basis }: LaneStatus): State {
  if (state !== "passed") return { tone: TONES[state], text: state };
  return basis === "checked" ? { tone: "good", text: basis } : { tone: "unchecked", text: "attested" };
}

function card(lane: GoalLane, status: LaneStatus): Card {
  const { reasons, checks, attestation, verified_at, evidence_path, next } = status;
  const shared = laneCard({ ...lane, writes: patternsOf(lane.writes), reads: patternsOf(lane.reads) }, lane.runs_alone);
  return {
    ...shared,
    facts: [
      { label: "Why", values: reasons },
      ...shared.facts,
      { label: "Results", values: checks.map(({ result, check }) => `${result}: ${check}`), literal: true },
      { label: "Output", values: checks.flatMap(endOfFailure), literal: true },
      { label: "Attested", values: [attestation ?? ""] },
      { label: "Evidence", values: verified_at === null ? [] : [evidence_path, verified_at], literal: true },
      { label: "Next", values: [next ?? ""], literal: true },
    ],
  };
}

function endOfFailure({ result, output = "" }: CheckRecord): string[] {
  return result === "failed" ? output.trimEnd().split("\n").slice(-LAST_LINES) : [];
}
