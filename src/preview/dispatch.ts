/** Stage D: how many runs one dispatch would start. It never sees the topology, so no name can set the number. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import { plural } from "../plan/text.js";
import type { CardinalityMode, LoopConfig, Task } from "../tasks/task.js";

export interface DispatchPreview {
  cardinality_mode: CardinalityMode;
  /** For each dispatch record; null where it is not known. */
  expected_run_ids: number | null;
  /** The number comes from a template that observations have not borne out. */
  hypothesis: boolean;
  anomaly_flag: boolean;
}

export function previewDispatch({ inputs, locate }: Task): { dispatch: DispatchPreview; diagnostics: Diagnostic[] } {
  const {
    observed_cardinality_mode: mode = "uncalibrated",
    dispatch_template,
    observations = [],
  } = inputs.loop_config ?? {};
  const expected = { single_call: 1, fanout_n: callsIn(dispatch_template), uncalibrated: null }[mode];

  const diagnostics = observations.flatMap(({ cardinality_mode: seen = mode, run_ids }, index) => {
    const isOtherMode = seen !== mode && seen !== "uncalibrated" && mode !== "uncalibrated";
    const isOtherCount = run_ids && expected !== null && run_ids.length !== expected;
    if (!isOtherMode && !isOtherCount) return [];
    const found = isOtherCount
      ? `has ${plural(run_ids.length, "run id")}, but ${mode} expects ${expected}`
      : `was recorded as ${seen}, but the mode is ${mode}`;
    return warning("cardinality-anomaly", `observation ${index + 1} ${found}`, {
      location: locate(["loop_config", "observations", index]),
      hint: "correct observed_cardinality_mode or dispatch_template",
    });
  });
  const isAnomalous = diagnostics.length > 0;
  const isCalibrated = expected !== null && !isAnomalous && observations.some(({ run_ids }) => run_ids);

  if (mode === "fanout_n" && expected === null) {
    diagnostics.push(
      warning("no-dispatch-template", "the mode is fanout_n, but nothing says how many calls that is", {
        location: locate(["loop_config", "observed_cardinality_mode"]),
        hint: "add dispatch_template, with an entry for each call",
      }),
    );
  }
  const hypothesis = mode === "fanout_n" && !isCalibrated;
  return {
    dispatch: { cardinality_mode: mode, expected_run_ids: expected, hypothesis, anomaly_flag: isAnomalous },
    diagnostics,
  };
}

function callsIn(template: LoopConfig["dispatch_template"]): number | null {
  if (typeof template !== "object") return template ?? null;
  return Array.isArray(template) ? template.length : template.n;
}
