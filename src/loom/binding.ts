/** The `loom-pipeline-binding` block, which ties a plan to the pipeline and the casts that it came from. */

import { type Fence, fieldsOf } from "./scan.js";

export const BINDING_FORMAT = "1";
export const BINDING_FENCE = "loom-pipeline-binding";
/** Enough to notice a change, and short enough for the skill's size limit. */
export const HASH_DIGITS = 8;

export interface Binding {
  /** The plan's letter. */
  plan: string;
  pipeline: string;
  /** The start of the sha256 of the pipeline's note. */
  noteHash: string;
  /** A skill holds none, or every commit would make it stale. */
  foundryCommit?: string;
  /** For each mold, the start of the sha256 of the file that its step fetches. */
  casts: Record<string, string>;
}

/** Like Loom's own blocks: unindented `key: value` lines, which survive a Galaxy page. */
export function renderBinding({ plan, pipeline, noteHash, foundryCommit, casts }: Binding): string {
  return [
    `\`\`\`${BINDING_FENCE}`,
    `format: ${BINDING_FORMAT}`,
    `plan: ${plan}`,
    `pipeline: ${pipeline}`,
    `note: ${noteHash}`,
    ...(foundryCommit ? [`foundry_commit: ${foundryCommit}`] : []),
    ...Object.entries(casts).map(([mold, hash]) => `cast.${mold}: ${hash}`),
    "```",
  ].join("\n");
}

export function readBinding(fence: Fence): Binding {
  const fields = fieldsOf(fence);
  const casts = [...fields].flatMap(([key, hash]) => (key.startsWith("cast.") ? [[key.slice(5), hash]] : []));
  return {
    plan: fields.get("plan") ?? "",
    pipeline: fields.get("pipeline") ?? "",
    noteHash: fields.get("note") ?? "",
    foundryCommit: fields.get("foundry_commit"),
    casts: Object.fromEntries(casts),
  };
}
