import { describe, expect, test } from "vitest";
import { type PreviewInputs, previewOrchestrate } from "../../src/index.js";
import { codes, project } from "../support/project.js";

function preview(inputs: Partial<PreviewInputs>) {
  return previewOrchestrate({ goal_id: "g", task_text: "Do it", ...inputs }, { cwd: project().root, skills: [] });
}

describe("stage D", () => {
  const single = { observed_cardinality_mode: "single_call" } as const;
  const fanout = { observed_cardinality_mode: "fanout_n" } as const;
  const runs = (...counts: number[]) => counts.map((count) => ({ run_ids: [..."abcdef".slice(0, count)] }));

  test.each<[PreviewInputs["loop_config"], number | null, boolean, string[]]>([
    [undefined, null, false, []],
    [{ dispatch_template: 3, observations: runs(1, 2) }, null, false, []],
    [{ ...single, observations: runs(1) }, 1, false, []],
    [{ ...single, observations: runs(1, 2) }, 1, false, ["cardinality-anomaly"]],
    [{ ...single, observations: [{ cardinality_mode: "fanout_n" }] }, 1, false, ["cardinality-anomaly"]],
    [fanout, null, true, ["no-dispatch-template"]],
    [{ ...fanout, dispatch_template: ["api", "ui"] }, 2, true, []],
    [{ ...fanout, dispatch_template: { n: 3 }, observations: runs(3, 3) }, 3, false, []],
    [{ ...fanout, dispatch_template: 3, observations: runs(3, 2) }, 3, true, ["cardinality-anomaly"]],
  ])("%j expects %s run ids", async (loop_config, expected_run_ids, hypothesis, warnings) => {
    const result = await preview({ loop_config });
    expect(result.dispatch).toEqual({
      cardinality_mode: loop_config?.observed_cardinality_mode ?? "uncalibrated",
      expected_run_ids,
      hypothesis,
      anomaly_flag: warnings.includes("cardinality-anomaly"),
    });
    expect(codes(result)).toEqual(warnings);
    expect(result).toMatchObject({ ok: true, compose_diagnostics: [] });
  });

  test("takes no number from a topology's name", async () => {
    const transport = { call: async () => ({ topologies: ["parallel"], topology: "parallel" }) };
    const inputs = { task_text: "x", payload_shape: { subtasks: [{ id: "a" }, { id: "b" }] }, loop_config: fanout };
    expect(await previewOrchestrate(inputs, { cwd: project().root, transport })).toMatchObject({
      topology: { topology: "parallel" },
      dispatch: { expected_run_ids: null },
    });
  });
});

test("stage B is told of each wait between subtasks once, wherever the task states it", async () => {
  const transport = { call: async () => ({ topologies: ["hybrid"], topology: "hybrid" }) };
  const inputs = {
    task_text: "x",
    payload_shape: { subtasks: [{ id: "a" }, { id: "b", depends_on: ["a"] }, { id: "c", depends_on: ["first"] }] },
    lane_grants: [{ id: "b", after: ["a", "setup"] }, { id: "c", after: ["b"] }, { id: "setup" }],
    groups: { first: ["a"] },
  };
  const { topology } = await previewOrchestrate(inputs, { cwd: project().root, transport });
  expect(topology.sent?.dependencies.map(({ from, to }) => `${from}>${to}`)).toEqual(["s1>s2", "s1>s3", "s2>s3"]);
});

describe("stage E", () => {
  test("gives a kind its own entry, or else the default", async () => {
    const { verification } = await preview({
      lane_grants: [
        { id: "a", kind: "constructor" },
        { id: "b", kind: "survey" },
        { id: "c", kind: "survey" },
      ],
      verifiers: { survey: { allow_zero_artifacts: true, expected_min_actions: 2, content_check: "cites" } },
    });
    expect(verification).toMatchObject({ kind: "survey", verifier: "survey" });
    expect(
      verification.kinds.map(({ verifier, required_checks }) => `${verifier}: ${required_checks.join(" ")}`),
    ).toEqual([
      "survey: terminal_run_status trace_presence no_reported_failure artifacts_not_blank scope_gate schema_gate content_gate content_check:cites no_trace_error_spans min_actions:2",
      "default: terminal_run_status artifact_presence trace_presence no_reported_failure artifacts_not_blank scope_gate schema_gate content_gate no_trace_error_spans",
    ]);
  });

  test("maps the 15 reason codes to their effective classes", async () => {
    const entries = Object.entries((await preview({})).verification.reason_code_map_summary);
    const inClass = (name: string) => entries.flatMap(([code, found]) => (found === name ? code : [])).join(" ");
    expect(entries).toHaveLength(15);
    expect(["escalate", "reroute_on_recurrence", "retry_same_topology", "none"].map(inClass)).toEqual([
      "SCOPE_VIOLATION RUN_STATUS_UNPARSEABLE RUN_FETCH_FAILED MALFORMED_REQUEST RUN_NOT_TERMINAL EVIDENCE_EMPTY",
      "SCHEMA_DRIFT CONTENT_CHECK_FAILED",
      "NO_EVIDENCE_ON_SUCCESS EMPTY_ARTIFACT_CONTENT TRACE_CHECK_FAILED TRACE_ERROR_SPAN MIN_ACTIONS_UNMET FAILURE_REPORTED",
      "ALL_CHECKS_PASSED",
    ]);
  });
});

describe("stage F", () => {
  test("fixes the evidence files and the inputs of the synthesis", async () => {
    const { evidence } = await preview({
      lane_grants: [
        { id: "api", acceptance: [{ run: "npm test" }] },
        { id: "data", acceptance: ["`out.json` parses as JSON"] },
        { id: "docs", acceptance: ["Reads well"] },
        { id: "review", role: "reviewer", evidence_output_path: "./reports\\review.md" },
      ],
    });
    expect(evidence).toEqual({
      directory: ".omk/goals/g/evidence/",
      evidence_paths: [...["api", "data", "docs"].map((id) => `.omk/goals/g/evidence/${id}.md`), "reports/review.md"],
      synthesis_inputs: [
        { evidence_class: "explorer_facts", lanes: [] },
        { evidence_class: "planner_dag", lanes: [] },
        { evidence_class: "tester_output", lanes: ["api", "data"] },
        { evidence_class: "reviewer_verdict", lanes: ["review"] },
      ],
      missing_inputs: ["explorer_facts", "planner_dag"],
      synthesis: { mode: "local", path: ".omk/goals/g/SYNTHESIS.md", allowed_tools: [] },
      docs: ["docs/preview.md", "docs/task-file.md"],
    });
  });

  test("lists tools only for a synthesis that is authorised", async () => {
    const synthesisOf = async (synthesis: PreviewInputs["synthesis"]) =>
      (await preview({ synthesis })).evidence.synthesis;
    expect(await synthesisOf({ allowed_tools: ["bash"] })).toMatchObject({ mode: "local", allowed_tools: [] });
    expect(await synthesisOf({ authorized: true })).toMatchObject({
      mode: "authorized",
      allowed_tools: ["read", "write"],
    });
    expect(await synthesisOf({ authorized: true, allowed_tools: ["read"] })).toMatchObject({ allowed_tools: ["read"] });
  });

  test("gives every id a file of its own inside the folder, on any file system", async () => {
    const ids = [
      "api",
      "API",
      "a/b",
      "a\\b",
      "a-b",
      ".",
      ".env",
      "con",
      "로그인",
      "e\u0301",
      "\u00e9",
      "x".repeat(200),
    ];
    const { ok, evidence } = await preview({ goal_id: "a b/c", lane_grants: ids.map((id) => ({ id })) });
    expect(ok).toBe(true);
    expect(evidence.directory).toMatch(/^\.omk\/goals\/a-b-c-[0-9a-z]{1,7}\/evidence\/$/);
    const names = evidence.evidence_paths.map((path) => path.slice(evidence.directory.length));
    expect(new Set(names.map((name) => name.normalize().toLowerCase())).size).toBe(ids.length);
    for (const name of names) expect(name).toMatch(/^(?!con\.)[\p{L}\p{N}][\p{L}\p{N}_.-]{0,80}\.md$/u);
  });

  test("keeps goals without an id apart", async () => {
    const idOf = async (task_text: string) => (await preview({ goal_id: undefined, task_text })).goal_id;
    expect(await idOf("One")).toMatch(/^goal-[0-9a-z]{1,7}$/);
    expect(await idOf("One")).toBe(await idOf("One"));
    expect(await idOf("One")).not.toBe(await idOf("Two"));
  });
});
