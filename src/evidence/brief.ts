/** What a coordinator hands to the agent of one lane. */

import { escapeMarkdown } from "../plan/markdown.js";
import { codeSpan } from "../plan/text.js";
import { formatCheck } from "../plan/verification.js";
import { type GoalLane, type GoalRecord, isUnscoped, patternsOf } from "./goal.js";
import { nameSome, pathSpan, verifyCommand } from "./wording.js";

export function laneBrief({ goal_id, task_text }: GoalRecord, lane: GoalLane): string {
  const [writes, reads] = [lane.writes, lane.reads].map((scope) => patternsOf(scope).map(pathSpan).join(", "));
  const scope = writes ? `Write only: ${writes}` : "Write nothing: this lane only reads.";
  const items = [
    `Goal: ${escapeMarkdown(task_text)}`,
    lane.description && `Your part: ${escapeMarkdown(lane.description)}`,
    lane.after.length > 0 && `Begin once these have passed: ${escapeMarkdown(nameSome(lane.after))}`,
    isUnscoped(lane) ? "You may write any file that is not protected." : scope,
    lane.runs_alone && "No other lane may run beside you.",
    reads && `Read: ${reads}`,
    ...lane.checks.map(
      (check) => `${check.kind === "criterion" ? "To attest" : "Check"}: ${escapeMarkdown(formatCheck(check))}`,
    ),
    `Say that it is done only after this passes: ${codeSpan(verifyCommand(lane))}`,
  ];
  const title = `## Lane ${escapeMarkdown(lane.id)} of goal ${escapeMarkdown(goal_id)}`;
  return [title, "", ...items.flatMap((item) => (item ? `- ${item}` : []))].join("\n");
}
