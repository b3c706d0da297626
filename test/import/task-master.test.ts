import { describe, expect, test } from "vitest";
import { project } from "../support/project.js";
import { preview } from "./support.js";

const plan = (...tasks: object[]) => JSON.stringify({ tasks }, null, 2);

describe("Task Master", () => {
  test("subtasks inherit their parent's dependencies, and the parent waits for them", async () => {
    const { after } = await preview(
      plan(
        { id: 1, subtasks: [{ id: 1 }] },
        { id: "2", dependencies: ["1"], subtasks: [{ id: 1 }, { id: "2", dependencies: [1] }] },
        {
          id: 3,
          subtasks: [
            { id: 1, dependencies: ["2.2"] },
            { id: "3.2", dependencies: ["1"] },
          ],
        },
      ),
    );
    expect(after).toEqual({
      1: "1.1",
      1.1: "",
      2: "1 2.1 2.2",
      2.1: "1",
      2.2: "1 2.1",
      3: "3.1 3.2",
      3.1: "2.2",
      3.2: "3.1",
    });
  });

  test("knows every status, and a cancelled task writes nothing", async () => {
    const statuses = [
      "pending",
      "in-progress",
      "review",
      "blocked",
      "deferred",
      "done",
      "Completed",
      "cancelled",
      "odd",
    ];
    const { lanes, diagnostics } = await preview(
      plan(...statuses.map((status, id) => ({ id, status, title: `Edit m${id}.ts` }))),
    );
    expect(lanes.filter(({ done }) => done).map(({ id, scope }) => [id, ...scope])).toEqual([
      ["5", "m5.ts"],
      ["6", "m6.ts"],
      ["7"],
    ]);
    expect(diagnostics).toMatchObject([{ code: "unknown-status" }]);
  });

  test("takes relevantFiles over prose, and never runs a test strategy", async () => {
    const relevantFiles = [
      { path: "./src/a.ts", action: "modify" },
      { path: "src/b.ts", action: "reference" },
    ];
    const { lanes } = await preview(
      plan({ id: 1, title: "Update b.ts", relevantFiles, testStrategy: "`npm test` succeeds" }),
    );
    expect(lanes).toMatchObject([{ scope: ["src/a.ts"], reads: ["src/b.ts"], acceptance: ["npm test succeeds"] }]);
  });

  test("a clash points at the words in the JSON", async () => {
    const { clashes } = await preview(
      plan({ id: 1, details: 'Say "hi".\nEdit src/a.ts' }, { id: 2, title: "Edit src/a.ts" }),
    );
    expect(clashes).toMatchObject([
      {
        hint: 'in "dependencies", add "1" to task 2',
        notes: [{ location: { line: 5, column: 37 } }, { location: { line: 9, column: 22 } }],
      },
    ]);
  });

  test("the hint settles a clash between a task and a subtask that has a sibling of that id", async () => {
    const subtasks = [{ id: 1 }, { id: 2, title: "Edit src/a.ts" }];
    const tasks = (...dependencies: string[]) =>
      plan({ id: 1, title: "Edit src/a.ts" }, { id: 2, dependencies, subtasks });
    expect((await preview(tasks())).clashes).toMatchObject([{ hint: 'in "dependencies", add "1" to task 2' }]);
    expect((await preview(tasks("1"))).ok).toBe(true);
  });

  test("reads the tag asked for, else the current one, else master", () => {
    const file = ".taskmaster/tasks/tasks.json";
    const repository = project({
      [file]: JSON.stringify({ master: { tasks: [{ id: 1 }] }, next: { tasks: [{ id: 2 }] } }),
    });
    const waves = (...options: string[]) => repository.json(["preview", file, ...options]).waves;
    expect(waves()).toEqual([["1"]]);
    repository.write({ ".taskmaster/state.json": '{"currentTag": "next"}' });
    expect(waves()).toEqual([["2"]]);
    repository.write({ "own/tasks.json": repository.read(file), "state.json": '{"currentTag": "next"}' });
    expect(repository.json(["preview", "tasks.json"], { cwd: "own" }).waves).toEqual([["1"]]);
    expect(waves("--tag", "master")).toEqual([["1"]]);
    expect(repository.json(["preview", file, "--tag", "nxt"])).toMatchObject({
      exit: 2,
      diagnostics: [{ hint: 'did you mean "next"?' }],
    });
  });

  test.each([
    ['{"tasks": [{"id": 1},]}', "broken JSON"],
    ['{"tasks": [{"title": "x"}]}', '"tasks[0].id" is missing'],
    ['{"tasks": []}', 'the tag "master" of plan has no tasks'],
  ])("refuses %s", async (text, message) => {
    await expect(preview(text)).rejects.toThrow(message);
  });
});
