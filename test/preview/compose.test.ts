import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Grant, overlap, type PreviewInputs, previewOrchestrate } from "../../src/index.js";
import { codes, project } from "../support/project.js";

const RESEARCH = "Research the literature: survey the papers, compare sources and cite them in a research report";

/** Each lane gets an acceptance, so that only the diagnostics under test appear. */
function preview(grants: Grant[], more: Partial<PreviewInputs> = {}, { serialize = false, cwd = project().root } = {}) {
  const lane_grants = grants.map((grant) => ({ acceptance: ["It works"], ...grant }));
  return previewOrchestrate({ goal_id: "g", task_text: "Do it", lane_grants, ...more }, { cwd, serialize, skills: [] });
}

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

describe("clashes", () => {
  const writers = (scopes: Record<string, string[]>) => Object.entries(scopes).map(([id, scope]) => ({ id, scope }));

  test("one diagnostic names every lane on a path", async () => {
    const result = await preview(writers({ a: ["x.ts"], b: ["x.ts", "y.ts"], c: ["x.ts"], d: ["y.ts"], e: ["z.ts"] }));
    expect(result).toMatchObject({ ok: false, waves: [] });
    expect(result.compose_diagnostics).toMatchObject([
      { code: "write-overlap", lanes: ["a", "b", "c"], witness: "x.ts" },
      { code: "write-overlap", lanes: ["b", "d"], witness: "y.ts" },
    ]);
  });

  test("lanes that wait for each other through a third do not clash, but a cap is no wait", async () => {
    const chain = [
      { id: "a", scope: ["x.ts"] },
      { id: "b", scope: ["y.ts"], after: ["a"] },
      { id: "c", scope: ["x.ts"], after: ["b"] },
    ];
    expect((await preview(chain)).diagnostics).toEqual([]);
    const capped = await preview(writers({ a: ["x.ts"], b: ["x.ts"] }), { budget_caps: { max_lanes: 1 } });
    expect(codes(capped)).toEqual(["write-overlap"]);
  });

  test("the repository says whether a name is a file, and supplies the witness", async () => {
    const made = project({ Makefile: "", "src/api/users.py": "", ".git/HEAD": "" });
    const cwd = made.path("src");
    expect((await preview(writers({ a: ["Makefile"], b: ["**/*.md"] }), {}, { cwd })).ok).toBe(true);
    expect((await preview(writers({ a: ["Makefile"], b: ["**/*.md"] }))).ok).toBe(false);
    const { diagnostics } = await preview(writers({ a: ["src/**"], b: ["**/*.py"] }), {}, { cwd });
    expect(diagnostics[0]?.witness).toBe("src/api/users.py");
  });

  test.each([".env", ".git/config", ".omk/goals/g/evidence/a.md"])("%s is out of every scope", async (path) => {
    const result = await preview(writers({ a: [path], b: [path] }));
    expect(result.ok).toBe(true);
    expect(codes(result)).toEqual(["protected-path", "protected-path"]);
    expect(result.lanes[0]?.scope).toEqual([]);
  });

  test.each(["keyboard.ts", ".env.example"])("%s is an ordinary file", async (path) => {
    expect(codes(await preview(writers({ a: [path], b: [path] })))).toEqual(["write-overlap"]);
  });

  test("lanes that share an evidence file clash, in any order and any spelling", async () => {
    const grants = [
      { id: "a", scope: ["a/"], evidence_output_path: "out/e.md" },
      { id: "b", scope: ["b/"], evidence_output_path: "./OUT//e.md", after: ["a"] },
    ];
    expect((await preview(grants, {}, { serialize: true })).compose_diagnostics).toMatchObject([
      { code: "write-overlap", severity: "error", lanes: ["a", "b"], witness: "out/e.md" },
    ]);
  });

  test("serialize adds waits, and says which", async () => {
    const result = await preview(
      writers({ a: ["x.ts"], b: ["x.ts"], c: ["x.ts"], d: ["y.ts"] }),
      {},
      { serialize: true },
    );
    expect(result).toMatchObject({ ok: true, waves: [["a", "d"], ["b"], ["c"]] });
    expect(result.lanes.map(({ after }) => after)).toEqual([[], ["a"], ["b"], []]);
    expect(result.added_waits).toEqual([
      { lane: "b", after: "a", witness: "x.ts" },
      { lane: "c", after: "b", witness: "x.ts" },
    ]);
  });

  test("after serialize, no wave holds two lanes that overlap, and the waits settle the plan", async () => {
    const cwd = project().root;
    const pattern = fc.constantFrom("a/**", "a/x.ts", "*/x.ts", "b/*.md", "**/*.md", "b/", "c/y.ts", "{a,c}/*.ts");
    const lane = fc.record({
      scope: fc.array(pattern, { minLength: 1, maxLength: 2 }),
      waits: fc.array(fc.nat(), { maxLength: 1 }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(lane, { maxLength: 7 }), async (drafts) => {
        const grants = drafts.map(({ scope, waits }, index) => {
          const later = drafts.length - 1 - index;
          return { id: `l${index}`, scope, after: later > 0 ? waits.map((n) => `l${index + 1 + (n % later)}`) : [] };
        });
        const { ok, lanes, waves } = await preview(grants, {}, { serialize: true, cwd });
        expect(ok).toBe(true);
        const waveOf = (id: string) => waves.findIndex((wave) => wave.includes(id));
        for (const one of lanes) {
          for (const id of one.after) expect(waveOf(id)).toBeLessThan(waveOf(one.id));
          const beside = lanes.filter((other) => other !== one && waveOf(other.id) === waveOf(one.id));
          for (const other of beside) expect(overlap(one.scope, other.scope)).toBeNull();
        }
        const settled = lanes.map(({ id, scope, after }) => ({ id, scope, after }));
        expect((await preview(settled, {}, { cwd })).ok).toBe(true);
      }),
    );
  });
});

describe("warnings", () => {
  test("a writer with no scope runs alone, and an empty scope writes nothing", async () => {
    const result = await preview([{ id: "a", scope: ["a/"] }, { id: "any" }, { id: "none", scope: [] }]);
    expect(result.ok).toBe(true);
    expect(result.waves.toSorted()).toEqual([["a", "none"], ["any"]]);
    expect(result.diagnostics).toMatchObject([{ code: "no-scope", severity: "warning", lanes: ["any"] }]);
  });

  test("a lane reads what a parallel lane writes", async () => {
    const grants = (after: string[]) => [
      { id: "api", scope: ["src/api.ts"] },
      { id: "docs", scope: ["docs/"], reads: ["src/**", "docs/"], after },
    ];
    expect((await preview(grants([]))).diagnostics).toMatchObject([
      { code: "read-while-written", severity: "warning", lanes: ["docs", "api"], witness: "src/api.ts" },
    ]);
    expect((await preview(grants(["api"]))).diagnostics).toEqual([]);
  });

  test("past 100 such readers, one warning lists the rest", async () => {
    const grants = Array.from({ length: 150 }, (_, n) => ({ id: `l${n}`, scope: [`src/${n}/`], reads: ["src/"] }));
    const { diagnostics } = await preview(grants);
    expect(diagnostics.map(({ lanes }) => lanes?.length)).toEqual([...Array(100).fill(9), 50]);
  });

  test("a lane that runs alone does not cover every path hint", async () => {
    const { diagnostics } = await preview([{ id: "a", scope: ["lib/"], alone: true }], {
      path_hints: ["lib/a.ts", "b.ts"],
    });
    expect(diagnostics.map(({ message }) => message)).toEqual(['no lane may write the path hint "b.ts"']);
  });

  test.each([
    ["packages/*/src", 'for a folder, write "packages/*/src/**"'],
    ["!**/generated", 'for a folder, write "!**/generated/**"'],
    ["src/**.ts", 'to reach into folders, write "src/**/*.ts"'],
    ["src/*.@(ts|js)", "write alternatives as {a,b}"],
    ["src/a.ts, src/b.ts", "give each pattern its own list item"],
    ["**/Makefile", undefined],
    ["app/(shop)/{a, b}/*", undefined],
    ["src/*/", undefined],
  ])("the pattern %s holds less than it seems to: %s", async (pattern, hint) => {
    const { diagnostics } = await preview([{ id: "a", scope: ["docs/", pattern] }]);
    expect(diagnostics).toMatchObject(hint ? [{ code: "narrow-pattern", hint }] : []);
  });

  test("a path hint lies in no writer's scope", async () => {
    const path_hints = ["src/api/a.ts", "src", "./src/api/*.ts", "src/ui/b.ts", "../elsewhere"];
    const { ok, diagnostics } = await preview([{ id: "api", scope: ["src/api/**"] }], { path_hints });
    expect(ok).toBe(true);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'no lane may write the path hint "src/ui/b.ts"',
      'no lane may write the path hint "../elsewhere"',
    ]);
  });

  test("a scope has only exclusions", async () => {
    expect(codes(await preview([{ id: "a", scope: ["!docs/"] }]))).toEqual(["only-exclusions"]);
  });

  test("a lane has no acceptance", async () => {
    const { diagnostics } = await preview([
      { id: "a", scope: ["a/"], acceptance: [] },
      { id: "b", scope: ["b/"] },
    ]);
    expect(diagnostics).toMatchObject([{ code: "no-acceptance", severity: "warning", lanes: ["a"] }]);
  });

  test.each([
    [["package.json"], ["package-lock.json"], true],
    [["web/package.json"], ["pnpm-lock.yaml"], true],
    [["*.toml"], ["*.lock"], true],
    [["**/package.json"], ["yarn.lock"], true],
    [["web/**"], ["yarn.lock"], true],
    [["api/**"], ["yarn.lock"], false],
    [["**/a/*.json"], ["**/b/*.json"], false],
    [["a/Cargo.toml"], ["b/Cargo.lock"], false],
    [["web/**"], ["api/**"], false],
    [["package.json", "yarn.lock"], ["src/**"], false],
    [["package.json"], ["Cargo.lock"], false],
  ])("parallel lanes on %j and %j split a manifest from its lockfile: %s", async (first, second, warns) => {
    const grants = [
      { id: "a", scope: first },
      { id: "b", scope: second },
    ];
    const cwd = project({ "Cargo.toml": "", "web/package.json": "", "api/a.py": "" }).root;
    expect(codes(await preview(grants, {}, { cwd }))).toEqual(warns ? ["manifest-and-lockfile"] : []);
    const payload_shape = { dependencies: [{ from: "a", to: "b" }] };
    expect(codes(await preview(grants, { payload_shape }, { cwd }))).toEqual([]);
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
