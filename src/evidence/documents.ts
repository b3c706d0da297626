/** The Markdown that Heddle writes from a goal's records. It is for people: nothing is ever read back from it. */

import { dirname, join } from "node:path";
import { isInside, readTextIfPresent } from "../io/files.js";
import { realPath } from "../io/paths.js";
import { writeAtomic } from "../io/write.js";
import { collecting, refuse } from "../plan/diagnostic.js";
import { escapeMarkdown } from "../plan/markdown.js";
import { backticksAround, codeSpan, plural } from "../plan/text.js";
import type { Goal, GoalLane } from "./goal.js";
import type { LaneRecord } from "./lane-record.js";
import { keepFromGit } from "./lifecycle.js";
import { outcome } from "./outcome.js";
import type { Change, CheckRecord, LaneStatus } from "./results.js";
import { nameSome, pathSpan } from "./wording.js";

export function writeEvidence(goal: Goal, lane: GoalLane, record: LaneRecord): void {
  const { reason_code, verdict, disposition } = outcome(record.reason_code);
  const basis = record.attestation === null ? "checked" : "attested";
  const files = Object.entries({ ...record.fingerprint.files, ...record.tested_files });
  writeDocument(goal, lane.evidence, [
    `# Evidence: ${escapeMarkdown(lane.id)}`,
    "Written by `heddle verify`. Editing this file changes nothing; `heddle status` says whether it is still fresh.",
    bullets([
      `Goal: ${escapeMarkdown(goal.goal_id)}`,
      `Result: ${record.result === "passed" ? `passed (${basis})` : "no pass"}`,
      ...record.faults.map((fault) => `Why: ${escapeMarkdown(fault)}`),
      `Reason code: ${reason_code} (verdict ${verdict}, disposition ${disposition})`,
      `Time: ${record.verified_at}`,
      ...attestationOf(record),
    ]),
    ...record.checks.flatMap((check, index) => [`## Check ${index + 1}`, ...checkSection(check)]),
    "## Fingerprint",
    `\`sha256:${record.fingerprint.digest}\``,
    bullets(files.map(([path, content]) => `${pathSpan(path)} ${content ?? "absent"}`)),
  ]);
}

function checkSection(record: CheckRecord): string[] {
  const { output = "" } = record;
  const fence = backticksAround(output, 3);
  return [checkLine(record), output && `${fence}text\n${output}\n${fence}`];
}

function checkLine({ check, result, exit_status, fault }: CheckRecord): string {
  const detail = typeof exit_status === "number" ? `exit status ${exit_status}` : fault;
  return `${escapeMarkdown(check)}: ${result}${detail ? `, ${escapeMarkdown(detail)}` : ""}`;
}

function attestationOf({ attestation }: { attestation: string | null }): string[] {
  return attestation === null ? [] : [`Attested, not checked: ${escapeMarkdown(attestation)}`];
}

export function writeSynthesis(goal: Goal, lanes: LaneStatus[], changes: Change[]): void {
  const attested = lanes.filter(({ basis }) => basis === "attested").length;
  writeDocument(goal, goal.synthesis, [
    `# Synthesis: ${escapeMarkdown(goal.goal_id)}`,
    escapeMarkdown(goal.task_text),
    `${plural(lanes.length, "lane")} passed: ${lanes.length - attested} checked by Heddle, ${attested} attested in whole or in part.`,
    bullets(
      goal.synthesis_inputs.map(
        (input) =>
          `${codeSpan(input.evidence_class)}: ${escapeMarkdown(nameSome(input.lanes)) || "no lane supplies it"}`,
      ),
    ),
    ...lanes.flatMap((lane) => [
      `## ${escapeMarkdown(lane.id)}: passed (${lane.basis})`,
      bullets([
        ...lane.checks.map(checkLine),
        ...attestationOf(lane),
        ...(lane.verified_at === null ? [] : [`Evidence: ${pathSpan(lane.evidence_path)}, ${lane.verified_at}`]),
      ]),
    ]),
    "## Audit",
    `${plural(changes.length, "file")} changed since ${goal.started_at}, none outside the scopes. The lanes named are those that may write a file; who did is not known.`,
    bullets(
      changes.map(
        ({ path, change, in_scope_of }) => `${pathSpan(path)} ${change} (${escapeMarkdown(nameSome(in_scope_of))})`,
      ),
    ),
  ]);
}

function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join("\n");
}

function writeDocument({ home, synthesis }: Goal, path: string, blocks: string[]): void {
  const text = `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
  if (collecting([], () => readTextIfPresent(join(home, path))) === text) return;
  const folder = join(home, dirname(synthesis));
  if (![folder, join(home, path)].every((place) => isInside(home, realPath(place)))) {
    refuse("invalid-evidence-path", `${path} now leads outside the repository`, {
      hint: "remove the symbolic link on its way",
    });
  }
  keepFromGit(folder);
  writeAtomic(join(home, path), text);
}
