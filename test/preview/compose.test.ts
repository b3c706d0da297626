import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type Grant, previewOrchestrate } from "../../src/index.js";
import { project } from "../support/project.js";
import { preview, RESEARCH } from "./support.js";

describe("lanes", () => {
  test("a grant needs only its id", async () => {
    const { lanes } = await preview([], { lane_grants: [{ id: "a" }] });
    expect(lanes).toEqual([
      {
        id: "a",
        scope: ["**"],
        reads: [],
        after: [],
        runs_alone: true,
        done: false,
        role: null,
        authority: "write-scoped",
        tools: ["read", "grep", "find", "ls", "edit", "write", "bash"],
        shell: "scoped-shell",
        skills: [],
        mcp: [],
        hooks: ["pre-shell-guard", "protect-secrets", "stop-verify"],
        acceptance: [],
        kind: "default",
        evidence_output_path: ".omk/goals/g/evidence/a.md",
      },
    ]);
  });

  test("subtasks become lanes, ordered by dependencies, depends_on and after alike", async () => {
    const { lanes, waves, topology } = await preview([{ id: "d", scope: ["d"], after: ["c"] }], {
      payload_shape: {
        subtasks: [{ id: "c", depends_on: ["b"] }, { id: "b" }, { id: "a", description: "First" }],
        dependencies: [{ from: "a", to: "b" }],
      },
    });
    expect(waves).toEqual([["a"], ["b"], ["c"], ["d"]]);
    expect(JSON.stringify(lanes)).not.toContain("First");
    expect(topology).toMatchObject({ topology: null, skipped_reason: "not-granted", local: "sequential" });
  });

  test("max_lanes caps a wave, and there is no cap by default", async () => {
    const grants = [..."abcdef"].map((id) => ({ id, scope: [`${id}/`] }));
    expect((await preview(grants)).waves).toEqual([[..."abcdef"]]);
    const { waves } = await preview(grants, { budget_caps: { max_lanes: 4 } });
    expect(waves.map((wave) => wave.length)).toEqual([4, 2]);
  });

  test("AdaptOrch's advice overrules neither the graph nor the scopes", async () => {
    const transport = { call: async () => ({ topologies: ["parallel"], topology: "parallel" }) };
    const payload_shape = { subtasks: [{ id: "a" }, { id: "b" }], dependencies: [{ from: "a", to: "b" }] };
    const ordered = await previewOrchestrate({ task_text: "x", payload_shape }, { cwd: project().root, transport });
    expect(ordered).toMatchObject({ topology: { topology: "parallel", local: "sequential" }, waves: [["a"], ["b"]] });
    const lane_grants = ["a", "b"].map((id) => ({ id, scope: ["x.ts"] }));
    const inputs = { task_text: "x", payload_shape: { subtasks: payload_shape.subtasks }, lane_grants };
    expect(await previewOrchestrate(inputs, { cwd: project().root, transport })).toMatchObject({ ok: false });
  });

  test("a cycle is spelled out", async () => {
    const result = await preview([
      { id: "a", scope: ["a/"], after: ["b"] },
      { id: "b", scope: ["b/"], after: ["a"] },
    ]);
    expect(result).toMatchObject({ ok: false, waves: [], lanes: [{ id: "a" }, { id: "b" }] });
    expect(result.compose_diagnostics).toMatchObject([
      { code: "cycle", message: "lanes wait for each other: a -> b -> a", lanes: ["a", "b"] },
    ]);
  });

  test("a long cycle is cut short in the message, and whole in its lanes", async () => {
    const ring = Array.from({ length: 50 }, (_, index) => ({ id: `${index}`, after: [`${(index + 1) % 50}`] }));
    const [cycle] = (await preview(ring)).diagnostics;
    expect(cycle?.message).toMatch(/ 10 -> 11 -> \(38 more\) -> 0$/);
    expect(cycle?.lanes).toHaveLength(50);
  });

  test("an unknown id gets the nearest name", async () => {
    const result = await preview(
      [
        { id: "backend", scope: ["a/"] },
        { id: "ui", scope: ["b/"], after: ["bakend"] },
      ],
      { payload_shape: { dependencies: [{ from: "backend", to: "iu2" }] } },
    );
    expect(result).toMatchObject({ ok: false, waves: [] });
    expect(result.compose_diagnostics).toMatchObject([
      { code: "unknown-id", message: 'a dependency names "iu2", which is no lane' },
      { message: 'lane "ui" waits for "bakend", which is no lane', hint: 'did you mean "backend"?' },
    ]);
  });
});

describe("authority", () => {
  test.each<[Omit<Grant, "id">, string, boolean]>([
    [{ role: "coder" }, "write-scoped", true],
    [{ role: "coder", authority: "read-only" }, "read-only", false],
    [{ role: "tester" }, "execute-tests", true],
    [{ role: "reviewer", authority: "write-scoped" }, "review-only", false],
    [{ role: "reviewer", authority: "read-only" }, "read-only", false],
    [{ role: "planner" }, "read-only", false],
    [{ role: "security" }, "security-review", false],
    [{ authority: "security-review" }, "security-review", true],
    [{ authority: "advisory" }, "advisory", false],
  ])("%j is %s", async (grant, authority, writes) => {
    const { lanes } = await preview([{ id: "a", scope: ["src/**"], ...grant }]);
    expect(lanes[0]).toMatchObject({ authority, scope: writes ? ["src/**"] : [] });
  });

  test("a read-only lane loses every way to write, and keeps the security hooks", async () => {
    const { lanes, ok, diagnostics } = await preview([
      { id: "code", scope: ["src/**"] },
      {
        id: "look",
        authority: "read-only",
        scope: ["src/**"],
        skills: ["code-review", "write-docs", "credit-audit"],
        mcp: ["filesystem", "github", "context7", "db-readonly", "our-own"],
        hooks: ["notify", "stop-verify"],
      },
    ]);
    expect(ok).toBe(true);
    expect(lanes[1]).toMatchObject({
      scope: [],
      reads: ["src/**"],
      tools: ["read", "grep", "find", "ls"],
      shell: "none",
      skills: ["code-review", "credit-audit"],
      mcp: ["filesystem-readonly", "context7", "db-readonly"],
      hooks: ["pre-shell-guard", "protect-secrets", "stop-verify", "notify"],
    });
    expect(diagnostics[0]?.message).toBe(
      'lane "look" may not write, so it loses: write scope, skill "write-docs", MCP server "github", MCP server "our-own"',
    );
  });

  test("a guessed domain sets a default, and takes away no scope", async () => {
    const result = await preview([{ id: "notes", scope: ["notes.md"] }, { id: "read" }], { task_text: RESEARCH });
    expect(result.signal.domain_id).toBe("research");
    expect(result.lanes).toMatchObject([
      { authority: "write-scoped", scope: ["notes.md"] },
      { authority: "read-only", scope: [] },
    ]);
    expect(result.diagnostics).toMatchObject([{ code: "domain-default", lanes: ["read"] }]);
  });
});

describe("unusable grants", () => {
  test("are all refused in one run", async () => {
    const refused = preview([
      { id: "a", scope: ["../out/**"], acceptance: [{ run: "make && make test" }] },
      { id: "b", reads: ["/etc/passwd"] },
    ]);
    await expect(refused).rejects.toMatchObject({ diagnostics: [{}, { code: "needs-shell" }, {}] });
  });

  test.each([
    "../e.md",
    "/tmp/e.md",
    "a/../../e.md",
    "C:\\e.md",
    "out/e.md",
    ".git/config",
    ".env",
    "src",
    "new/",
    "*.md",
  ])("%s cannot be an evidence file", async (evidence_output_path) => {
    const made = project({ "src/a.ts": "" });
    symlinkSync(made.home, made.path("out"));
    await expect(preview([{ id: "a", evidence_output_path }], {}, { cwd: made.root })).rejects.toMatchObject({
      diagnostics: [{ code: "invalid-evidence-path" }],
    });
  });

  test("the evidence folder may not be a link that leads outside", async () => {
    const made = project();
    symlinkSync(made.home, made.path(".omk"));
    await expect(preview([{ id: "a" }], {}, { cwd: made.root })).rejects.toThrow("leads outside the repository");
  });
});
