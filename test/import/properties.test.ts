import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError, importPlan, previewOrchestrate } from "../../src/index.js";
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
