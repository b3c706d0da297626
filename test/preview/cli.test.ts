import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { codes, project, REPOSITORY } from "../support/project.js";

const example = (name: string) => readFileSync(join(REPOSITORY, "examples/tasks", name), "utf8");
/** The domain is stage A's to test. */
const withoutDomain = (text: string) => text.replace(/^Domain {4}\S+ \(.+\)\n/m, "Domain\n");
const manyLanes = (count: number, lane: (index: number) => object) =>
  JSON.stringify({
    task_text: "x",
    lane_grants: Array.from({ length: count }, (_, index) => ({ id: `lane-${index}`, ...lane(index) })),
  });

describe("heddle preview", () => {
  test("shows a clean plan on one screen", () => {
    const { status, stdout, stderr } = project({ "task.yaml": example("login.yaml") }).run(["preview", "task.yaml"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(withoutDomain(stdout)).toBe(`Ready: 3 lanes in 2 waves, no clash.
This is a preview: nothing has run, and nothing was written.

Goal      login
Domain
Topology  hybrid, as Heddle reads the graph

Wave 1
  api     writes  src/api/**, !src/api/gen/**
          check   \`npm test -- api\` succeeds
          attest  Errors are readable
  ui      writes  src/ui/**
          check   \`npm test -- ui\` succeeds
Wave 2
  review  writes  nothing (review-only)
          after   api, ui
          attest  No finding is left open

Evidence   a file for each lane, in .omk/goals/login/evidence/
           tester output from api, ui
           reviewer verdict from review
           no lane supplies explorer facts, planner DAG
Synthesis  .omk/goals/login/SYNTHESIS.md, merged locally
`);
  });

  test("shows a clash with its witness and the lines that claim it, and exits 1", () => {
    const { status, stdout } = project({ "task.yaml": example("clash.yaml") }).run(["preview", "task.yaml"]);
    expect(status).toBe(1);
    expect(stdout.split("\n\n").slice(0, 2)).toEqual([
      "Not ready: 1 clash in 3 lanes.\nThis is a preview: nothing has run, and nothing was written.",
      `error[write-overlap]: lanes "api" and "handlers" run together and may both write src/api/handler.py
  task.yaml:5  api       src/api/*.py
  task.yaml:8  handlers  src/*/handler.py
  hint: add \`after: [api]\` to "handlers", narrow a scope, or pass --serialize`,
    ]);
  });

  test("--serialize says which waits it added", () => {
    const { status, stdout } = project().run(["preview", "-", "--serialize"], { input: example("clash.yaml") });
    expect(status).toBe(0);
    expect(stdout).toContain(`info[serialized]: added 1 wait to settle the clashes
  <stdin>:7  "handlers" now waits for "api": both may write src/api/handler.py`);
  });

  test("--json prints the whole result, with each lane's place", () => {
    const result = project({ "task.yaml": example("clash.yaml") }).json(["preview", "task.yaml"]);
    expect(Object.keys(result).join(" ")).toBe(
      "exit ok goal_id provider_profile signal topology lanes waves added_waits compose_diagnostics dispatch verification evidence diagnostics",
    );
    expect(result).toMatchObject({ exit: 1, ok: false, waves: [], diagnostics: result.compose_diagnostics });
    expect(result.lanes[1]).toMatchObject({ id: "handlers", location: { file: "task.yaml", line: 7, column: 5 } });
  });

  test("--skills suggests a skill from that folder", () => {
    const made = project({
      "kit/postgres-migrations/SKILL.md":
        "---\nname: postgres-migrations\ndescription: Write Postgres database schema migrations.\n---\n",
    });
    const input = "task_text: Write a Postgres migration for the orders database";
    expect(made.run(["preview", "-", "--skills", "kit"], { input }).stdout).toContain(
      "Skills    postgres-migrations\n",
    );
  });

  test("needs only the task text", () => {
    const { status, stdout } = project().run(["preview", "-"], { input: "task_text: Fix it" });
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Ready: no lanes to check\./);
  });

  test("runs nothing, writes nothing, and gives the same bytes each time", () => {
    const made = project({ "task.yaml": "task_text: x\nlane_grants: [{id: a, acceptance: [{run: touch ran}]}]" });
    for (const args of [[], ["--json"]]) {
      expect(made.run(["preview", "task.yaml", ...args])).toEqual(made.run(["preview", "task.yaml", ...args]));
    }
    expect([readdirSync(made.root), readdirSync(made.home)]).toEqual([["task.yaml"], []]);
  });

  test("points at the pattern, the command and the wait that are wrong", () => {
    const lines = (input: string) =>
      project()
        .json(["preview", "-"], { input: `task_text: x\nlane_grants:\n- id: a\n${input}` })
        .diagnostics.map(
          ({ code, location }: { code: string; location: { line: number } }) => `${location.line} ${code}`,
        );
    expect(lines("  scope:\n  - src\n  - ../up\n  acceptance:\n  - run: a | b")).toEqual([
      "6 scope-outside-repository",
      "8 needs-shell",
    ]);
    expect(lines("  scope: [src]\n  acceptance: [Works]\n  after:\n  - b")).toEqual(["7 unknown-id"]);
  });

  test("summarises a large plan", () => {
    const input = manyLanes(300, (index) => ({
      scope: [`m${index}.ts`],
      after: index < 20 ? [] : [`lane-${index - 20}`],
    }));
    const { stdout } = project().run(["preview", "-"], { input });
    expect(stdout).toMatch(/^Ready: 300 lanes in 15 waves/);
    expect(stdout).toContain("lane-6, lane-7 and 12 more\nWave 2 ");
    expect(stdout).toContain("and 5 more waves\n");
    expect(stdout).toContain('lanes "lane-0", "lane-1", "lane-2" and 297 more have no acceptance');
    expect(stdout.split("\n").length).toBeLessThan(35);
  });

  test("reports thousands of lanes on one file once, and thousands of unknown ids each", () => {
    const onOneFile = project().json(["preview", "-"], { input: manyLanes(2000, () => ({ scope: ["app.ts"] })) });
    expect(codes(onOneFile)).toEqual(["write-overlap", "no-acceptance"]);
    expect(onOneFile.diagnostics[0].lanes).toHaveLength(2000);
    const input = manyLanes(2000, (index) => ({ scope: [], after: [`lame-${index}`] }));
    const { diagnostics } = project().json(["preview", "-"], { input });
    expect([diagnostics[7].hint, diagnostics[1999].code]).toEqual(['did you mean "lane-7"?', "unknown-id"]);
    expect(project().run(["preview", "-"], { input }).stdout).toContain("and 1990 more errors; --json lists them all");
  });
});
