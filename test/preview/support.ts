import { type Grant, type PreviewInputs, previewOrchestrate } from "../../src/index.js";
import { project } from "../support/project.js";

export const RESEARCH =
  "Research the literature: survey the papers, compare sources and cite them in a research report";

/** Each lane gets an acceptance, so that only the diagnostics under test appear. */
export function preview(
  grants: Grant[],
  more: Partial<PreviewInputs> = {},
  { serialize = false, cwd = project().root } = {},
) {
  const lane_grants = grants.map((grant) => ({ acceptance: ["It works"], ...grant }));
  return previewOrchestrate({ goal_id: "g", task_text: "Do it", lane_grants, ...more }, { cwd, serialize, skills: [] });
}
