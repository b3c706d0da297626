import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, importPlan, previewOrchestrate, readTask } from "../../src/index.js";
import { previewTask } from "../../src/preview/orchestrate.js";
import { formatTaskFile } from "../../src/tasks/import.js";
import { project } from "../support/project.js";
import { preview } from "./support.js";

const PIECES = [
  ..."`/\\{},.*![]()<>|:;\n 中（）↓→",
  ...["src/", "a.ts", "b.py", "..", "C:", "/home/me/", "README", "__init__.py", " in ", " and ", "Add ", "Run "],
  ...["T002", "T9", "US1", "US2", "Phases 1-3", "depends on ", " before ", "same file", "**Files**: "],
  ...["\n  ", "\n  - ", "\n```\n", "\n  ├── ", "\n  │   └── ", "\n| Depends on |", "<!--", "-->"],
];
const prose = fc
  .array(fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ maxLength: 3 })), {
    maxLength: 25,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

const run = async (text: string, cwd: string) =>
  (await previewTask(await readTask(text, "plan", { cwd }), { cwd, skills: [] })).result;

/** What `heddle import` prints must give the verdict that the plan itself gets. */
async function expectSameAsImported(text: string, cwd: string) {
  const { task } = await importPlan(text, "plan", { cwd });
  const [direct, imported] = [await run(text, cwd), await run(formatTaskFile(task), cwd)].map(
    ({ ok, waves, lanes, diagnostics }) => ({
      ok,
      waves,
      lanes: lanes.map(({ id, scope, reads, after, done, acceptance }) => ({
        id,
        scope,
        reads,
        after,
        done,
        acceptance,
      })),
      errors: diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message),
    }),
  );
  expect(imported).toEqual(direct);
}

const file = fc.constantFrom("src/a.ts", "src/b.ts", "docs/c.md");

test("spec-kit: two tasks clash exactly when they write one file in one run of [P] tasks", async () => {
  const { root: cwd } = project();
  const sentence = fc.constantFrom(
    "Update @",
    "Add a case in `@`, per plan.md",
    "在 @ 中添加登录",
    "Do it\n  - **Files**: @",
  );
  const heading = fc.constantFrom("", "", "", "## Phase 2: Core\n", "### Tests\n");
  const item = fc.record({ heading, parallel: fc.boolean(), box: fc.constantFrom(" ", "x"), sentence, file });
  await fc.assert(
    fc.asyncProperty(fc.array(item, { minLength: 1, maxLength: 12 }), async (items) => {
      const runs = new Map<string, string[]>();
      let start = 0;
      const lines = items.map(({ heading, parallel, box, sentence, file }, n) => {
        if (heading || !parallel || !items[n - 1]?.parallel) start = n;
        runs.set(`${start} ${file}`, [...(runs.get(`${start} ${file}`) ?? []), `T${n}`]);
        return `${heading}- [${box}] T${n} ${parallel ? "[P] " : ""}${sentence.replace("@", file)}`;
      });
      const { diagnostics } = await run(lines.join("\n"), cwd);
      const found = diagnostics.filter(({ severity }) => severity === "error").map(({ lanes }) => lanes);
      expect(found.sort()).toEqual([...runs.values()].filter((ids) => ids.length > 1).sort());
    }),
  );
});

test("Task Master: doing what the first hint says, again and again, settles every clash", async () => {
  const { root: cwd } = project();
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(file, fc.array(file, { maxLength: 3 })), { minLength: 1, maxLength: 3 }),
      async (files) => {
        const entry = (path: string, n: number) => ({ id: n + 1, title: `Edit ${path}`, dependencies: [] as string[] });
        const tasks = files.map(([path, below], n) => ({ ...entry(path, n), subtasks: below.map(entry) }));
        const followed = new Set<string | undefined>();
        for (;;) {
          const { diagnostics } = await run(JSON.stringify({ tasks }), cwd);
          const fault = diagnostics.find(({ severity }) => severity === "error");
          if (!fault) return;
          expect(fault.code).toBe("write-overlap");
          expect(followed).not.toContain(fault.hint);
          followed.add(fault.hint);
          for (const [, waits = "", task, subtask] of fault.hint?.matchAll(/("\d[^,]*) to task (\d)(?:\.(\d))?/g) ??
            []) {
            const parent = tasks[Number(task) - 1];
            (subtask ? parent?.subtasks[Number(subtask) - 1] : parent)?.dependencies.push(
              ...(waits.match(/[\d.]+/g) ?? []),
            );
          }
        }
      },
    ),
  );
});

test("a spec-kit plan is a valid task whatever its prose holds, and CRLF changes nothing", async () => {
  const { root: cwd } = project();
  const opening = fc.constantFrom(
    "- [ ] T002 [P] ",
    "- [x] T3 [US1] ",
    "## Phase 2: US1 ",
    "## US2 ",
    "### ",
    "- ",
    "",
  );
  await fc.assert(
    fc.asyncProperty(prose, fc.array(fc.tuple(opening, prose), { maxLength: 6 }), async (first, lines) => {
      const text = [`- [ ] T001 [P] ${first}`, ...lines.map((line) => line.join(""))].join("\n");
      const { task } = await importPlan(text, "tasks.md", { cwd });
      expect((await previewOrchestrate(task, { cwd, skills: [] })).lanes[0]?.id).toBe("T001");
      const saved = await importPlan(text.replaceAll("\n", "\r\n"), "tasks.md", { cwd });
      expect(saved.task).toEqual(task);
      await expectSameAsImported(text, cwd);
    }),
  );
});

test("each Task Master task and subtask is a lane whatever its prose and dependencies", async () => {
  const { root: cwd } = project();
  const dependencies = fc.array(fc.constantFrom<number | string>(1, 2, "2", "1.1", "2.1", 7), { maxLength: 2 });
  const entry = fc.record({ title: prose, details: prose, testStrategy: prose, dependencies });
  await fc.assert(
    fc.asyncProperty(entry, entry, entry, async (parent, child, other) => {
      const tasks = [
        { id: 1, ...parent, subtasks: [{ id: 1, ...child }] },
        { id: "2", ...other },
      ];
      const { task } = await importPlan(JSON.stringify({ tasks }), "tasks.json", { cwd });
      const { lanes } = await previewOrchestrate(task, { cwd, skills: [] });
      expect(lanes.map(({ id }) => id)).toEqual(["1", "1.1", "2"]);
      await expectSameAsImported(JSON.stringify({ tasks }), cwd);
    }),
  );
});

test("damaged JSON is read or refused", async () => {
  const { root: cwd } = project();
  const json = JSON.stringify({ master: { tasks: [{ id: 1, details: "Edit a.ts", subtasks: [{ id: 1 }] }] } });
  await fc.assert(
    fc.asyncProperty(fc.nat(json.length), fc.nat(4), fc.string({ maxLength: 3 }), async (at, cut, put) => {
      await importPlan(json.slice(0, at) + put + json.slice(at + cut), "tasks.json", { cwd }).catch((thrown) =>
        expect(thrown).toBeInstanceOf(InputError),
      );
    }),
  );
});

test("where a task's line is wrapped does not change what it writes", async () => {
  const words = "Build the gate from src/rules.ts in src/gate.ts, run `make -C src/ all` and update NEWS.md".split(" ");
  await fc.assert(
    fc.asyncProperty(fc.nat(words.length - 2), async (at) => {
      const wrapped = words.map((word, index) => word + (index === at ? "\n      " : " ")).join("");
      expect((await preview(`- [ ] T1 ${wrapped}`)).lanes[0]?.scope).toEqual(["src/gate.ts", "NEWS.md"]);
    }),
    { numRuns: words.length },
  );
});
