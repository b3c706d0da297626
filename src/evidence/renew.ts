/** `heddle verify --stale`: verifies again every lane whose pass later work has aged. */

import { error } from "../plan/diagnostic.js";
import { requireGoal } from "./open.js";
import type { StaleResult, VerifyResult } from "./results.js";
import { laneStatuses } from "./standing.js";
import { type VerifyOptions, verifyLane } from "./verify.js";
import { nameLanes, staleCommand } from "./wording.js";

export async function verifyStale(options: Omit<VerifyOptions, "lane">): Promise<StaleResult> {
  const goal = requireGoal(options.cwd);
  const stale = (await laneStatuses(goal)).filter(({ state }) => state === "stale");
  // Verified with no word, such a lane would lose its attestation, and would no longer count as stale.
  const skipped = new Set(stale.filter(({ attestation }) => attestation !== null && options.attest === undefined));
  const lanes: VerifyResult[] = [];
  for (const lane of stale) if (!skipped.has(lane)) lanes.push(await verifyLane({ ...options, lane: lane.id }));
  const diagnostics = lanes.flatMap((lane) => lane.diagnostics);
  if (skipped.size > 0) {
    const ids = [...skipped].map(({ id }) => id);
    const hint = `confirm that their work still holds, then run \`${staleCommand([...skipped])}\``;
    diagnostics.push(error("needs-attestation", `nobody attested ${nameLanes(ids)} anew`, { hint, lanes: ids }));
  }
  return { ok: diagnostics.length === 0, goal_id: goal.goal_id, lanes, diagnostics };
}
