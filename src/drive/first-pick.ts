/** Names a loop's first round as the step before it closes. By the round's own `done`, the draft has moved on. */

import type { RunOptions } from "../checks/run.js";
import type { Edit } from "../loom/edit.js";
import type { Findings, Target } from "./commit.js";
import { askOracle, loopAfter } from "./oracle.js";
import { setPick } from "./transitions.js";

/** Returns the edits to make along with closing the step. A failing oracle is the loop's trouble, not the step's. */
export async function pickFirstRound(
  target: Target,
  options: RunOptions,
  found: Findings,
): Promise<(fresh: Target) => Edit[]> {
  const loop = loopAfter(target);
  const verdict = loop && (await askOracle(loop.command, loop.target, options));
  if (verdict?.kind === "unusable") found.diagnostics.push({ ...verdict.diagnostic, severity: "warning" });
  return (fresh) => {
    const now = loopAfter(fresh);
    const isUsable = verdict && verdict.kind !== "unusable" && now?.command === loop?.command;
    return now && isUsable ? setPick(now.target, verdict.pick) : [];
  };
}
