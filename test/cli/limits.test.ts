/** Each stated limit, with the heap capped: input past it is refused, and input at it is answered. */

import { expect, test } from "vitest";
import { project } from "../support/project.js";

const MEBIBYTE = 2 ** 20;
const capped = (mebibytes: number) => ({ env: { NODE_OPTIONS: `--max-old-space-size=${mebibytes}` } });
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");

const task = (count: number, scope = (index: number) => `m${index}.ts`) =>
  `task_text: x\nlane_grants:\n${lines(count, (index) => `  - {id: l${index}, scope: ["${scope(index)}"]}`)}`;
const notebook = (count: number) => `## Plan A: Long [local]\n\n${lines(count, (n) => `- [ ] ${n + 1}. Do this part`)}`;
const specKit = (count: number) => lines(count, (index) => `- [ ] T${100_000 + index} [P] Write src/m${index}.ts`);
const taskMaster = (count: number) =>
  JSON.stringify({ tasks: Array.from({ length: count }, (_, id) => ({ id: id + 1, title: `Write src/m${id}.ts` })) });
const aliases = `a0: &a0 [x, x]\n${lines(40, (index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}`;
const tooLarge = () => "x".repeat(16 * MEBIBYTE + 1);

test.each<[string, string, string, () => string]>([
  ["too-large", "preview", "task.yaml", tooLarge],
  ["too-large", "plan next --notebook", "notebook.md", tooLarge],
  ["too-many-steps", "preview", "task.yaml", () => task(50_001)],
  ["too-many-steps", "preview", "tasks.md", () => specKit(50_001)],
  ["too-many-steps", "preview", "tasks.json", () => taskMaster(50_001)],
  ["too-many-steps", "plan next --notebook", "notebook.md", () => notebook(50_001)],
  ["pattern-too-complex", "preview", "one.yaml", () => task(1, () => "{a,b}".repeat(11))],
  ["pattern-too-complex", "preview", "all.yaml", () => task(20_000, (index) => index + "{a,b}".repeat(10))],
  ["too-many-aliases", "preview", "task.yaml", () => aliases],
  ["invalid-yaml", "preview", "deep.yaml", () => `task_text: ${"[".repeat(100_000)}`],
])("%s: heddle %s %s", (code, args, file, text) => {
  const { exit, diagnostics } = project({ [file]: text() }).json([...args.split(" "), file], capped(192));
  expect({ exit, diagnostics }).toMatchObject({ exit: 2, diagnostics: [{ code, hint: expect.any(String) }] });
});

test.each(["preview", "route", "claim", "import"])("too-large: heddle %s -", (command) => {
  const { exit, diagnostics } = project().json([command, "-"], { input: tooLarge(), ...capped(192) });
  expect({ exit, diagnostics }).toMatchObject({ exit: 2, diagnostics: [{ code: "too-large" }] });
});

test.skipIf(process.platform === "win32")("too-large: a stream that has no size and no end", () => {
  expect(project().json(["preview", "/dev/zero"])).toMatchObject({ exit: 2, diagnostics: [{ code: "too-large" }] });
});

test.each<[string, string, () => string]>([
  ["preview", "task.yaml", () => task(50_000)],
  ["preview", "tasks.md", () => specKit(50_000)],
  ["preview", "tasks.json", () => taskMaster(50_000)],
  ["preview", "braces.yaml", () => task(1, () => "{a,b}".repeat(10))],
  ["plan status --notebook", "steps.md", () => notebook(50_000)],
  ["plan next --notebook", "prose.md", () => notebook(1).padEnd(16 * MEBIBYTE, "\nA short note.\n")],
  ["plan lint --notebook", "prose.md", () => notebook(1).padEnd(16 * MEBIBYTE, "\nA short note.\n")],
])("at the limit: heddle %s %s", (args, file, text) => {
  expect(project({ [file]: text() }).run([...args.split(" "), file], capped(768)).status).toBe(0);
});
