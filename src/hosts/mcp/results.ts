/** The output schema of each tool. They name the keys that a client acts on, and allow the others. */

import * as v from "valibot";

const TEXT = v.string();
const TEXTS = v.array(TEXT);
const FLAG = v.boolean();
const COUNT = v.number();
const BASIS = v.picklist(["checked", "attested"]);

const LOCATION = v.object({ file: TEXT, line: COUNT, column: COUNT });
const RESULT = {
  ok: v.pipe(FLAG, v.description("False if the answer is no. The diagnostics say why.")),
  diagnostics: v.array(
    v.object({
      code: TEXT,
      severity: v.picklist(["error", "warning", "info"]),
      message: TEXT,
      location: v.optional(LOCATION),
      notes: v.optional(v.array(v.object({ message: TEXT, location: v.optional(LOCATION) }))),
      hint: v.optional(TEXT),
      lanes: v.optional(TEXTS),
      witness: v.optional(TEXT),
    }),
  ),
};

const SIGNAL = {
  domain_id: TEXT,
  confidence: v.picklist(["confident", "tentative", "fallback"]),
  ambiguous: FLAG,
  authority: TEXT,
  task_class: TEXT,
  suggested_skills: TEXTS,
  scores: v.array(v.object({ domain_id: TEXT, score: COUNT })),
};

const PREVIEW = v.object({
  ...RESULT,
  goal_id: TEXT,
  signal: v.object(SIGNAL),
  topology: v.object({ local: v.picklist(["parallel", "sequential", "hybrid"]) }),
  lanes: v.array(
    v.object({
      id: TEXT,
      scope: TEXTS,
      reads: TEXTS,
      after: TEXTS,
      authority: TEXT,
      acceptance: v.array(v.union([TEXT, v.object({ run: TEXT })])),
      runs_alone: FLAG,
      done: FLAG,
      evidence_output_path: TEXT,
    }),
  ),
  waves: v.pipe(v.array(TEXTS), v.description("The lanes that may run together, in order. Empty unless ok.")),
  evidence: v.object({ directory: TEXT, evidence_paths: TEXTS }),
});

/** Past this many lanes, a whole preview would fill a model's context. */
const MOST_FULL_LANES = 50;

/** A long preview's lanes keep only the keys that the schema names. Any other result stays as it is. */
export function abridged<R extends object>(result: R): R {
  if (!("waves" in result && "lanes" in result && Array.isArray(result.lanes))) return result;
  if (result.lanes.length <= MOST_FULL_LANES) return result;
  return { ...result, lanes: v.parse(PREVIEW.entries.lanes, result.lanes) };
}

const OUTCOME = v.object({ reason_code: TEXT, verdict: TEXT, disposition: TEXT });

const LANE = {
  ...OUTCOME.entries,
  state: v.picklist(["ready", "waiting", "passed", "failed", "stale"]),
  basis: v.nullable(BASIS),
  reasons: TEXTS,
  waiting_for: TEXTS,
  scope: TEXTS,
  acceptance: TEXTS,
  checks: v.array(
    v.object({
      check: TEXT,
      result: v.picklist(["passed", "failed", "skipped", "attested", "unattested"]),
      exit_status: v.nullish(COUNT),
      fault: v.optional(TEXT),
      output: v.optional(TEXT),
    }),
  ),
  evidence_path: TEXT,
  next: v.nullable(TEXT),
};

const AUDIT = v.object({
  ...RESULT,
  ...OUTCOME.entries,
  goal_id: TEXT,
  lane: v.nullable(TEXT),
  changes: v.array(
    v.object({ path: TEXT, change: v.picklist(["added", "modified", "deleted", "staged"]), in_scope_of: TEXTS }),
  ),
  violations: TEXTS,
});

const CLAIM = v.object({
  ...RESULT,
  ...v.partial(OUTCOME).entries,
  kind: v.picklist(["execution", "completion", "safe"]),
  quote: v.optional(TEXT),
  missing: v.optional(TEXTS),
  rewrite_hint: v.optional(TEXT),
  basis: v.optional(BASIS),
});

const STEP_SUMMARY = v.object({
  anchor: TEXT,
  number: COUNT,
  title: TEXT,
  state: v.picklist(["pending", "done", "failed", "skipped"]),
  basis: v.optional(BASIS),
  gate: v.optional(TEXT),
  optional: v.optional(TEXT),
});

const STEP = v.object({
  ...STEP_SUMMARY.entries,
  description: TEXT,
  skills: v.array(v.object({ repo: TEXT, path: TEXT })),
  reads: TEXTS,
  writes: TEXTS,
  checks: TEXTS,
  needs_note: FLAG,
});

const PLAN = {
  ...RESULT,
  plan: TEXT,
  title: TEXT,
  run_folder: TEXT,
  finished: FLAG,
  progress: v.object({ total: COUNT, checked: COUNT, attested: COUNT, skipped: COUNT, failed: COUNT, pending: COUNT }),
  next: v.nullable(STEP),
};

const CHANGE = v.object({
  ...PLAN,
  step: v.nullable(STEP),
  checks: v.array(v.object({ check: TEXT, passed: FLAG, fault: v.optional(TEXT), output: v.optional(TEXT) })),
});

export const RESULTS = {
  heddle_preview: PREVIEW,
  heddle_route: v.object({ ...RESULT, ...SIGNAL }),
  heddle_status: v.object({
    ...RESULT,
    goal_id: TEXT,
    active: FLAG,
    lanes: v.array(v.object({ id: TEXT, ...LANE })),
    next: TEXT,
  }),
  heddle_verify: v.object({ ...RESULT, goal_id: TEXT, lane: TEXT, ...LANE }),
  heddle_audit: AUDIT,
  heddle_claim: CLAIM,
  heddle_plan_add: v.object({ ...PLAN, text: TEXT, commands: TEXTS }),
  heddle_plan_next: v.object(PLAN),
  heddle_plan_done: CHANGE,
  heddle_plan_fail: CHANGE,
  heddle_plan_retry: CHANGE,
  heddle_plan_skip: CHANGE,
  heddle_plan_status: v.object({
    ...PLAN,
    steps: v.array(STEP_SUMMARY),
    missing_outputs: v.array(v.object({ anchor: TEXT, path: TEXT })),
  }),
  heddle_plan_lint: v.object({ ...RESULT, notebook: TEXT }),
};
