/** `heddle status`: where each lane stands, and what to do next. */

import type { Goal } from "./goal.js";
import { type GoalOptions, isActive, latestGoal, refuseNoGoal } from "./open.js";
import type { GoalStatusResult, LaneState, LaneStatus } from "./results.js";
import { laneStatuses } from "./standing.js";
import { nameSome, staleCommand } from "./wording.js";

export async function goalStatus({ cwd }: GoalOptions): Promise<GoalStatusResult> {
  const goal = latestGoal(cwd) ?? refuseNoGoal();
  const { goal_id, started_at, max_lanes } = goal;
  const lanes = await laneStatuses(goal);
  const active = isActive(goal);
  const next = active ? nextMove(goal, lanes) : `Read ${goal.synthesis}, or start another goal.`;
  return { ok: true, goal_id, active, started_at, max_lanes, lanes, next, diagnostics: [] };
}

/** Stale lanes come last, since the work that is left may age them again. */
function nextMove({ max_lanes }: Goal, lanes: LaneStatus[]): string {
  const inState = (wanted: LaneState): LaneStatus[] => lanes.filter(({ state }) => state === wanted);
  const [failed] = inState("failed");
  if (failed) return `Mend ${failed.id}, then run \`${failed.next}\`.`;
  const ready = inState("ready");
  const alone = ready.find(({ runs_alone }) => runs_alone);
  const together = alone ? [alone] : ready.slice(0, max_lanes ?? undefined);
  const [first] = together;
  if (first) {
    const names = nameSome(together.map(({ id }) => id)) + (alone ? " alone" : "");
    return `Work on ${names}, then run \`${first.next}\`${together.length > 1 ? ", and so for each" : ""}.`;
  }
  const stale = inState("stale");
  if (stale.length === 0) return "Run `heddle finish`.";
  return `Verify what is stale again: run \`${stale.length > 1 ? staleCommand(stale) : stale[0]?.next}\`.`;
}
