import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import fc from "fast-check";
import { load } from "js-yaml";
import { describe, expect, test } from "vitest";
import { InputError, previewOrchestrate, readTask } from "../../src/index.js";
import { codes, project, REPOSITORY } from "../support/project.js";

const read = (name: string) => readFileSync(join(REPOSITORY, name), "utf8");
const LOGIN = read("examples/tasks/login.yaml");

const inputsOf = async (text: string) => (await readTask(text, "task.yaml", { cwd: REPOSITORY })).inputs;

async function faultsOf(text: string): Promise<string[]> {
  try {
    await inputsOf(text);
    return [];
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return thrown.diagnostics.map(({ location, message }) => `${location?.line}: ${message}`);
  }
}

describe("the task file", () => {
  test("reports every fault in one run, each with its line and the nearest name", () => {
    const text = `task_text: "  "
lane_grants:
  - id: api
    scopes: [src/api]
  - id: api
    role: reviwer
budget_caps: {max_lanes: four}
`;
    expect(project({ "task.yaml": text }).run(["preview", "task.yaml"])).toEqual({
      status: 2,
      stdout: "",
      stderr: `error[invalid-value]: "task_text" must not be empty
  task.yaml:1:1
error[unknown-key]: unknown key "scopes"
  task.yaml:4:5
  hint: did you mean "scope"?
error[duplicate-id]: the id "api" is used twice in "lane_grants"
  task.yaml:5:5
  task.yaml:3  first used here
  hint: rename one of them, or merge the two
error[invalid-value]: "lane_grants[1].role" cannot be "reviwer"
  task.yaml:6:5
  hint: did you mean "reviewer"?
error[wrong-type]: "budget_caps.max_lanes" must be a number, but is "four"
  task.yaml:7:15
  hint: write a number there, without quotes
`,
    });
  });

  const NO_NAME = "must be a name on one line, not empty and not a path";
  test.each([
    ["", '1: "task_text" is missing'],
    ["task_text: x\ngoal_id: ../../out", `2: "goal_id" ${NO_NAME}`],
    ["task_text: x\nlane_grants: [{id: /etc/passwd}]", `2: "lane_grants[0].id" ${NO_NAME}`],
    ['task_text: x\nlane_grants: [{id: ""}]', `2: "lane_grants[0].id" ${NO_NAME}`],
    ["task_text: x\nlane_grants: [{id: 1.10}]", '2: "lane_grants[0].id" must be in quotes'],
    ["task_text: x\nlane_grants: [{id: a, scope: src}]", '2: "lane_grants[0].scope" must be a list, but is "src"'],
    ['{"task_text": "x",\n"task_text": "y"}', "2: broken YAML: duplicated mapping key"],
    ['{"task_text": "x", "lane_grants": [\n{"id": "a",\n"scopes": []}]}', '3: unknown key "scopes"'],
    ["task_text: x\nlane_grants: [[a]]", '2: "lane_grants[0]" must be a mapping, but is a list'],
    ["task_text: x\nbudget_caps: {max_lanes: 0}", '2: "budget_caps.max_lanes" must be at least 1'],
    ["task_text: x\nlane_grants: [{id: a, acceptance: [{run: a, cwd: b}]}]", '2: unknown key "cwd"'],
    [
      'task_text: x\npayload_shape:\n  subtasks:\n    - id: 1\n    - id: "1"',
      '5: the id "1" is used twice in "payload_shape.subtasks"',
    ],
    ["```yaml\ntask_text: x\n```\n", "1: broken YAML: it stands inside a Markdown code fence"],
    ["task_text:\u00a0x", "1: broken YAML: a no-break space stands where a space is needed"],
    ["goal_id: a\ntask_text:\u00a0x\n", "2: broken YAML: a no-break space stands where a space is needed"],
    ["task_text: x\nlane_grants:\n\t- id: a\n", "3: broken YAML: a line is indented with a tab"],
    ['{\n  // why\n  "task_text": "x"\n}', "2: broken YAML: JSON cannot hold comments"],
    ['{\n  "task_text": "x" /* why */\n}', "2: broken YAML: JSON cannot hold comments"],
    [
      "task_text: x\ngroups: {all: [a]}\nlane_grants: [{id: a, done: maybe}]",
      '3: "lane_grants[0].done" must be true or false, but is "maybe"',
    ],
  ])("refuses %j", async (text, fault) => {
    expect(await faultsOf(text)).toContain(fault);
  });

  test("takes whole numbers as ids, and a key with no value as absent", async () => {
    const inputs = await inputsOf("task_text: x\nlane_grants:\n  - id: 1\n    after:\n  - id: 2\n    after: [1]\n");
    expect(inputs.lane_grants).toEqual([{ id: "1" }, { id: "2", after: ["1"] }]);
  });

  test.each([
    ["CRLF", LOGIN.replaceAll("\n", "\r\n")],
    ["a keyword in other letter case", LOGIN.replace("role: reviewer", "role: Reviewer")],
    ["a byte-order mark", `\ufeff${LOGIN}`],
    ["a title and a document marker", `# Login\n\n---\n${LOGIN}\n\n`],
    ["JSON indented with tabs", JSON.stringify(load(LOGIN), null, "\t")],
  ])("reads the same with %s", async (_, text) => {
    expect(await inputsOf(text)).toEqual(load(LOGIN));
  });

  test("refuses more lanes than the limit", async () => {
    const lane_grants = Array.from({ length: 50_001 }, (_, index) => ({ id: `lane-${index}` }));
    await expect(previewOrchestrate({ task_text: "x", lane_grants })).rejects.toThrow("more than 50000 steps");
  });

  test("gives a program's inputs the same faults, with no place", async () => {
    await expect(previewOrchestrate({ task_text: "" })).rejects.toMatchObject({
      message: '"task_text" must not be empty',
      diagnostics: [{ code: "invalid-value" }],
    });
  });

  test("reads or refuses any damaged file, and never fails otherwise", async () => {
    const { root } = project();
    const edit = fc.tuple(fc.nat(LOGIN.length), fc.nat(6), fc.string({ maxLength: 4 }));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 3 }), async (edits) => {
        const text = edits.reduce((rest, [at, cut, put]) => rest.slice(0, at) + put + rest.slice(at + cut), LOGIN);
        try {
          const { ok, lanes, waves } = await previewOrchestrate(await inputsOf(text), { cwd: root, skills: [] });
          expect(waves.flat().length).toBe(ok ? lanes.length : 0);
        } catch (thrown) {
          expect(thrown).toBeInstanceOf(InputError);
        }
      }),
    );
  });
});

describe("the JSON Schema", () => {
  const published = read("data/task.schema.json");
  const accepts = new Ajv().compile(JSON.parse(published));

  test("is current", () => {
    const script = ["--import", "tsx", "scripts/task-schema.ts"];
    const made = execFileSync(process.execPath, script, { cwd: REPOSITORY, encoding: "utf8" });
    expect(JSON.parse(published)).toEqual(JSON.parse(made));
  });

  test.each(readdirSync(join(REPOSITORY, "examples/tasks")))("accepts %s", (name) => {
    expect(accepts(load(read(`examples/tasks/${name}`)))).toBe(true);
  });

  test.each([
    {},
    { task_text: " " },
    { task_text: "x", lanes: [] },
    { task_text: "x", goal_id: "../out" },
    { task_text: "x", lane_grants: [{ id: "a", role: "boss" }] },
  ])("refuses %j, as Heddle does", async (value) => {
    expect(accepts(value)).toBe(false);
    expect(await faultsOf(JSON.stringify(value))).toHaveLength(1);
  });
});

describe("heddle init", () => {
  test("writes a commented task file that previews without a remark", () => {
    const made = project();
    expect(made.run(["init"]).stdout).toBe("Wrote task.yaml. Edit it, then check it with `heddle preview`.\n");
    expect(made.read("task.yaml")).toMatch(/^# A Heddle task file/);
    expect(made.json(["preview", "task.yaml"])).toMatchObject({
      exit: 0,
      waves: [["api", "ui"], ["review"]],
      diagnostics: [],
    });
  });

  test("takes another name, and overwrites nothing", () => {
    const made = project({ "task.yaml": "mine" });
    expect(made.json(["init", "plans/next.yaml"])).toMatchObject({ exit: 0, file: "plans/next.yaml" });
    expect(codes(made.json(["init"]))).toEqual(["file-exists"]);
    expect(made.read("task.yaml")).toBe("mine");
    expect(codes(made.json(["init", "task.json"]))).toEqual(["bad-name"]);
  });
});
