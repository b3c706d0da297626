/** Pieces of wording that a goal's messages and documents share. */

import { isMachineCheck } from "../plan/check.js";
import { codeSpan } from "../plan/text.js";
import type { GoalLane } from "./goal.js";
import type { LaneStatus } from "./results.js";

const MOST_NAMED = 5;
const ATTEST = '--attest "what you confirmed, and how"';

/** `a, b, c`, or `a, b, c, d, e and 7 more`. */
export function nameSome(names: readonly string[]): string {
  const shown = names.slice(0, MOST_NAMED).join(", ");
  return names.length > MOST_NAMED ? `${shown} and ${names.length - MOST_NAMED} more` : shown;
}

export function nameLanes(ids: readonly string[]): string {
  return nameSome(ids.map((id) => `"${id}"`));
}

/** Safe to paste into a shell, whatever the lane's id. */
export function verifyCommand({ id, checks }: GoalLane, attest = needsWord(checks)): string {
  const word = /^[\p{L}\p{N}_.-]+$/u.test(id) ? id : `'${id.replaceAll("'", "'\\''")}'`;
  const option = attest ? [ATTEST] : [];
  return ["heddle verify", ...(id.startsWith("-") ? [...option, "--", word] : [word, ...option])].join(" ");
}

/** The one command that verifies all these stale lanes again. */
export function staleCommand(lanes: readonly LaneStatus[]): string {
  return `heddle verify --stale${lanes.some(({ attestation }) => attestation !== null) ? ` ${ATTEST}` : ""}`;
}

function needsWord(checks: GoalLane["checks"]): boolean {
  return checks.length === 0 || !checks.every(isMachineCheck);
}

/** One clause on a lane that has no fresh pass. */
export function describeLane({ id, state, reasons }: LaneStatus): string {
  const verb = { failed: "failed", stale: "is stale" }[state as string] ?? "has not passed";
  return `lane "${id}" ${verb}: ${reasons.join("; ")}`;
}

/** A path or a pattern as Markdown, whatever characters it holds. */
export function pathSpan(path: string): string {
  return codeSpan(path.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1)));
}
