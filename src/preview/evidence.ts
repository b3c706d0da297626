/** Stage F: the evidence files, and what the synthesis will be made of. */

import { isMachineCheck } from "../plan/check.js";
import type { PreviewInputs, Role } from "../tasks/task.js";
import { evidenceFolder, synthesisPath } from "./evidence-paths.js";
import type { Lane } from "./lane.js";

export type EvidenceClass = "explorer_facts" | "planner_dag" | "tester_output" | "reviewer_verdict";

export interface EvidenceContract {
  directory: string;
  /** One for each lane, in the order of the lanes. */
  evidence_paths: string[];
  synthesis_inputs: { evidence_class: EvidenceClass; lanes: string[] }[];
  /** The classes that no lane supplies. */
  missing_inputs: EvidenceClass[];
  synthesis: { mode: "local" | "authorized"; path: string; allowed_tools: string[] };
  /** Pages of Heddle's manual. */
  docs: string[];
}

const SUPPLIERS: [EvidenceClass, Role[]][] = [
  ["explorer_facts", ["explorer"]],
  ["planner_dag", ["planner", "architect"]],
  ["tester_output", ["tester"]],
  ["reviewer_verdict", ["reviewer", "critic", "security", "visual-qa"]],
];

export function previewEvidence(
  goalId: string,
  lanes: readonly Lane[],
  { authorized = false, allowed_tools = ["read", "write"] }: PreviewInputs["synthesis"] = {},
): EvidenceContract {
  const inputs = SUPPLIERS.map(([evidence_class, roles]) => {
    // A check that Heddle runs is test output, whatever the lane's role.
    const supplies = ({ role, checks }: Lane): boolean =>
      (role && roles.includes(role)) || (evidence_class === "tester_output" && checks.some(isMachineCheck));
    return { evidence_class, lanes: lanes.filter(supplies).map(({ id }) => id) };
  });
  return {
    directory: evidenceFolder(goalId),
    evidence_paths: lanes.map(({ evidence }) => evidence),
    synthesis_inputs: inputs,
    missing_inputs: inputs.filter(({ lanes }) => lanes.length === 0).map(({ evidence_class }) => evidence_class),
    synthesis: {
      mode: authorized ? "authorized" : "local",
      path: synthesisPath(goalId),
      allowed_tools: authorized ? allowed_tools : [],
    },
    docs: ["docs/preview.md", "docs/task-file.md"],
  };
}
