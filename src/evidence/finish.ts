/** `heddle finish`: closes a goal whose every lane has fresh evidence and whose audit is clean. */

import { error } from "../plan/diagnostic.js";
import { audit } from "./audit.js";
import { writeEvidence, writeSynthesis } from "./documents.js";
import { readLaneRecord } from "./lane-record.js";
import { closeGoal } from "./lifecycle.js";
import { type GoalOptions, requireGoal } from "./open.js";
import { outcome, worstReason } from "./outcome.js";
import type { FinishResult } from "./results.js";
import { laneStatuses } from "./standing.js";
import { describeLane, staleCommand } from "./wording.js";

export async function finishGoal({ cwd }: GoalOptions): Promise<FinishResult> {
  const found = requireGoal(cwd);
  // Work counts once it is in the tree where the goal began, wherever it was verified.
  const goal = { ...found, tree: found.home };
  const [lanes, { changes, violations, ...audited }] = await Promise.all([laneStatuses(goal), audit(goal)]);
  const stale = lanes.filter(({ state }) => state === "stale");
  const renewal = stale.length > 1 ? staleCommand(stale) : undefined;
  const unproven = lanes
    .filter(({ state }) => state !== "passed")
    .map((lane) =>
      error(lane.state === "stale" ? "stale-evidence" : "missing-evidence", describeLane(lane), {
        hint: `run \`${(lane.state === "stale" && renewal) || lane.next}\``,
        lanes: [lane.id],
      }),
    );
  const diagnostics = [...unproven, ...audited.diagnostics];
  const ok = unproven.length === 0 && audited.ok;
  if (ok) {
    for (const lane of goal.lanes) {
      // The synthesis cites the evidence files, so any edit to them is undone.
      const record = readLaneRecord(goal, lane);
      if (record) writeEvidence(goal, lane, record);
    }
    writeSynthesis(goal, lanes, changes);
    closeGoal(goal, "finished", null);
  }
  const result = outcome(worstReason([audited, ...lanes].map(({ reason_code }) => reason_code)));
  const synthesis = ok ? goal.synthesis : null;
  return { ok, goal_id: goal.goal_id, ...result, lanes, violations, synthesis, diagnostics };
}
