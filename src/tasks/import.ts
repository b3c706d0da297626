/** Writes an imported plan as the equivalent task file. */

import { dump } from "js-yaml";
import { type Result, refuse } from "../plan/diagnostic.js";
import { type ReadOptions, readTask } from "./read.js";
import type { PreviewInputs } from "./task.js";

export interface ImportResult extends Result {
  task: PreviewInputs;
}

export async function importPlan(text: string, file: string, options: ReadOptions): Promise<ImportResult> {
  const { inputs, origin } = await readTask(text, file, options);
  if (!origin) refuse("already-a-task-file", `${file} is a task file already`, { hint: "pass it to `heddle preview`" });
  return { ok: true, diagnostics: origin.diagnostics, task: inputs };
}

export function formatTaskFile({ payload_shape, lane_grants, groups, ...head }: PreviewInputs): string {
  return [
    "# Narrow each `scope`, and add checks with `acceptance: [{run: COMMAND}]`.\n",
    dump(head, { lineWidth: -1 }),
    dump({ payload_shape }, { lineWidth: -1, flowLevel: 4 }),
    dump({ lane_grants }, { lineWidth: -1, flowLevel: 3 }),
    groups ? dump({ groups }, { lineWidth: -1, flowLevel: 2 }) : "",
  ]
    .join("")
    .trimEnd();
}
