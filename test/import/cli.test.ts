import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { PreviewResult } from "../../src/index.js";
import { CORPUS, HAS_CORPUS, project, REPOSITORY } from "../support/project.js";

const EXAMPLE = readFileSync(join(REPOSITORY, "examples/spec-kit/tasks.md"), "utf8");

function essenceOf({ lanes, waves, diagnostics }: PreviewResult) {
  const clashes = diagnostics.flatMap(({ code, lanes, witness }) =>
    code === "write-overlap" ? { lanes, witness } : [],
  );
  return { lanes: lanes.map(({ location: _at, scope_sources: _from, ...lane }) => lane), waves, clashes };
}

function expectRoundTrip(text: string) {
  const repository = project({ plan: text });
  repository.write({ "task.yaml": repository.run(["import", "plan"]).stdout });
  expect(essenceOf(repository.json(["preview", "task.yaml"]))).toEqual(essenceOf(repository.json(["preview", "plan"])));
  expect(repository.read("plan")).toBe(text);
}

describe("an imported plan", () => {
  test("in a monorepo, counts its paths from the project that holds the tool's own folder", () => {
    const plan = "- [ ] T001 Add src/cart.js and app/src/tax.js\n- [ ] T002 Update price.js\n";
    const lab = project({ "app/specs/001/tasks.md": plan, "app/lib/price.js": "", "web/price.js": "" }).commit();
    const scopes = () => lab.json(["preview", "app/specs/001/tasks.md"]).lanes.flatMap(({ scope }) => scope);
    expect(scopes()).toContain("**/price.js");
    lab.write({ "app/.specify/memory/constitution.md": "" });
    expect(scopes()).toEqual(["app/src/cart.js", "app/src/tax.js", "app/lib/price.js"]);
  });

  test("shows its clash in its own terms", () => {
    const { status, stdout } = project({ "tasks.md": EXAMPLE }).run(["preview", "tasks.md"]);
    expect(status).toBe(1);
    expect(
      stdout,
    ).toContain(`error[write-overlap]: lanes "T004" and "T005" run together and may both write src/db/schema.ts
  tasks.md:11  T004  src/db/schema.ts
  tasks.md:12  T005  src/db/schema.ts
  hint: remove \`[P]\` from T005
`);
    expect(stdout).toContain("3 of 14, attested by the plan: T001, T002, T003");
  });

  test("gives the same preview as its task file", () => {
    expectRoundTrip(EXAMPLE.replace(/tests\/\w+|RecipeForm|Stars/g, "same"));
    expectRoundTrip(EXAMPLE.replace("T005 [P]", "T005"));
    expectRoundTrip(JSON.stringify({ tasks: [{ id: 1, title: "Edit a.ts", subtasks: [{ id: 1 }, { id: 10 }] }] }));
  });

  test("starts once only one of two clashing tasks is unfinished, which preview still reports", () => {
    const repository = project({ "tasks.md": EXAMPLE }).commit();
    expect(repository.json(["start", "tasks.md"]).exit).toBe(1);
    repository.write({ "tasks.md": EXAMPLE.replace("[ ] T004", "[x] T004") });
    expect(repository.json(["preview", "tasks.md"]).exit).toBe(1);
    const { exit, briefs } = repository.json(["start", "tasks.md"]);
    expect([exit, briefs.length, briefs[0].lane]).toEqual([0, 10, "T005"]);
  });

  test.each([
    ["notes.md", "# Notes\n- [ ] Buy milk\n", "no-tasks"],
    ["task.yaml", "task_text: |\n  - [ ] T001 Edit a.ts\n", "already-a-task-file"],
  ])("is not %s", (file, text, code) => {
    expect(project({ [file]: text }).json(["import", file])).toMatchObject({ exit: 2, diagnostics: [{ code }] });
  });
});

describe.skipIf(!HAS_CORPUS)("real plans", () => {
  test.each([
    ["speckit-aicophilosopher.tasks.md", 31, []],
    ["speckit-modulus.tasks.md", 49, [11]],
    ["speckit-shumilog.tasks.md", 67, []],
    ["speckit-subtree.tasks.md", 49, [7, 6, 6, 3, 9]],
    ["taskmaster-tmdash.tasks.json", 72, []],
  ])("%s has %i lanes, and clashes of the sizes %j", (name, count, sizes) => {
    const path = join(CORPUS, "plans", name);
    const { lanes, diagnostics }: PreviewResult = project().json(["preview", path]);
    expect(lanes).toHaveLength(count);
    expect(diagnostics.filter(({ severity }) => severity === "error").map(({ lanes }) => lanes?.length)).toEqual(sizes);
    expectRoundTrip(readFileSync(path, "utf8"));
  });
});
