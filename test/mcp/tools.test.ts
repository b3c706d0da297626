/** What each tool answers, through the SDK's client. */

import { readdirSync, statSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FOUNDRY, handWritten, withPlan } from "../drive/lab.js";
import { API, repository, started, taskFile, UI } from "../evidence/support.js";
import { codes, type Project, project } from "../support/project.js";
import { NEWEST } from "./client.js";
import { connect, printed, YES } from "./support.js";

const CLASH = taskFile([API, { id: "docs", scope: ["src/*/README.md"] }]);
const SPEC_KIT = "## Phase 1: Setup\n\n- [ ] T001 [P] Create src/a.ts\n- [ ] T002 [P] Update src/a.ts\n";
const TASK_MASTER = JSON.stringify({
  master: { tasks: [{ id: 1, title: "Create src/a.ts", status: "pending" }] },
  later: { tasks: [{ id: 7, title: "Create src/b.ts", status: "pending" }] },
});

function snapshot(lab: Project): string[] {
  return readdirSync(lab.path(".."), { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const stats = statSync(lab.path(`../${name}`));
    return stats.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
  });
}

test.each([NEWEST, "2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"])("speaks protocol %s", async (revision) => {
  const repo = repository();
  const { client, call } = await connect(repo, { revision });
  expect(client.getNegotiatedProtocolVersion()).toBe(revision);
  expect(client.getInstructions()).toContain("heddle_preview");
  expect((await call("preview", { file: "task.yaml" })).waves).toEqual([["api", "ui"], ["review"]]);
});

test("each tool is a command of the CLI, and none is a person's decision", async () => {
  const lab = project();
  const names = (await connect(lab)).tools.map(({ name }) => name.split("_").slice(1).join(" "));
  const plan = ["add", "next", "done", "fail", "status", "lint", "retry", "skip"].map((verb) => `plan ${verb}`);
  expect(names).toEqual(["preview", "route", "status", "verify", "audit", "claim", ...plan]);
  const help = lab.run(["--help"]).stdout;
  for (const name of names) expect(help).toContain(`  ${name} `);
});

test("a tool that is marked read-only gives the CLI's result, and changes no file", async () => {
  const repo = started(undefined, { "notebook.md": handWritten("Verification: `touch ran` succeeds") });
  repo.write({ "src/api/a.ts": "changed\n", "stray.txt": "" }).run(["verify", "api"]);
  const calls: [string, Record<string, unknown>, ...string[]][] = [
    ["preview", { file: "task.yaml" }, "task.yaml"],
    ["route", { task_text: "fix the css", path_hints: ["a.tsx"] }, "fix the css", "--path", "a.tsx"],
    ["status", {}],
    ["audit", { lane: "api" }, "api"],
    ["claim", { text: "All done.", lane: "api" }, "All done.", "--lane", "api"],
    ["plan_next", {}],
    ["plan_status", {}],
    ["plan_lint", {}],
  ];
  const { tools, call } = await connect(repo);
  const marked = tools.filter(({ annotations }) => annotations?.readOnlyHint).map(({ name }) => name);
  expect(marked).toEqual(calls.map(([name]) => `heddle_${name}`));
  const before = snapshot(repo);
  const results = await Promise.all(calls.map(([name, input]) => call(name, input)));
  expect(snapshot(repo)).toEqual(before);
  expect(results).toEqual(calls.map(([name, , ...args]) => printed(repo, [...name.split("_"), ...args])));
});

describe("preview", () => {
  test("a clash is an answer, and `serialize` settles it", async () => {
    const { call, reply } = await connect(project());
    const clash = { code: "write-overlap", lanes: ["api", "docs"], witness: "src/api/README.md" };
    expect(await call("preview", { text: CLASH })).toMatchObject({
      ok: false,
      diagnostics: [clash, { code: "no-acceptance" }],
    });
    expect((await reply("preview", { text: CLASH })).text).toMatch(/^Not ready: 1 clash in 2 lanes/);
    expect((await call("preview", { text: CLASH, serialize: true })).waves).toEqual([["api"], ["docs"]]);
  });

  test("reads spec-kit and Task Master plans, by path or inline", async () => {
    const { call } = await connect(project({ "specs/001/tasks.md": SPEC_KIT, "plan/tasks.json": TASK_MASTER }));
    for (const source of [{ file: "specs/001/tasks.md" }, { text: `\ufeff${SPEC_KIT.replaceAll("\n", "\r\n")}` }]) {
      expect(codes(await call("preview", source))).toContain("write-overlap");
    }
    for (const source of [{ file: "plan/tasks.json" }, { text: TASK_MASTER }]) {
      expect((await call("preview", { ...source, tag: "later" })).lanes).toMatchObject([{ scope: ["src/b.ts"] }]);
    }
  });

  test("the example in its description is a clean task file", async () => {
    const { tools, call } = await connect(project());
    const text = /\{task_text.*\}(?=")/.exec(JSON.stringify(tools[0]?.inputSchema.properties?.text))?.[0];
    expect((await call("preview", { text: JSON.parse(`"${text}"`) })).waves).toEqual([["api"], ["ui"]]);
  });

  test("a long preview's lanes keep only what a client acts on", async () => {
    const { call } = await connect(project());
    const lanes = Array.from({ length: 51 }, (_, index) => ({ id: `lane-${index}`, scope: [`p${index}/**`] }));
    const long = await call("preview", { text: taskFile(lanes) });
    expect(long.lanes.map(({ id, scope }: (typeof lanes)[number]) => ({ id, scope }))).toEqual(lanes);
    expect(long.lanes[0]).not.toHaveProperty("hooks");
    expect((await call("preview", { text: taskFile(lanes.slice(1)) })).lanes[0]).toHaveProperty("hooks");
  });

  test("a result that a client could not take is refused, and the connection lives on", async () => {
    const { refusal, call } = await connect(project());
    const lanes = Array.from({ length: 40_000 }, (_, index) => ({ id: `lane-${index}`, scope: [`p${index}/**`] }));
    expect(await refusal("preview", { text: taskFile(lanes) })).toMatch(/too-large.*Ready: 40,?000 lanes/s);
    expect(await refusal("preview", { text: "#".repeat(17 * 2 ** 20) })).toContain("limit of 16 MiB");
    expect((await call("preview", { text: CLASH })).lanes).toHaveLength(2);
  });
});

describe("unusable input", () => {
  test("is a tool error that holds the diagnostic", async () => {
    const { refusal } = await connect(project({ "bad.yaml": "task_text: x\nlane_grant: []\n" }).commit());
    expect(await refusal("preview", { file: "bad.yaml" })).toMatch(/unknown-key.*bad\.yaml:2.*"lane_grants"/s);
    expect(await refusal("preview", { file: "gone.yaml" })).toContain("cannot read gone.yaml");
    expect(await refusal("preview")).toContain("either `file` or `text`");
    expect(await refusal("preview", { file: "bad.yaml", text: CLASH })).toContain("either `file` or `text`");
    expect(await refusal("verify", { lanes: "api" })).toContain('did you mean "lane"?');
    expect(await refusal("route", { task_text: 7 })).toContain('"task_text" must be text');
    expect(await refusal("status")).toContain("error[no-goal]");
    expect(await refusal("plan_next")).toContain("`heddle_plan_add`");
  });

  test("of any shape gets an answer or a diagnostic", async () => {
    const { tools, reply } = await connect(started(undefined, { "notebook.md": handWritten("", "") }));
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("api", "1", ".", "", "\0"), fc.jsonValue());
    const calls = tools.map(({ name, inputSchema: { properties = {} } }) =>
      fc.tuple(fc.constant(name), fc.dictionary(fc.constantFrom(...Object.keys(properties)), value, { maxKeys: 2 })),
    );
    await fc.assert(
      fc.asyncProperty(fc.oneof(...calls), async ([name, input]) => {
        const { isError, text } = await reply(name.replace("heddle_", ""), input);
        if (isError) expect(text).toMatch(/^error\[[a-z-]+\]: /);
      }),
    );
  });
});

describe("the workspace", () => {
  test("holds every path argument, with links followed", async () => {
    const lab = project({ "../outside/task.yaml": CLASH, "../outside/SKILL.md": "", "inside/task.yaml": CLASH });
    symlinkSync(lab.path("../outside"), lab.path("out"));
    symlinkSync(lab.path("inside"), lab.path("in"));
    symlinkSync(lab.path("../outside/SKILL.md"), lab.path("notebook.md"));
    const { call, refusal } = await connect(lab, { person: () => YES });
    for (const folder of ["../outside", "out", lab.path("../outside")]) {
      const refusals = await Promise.all([
        refusal("preview", { file: `${folder}/task.yaml` }),
        refusal("preview", { text: CLASH, skills: [folder] }),
        refusal("route", { task_text: "fix it", skills: [folder] }),
        refusal("status", { cwd: folder }),
        refusal("audit", { cwd: folder }),
        refusal("verify", { cwd: folder, lane: "api" }),
        refusal("claim", { cwd: folder, text: "Done." }),
        refusal("plan_add", { pipeline: `${folder}/SKILL.md` }),
        refusal("plan_next"),
      ]);
      for (const text of refusals) expect(text).toContain("error[outside-workspace]");
    }
    for (const file of ["in/task.yaml", lab.path("inside/task.yaml")]) {
      expect((await call("preview", { file })).lanes).toHaveLength(2);
    }
  });

  test("holds the files that a lane's checks open", async () => {
    const repo = started([{ ...API, acceptance: ["`src/api/out.json` parses as JSON"] }]);
    symlinkSync(repo.write({ "../outside.json": "{}" }).path("../outside.json"), repo.path("src/api/out.json"));
    expect(await (await connect(repo)).refusal("verify", { lane: "api" })).toContain("error[outside-workspace]");
  });

  test("a file of secrets is not quoted", async () => {
    const lab = project({ ".env": "token: private\n" });
    symlinkSync(lab.path(".env"), lab.path("task.yaml"));
    const { refusal } = await connect(lab);
    for (const file of [".env", "task.yaml"]) expect(await refusal("preview", { file })).toContain("secret-file");
  });
});

describe("a goal", () => {
  test("is proved from a subfolder, with parallel calls", async () => {
    const repo = started([API, { ...UI, acceptance: [{ run: "test -f src/ui/new.ts" }] }]);
    const { call } = await connect(repo, { cwd: "src/api", person: () => YES });
    expect(await call("verify", { lane: "ui" })).toMatchObject({ ok: false, checks: [{ exit_status: 1 }] });
    expect(codes(await call("claim", { text: "All done." }))).toEqual(["unproven-claim"]);
    repo.write({ "src/ui/new.ts": "" });
    const results = await Promise.all(["api", "ui", "api", "ui"].map((lane) => call("verify", { lane })));
    expect(results.map(({ state }) => state)).toEqual(["passed", "passed", "passed", "passed"]);
    expect(await call("claim", { text: "All done." })).toMatchObject({ ok: true, basis: "checked" });
    expect(repo.run(["finish"]).status).toBe(0);
  });

  test("`cwd` names an agent's own worktree", async () => {
    const repo = started([{ ...API, acceptance: [{ run: "test -f src/api/new.ts" }] }], { ".gitignore": "trees/\n" });
    repo.git("worktree", "add", "-q", "trees/api");
    repo.write({ "trees/api/src/api/new.ts": "" });
    const { call, questions } = await connect(repo, { person: () => YES });
    expect((await call("verify", { lane: "api" })).state).toBe("failed");
    expect((await call("verify", { lane: "api", cwd: "trees/api" })).state).toBe("passed");
    expect(questions).toHaveLength(1);
  });
});

describe("a plan", () => {
  test("is driven to its end, and the text names tools", async () => {
    const lab = withPlan("Verification: `a.txt` exists", "Optional: if wanted", "Verification: It reads well");
    const { call, reply } = await connect(lab);
    expect(await call("plan_done")).toMatchObject({ ok: false, checks: [{ passed: false }] });
    expect((await call("plan_fail", { note: "No input" })).step.state).toBe("failed");
    expect((await reply("plan_next", {})).text).toContain('`heddle_plan_retry` with step "plan-a-step-1"');
    expect((await call("plan_retry")).step.state).toBe("pending");
    lab.write({ "a.txt": "" });
    expect((await call("plan_done")).step.basis).toBe("checked");
    expect((await call("plan_skip", { note: "Not wanted" })).step.state).toBe("skipped");
    expect(await call("plan_done", { note: "I read it" })).toMatchObject({ finished: true, next: null });
  });

  test("is added once the person approves it, inside the workspace", async () => {
    const lab = project().copy(FOUNDRY, "foundry");
    lab.run(["cast", "--root", "foundry"]);
    const [skill] = readdirSync(lab.path("foundry/casts/loom/skills"));
    const pipeline = `foundry/casts/loom/skills/${skill}/SKILL.md`;
    expect(await (await connect(lab)).refusal("plan_add", { pipeline })).toContain("needs-person");
    const { call, refusal, questions } = await connect(lab, { person: () => YES });
    expect(await refusal("plan_add", { pipeline, run: "../run" })).toMatch(/^error/);
    expect(lab.has("notebook.md") || lab.has("../run")).toBe(false);
    expect(await call("plan_add", { pipeline, run: "run" })).toMatchObject({ plan: "A", run_folder: "run" });
    expect(questions).toHaveLength(1);
    expect(lab.read("notebook.md").match(/^## Plan /gm)).toHaveLength(1);
  });
});
