import { describe, expect, it } from "vitest";
import { loomSteps, parseMostRecentPlan } from "../support/loom-parsers.js";
import { codes, project } from "../support/project.js";
import { bullet, example, fetched, mold, note, output, pipeline, planOf, skillOf, stepsOf } from "./support.js";

const NOTE = "content/pipelines/demo/index.md";

function cast(files, ...args) {
  const made = project(files);
  const result = made.json(["cast", ...args]);
  expect(result.exit).toBe(0);
  return { made, result, skill: skillOf(made), steps: stepsOf(skillOf(made)) };
}

describe("the example tree", () => {
  it("casts a mold, a gate, a loop and a branch", async () => {
    const made = example();
    expect(made.run(["cast"])).toMatchObject({ status: 0, stderr: "" });
    const skill = skillOf(made, "protocol-to-galaxy");
    await expect(skill).toMatchFileSnapshot("fixtures/protocol-to-galaxy.md");
    await expect(made.read("casts/loom/ROUTER.md")).toMatchFileSnapshot("fixtures/router.md");
    expect(loomSteps(planOf(skill)).map(({ anchor }) => anchor.replace("plan-a-step-", ""))).toEqual(
      "1 2 3 4-1 5 6 7".split(" "),
    );
  });

  it("repeats adjacent loop phases as one body, until the end state is attested", () => {
    const made = example();
    made.run(["cast"]);
    expect(stepsOf(skillOf(made, "protocol-to-cwl")).map((step) => bullet(step, "Loop"))).toEqual([
      undefined,
      "Steps 2-3 repeat together.",
      expect.stringMatching(
        /^Steps 2-3 repeat together\. On failure return to step 2\. While work remains, .* At the end: Every tool of the protocol is a step\.$/,
      ),
    ]);
  });

  it("is local unless asked to be hybrid, and never galaxy or remote", () => {
    const made = example();
    const routing = () => parseMostRecentPlan(planOf(skillOf(made, "protocol-to-galaxy"))).routing;
    made.run(["cast"]);
    expect(routing()).toBe("local");
    made.run(["cast", "--routing", "hybrid"]);
    expect(routing()).toBe("hybrid");
    expect(made.run(["cast", "--routing", "galaxy"]).status).toBe(2);
  });

  it("is found from a subfolder, and one pipeline can be named in several ways", () => {
    const made = example();
    for (const name of ["protocol-to-cwl", "pipeline-protocol-to-cwl", "pipelines/protocol-to-cwl/index.md"]) {
      expect(made.json(["cast", name], { cwd: "content" }).skills.map((skill) => skill.name)).toEqual([
        "pipeline-protocol-to-cwl",
      ]);
    }
    expect(fetched(made.read("casts/loom/ROUTER.md"))).toEqual(["casts/loom/skills/pipeline-protocol-to-cwl/SKILL.md"]);
  });

  it.each([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["a BOM", (text) => `\ufeff${text}`],
    ["blank lines on top", (text) => `\n\n${text}`],
    ["a title on top", (text) => `# Title\n\n${text}`],
    ["unquoted links", (text) => text.replace(/"(\[\[.*\]\])"/g, "$1")],
    [
      "other letter case",
      (text) =>
        text.replace(/\[\[.*\]\]|source\/|type: pipeline/g, (word) => word.toUpperCase().replace("TYPE", "type")),
    ],
  ])("gives the same plan for notes with %s", (_name, change) => {
    const made = example();
    made.run(["cast"]);
    const clean = planOf(skillOf(made, "protocol-to-galaxy"));
    for (const file of ["content/pipelines/protocol-to-galaxy/index.md", "content/molds/read-protocol/index.md"]) {
      made.write({ [file]: change(made.read(file)) });
    }
    expect(made.run(["cast"]).status).toBe(0);
    expect(planOf(skillOf(made, "protocol-to-galaxy"))).toBe(clean);
  });
});

describe("branches", () => {
  const molds = {
    "content/molds/find/index.md": mold({
      output_artifacts: [output("log", "markdown", "log.md"), output("pin", "json", "pin.json")],
    }),
    "content/molds/author/index.md": mold({
      output_artifacts: [output("log", "markdown", "log.md"), output("tool", "yaml", "tool.yml")],
    }),
  };

  it("joins branches and chain in that order, and ends by asking the user", () => {
    const phase = {
      chain: ["look in the attic"],
      branch: "any",
      branches: ["[[find]]", { fallthrough: "[[author]]" }],
    };
    const [step] = cast({ ...molds, [NOTE]: pipeline([phase]) }).steps;
    expect(step).toMatch(
      /find\/index\.md"\}\)`, else .*author\/index\.md"\}\)`, else look in the attic, else ask the user\n/,
    );
  });

  it("demands only what every arm writes, and loops with its neighbours", () => {
    const phases = [
      { branch: "either", loop: true, branches: ["[[find]]", { fallthrough: "[[author]]" }] },
      { mold: "[[find]]", loop: true },
    ];
    const { steps } = cast({ ...molds, [NOTE]: pipeline(phases) });
    expect(bullet(steps[0], "Verification")).toBe(
      "`log.md` is not empty; `pin.json` parses as JSON if present; `tool.yml` parses as YAML if present",
    );
    expect(bullet(steps[0], "Loop")).toBe("Steps 1-2 repeat together.");
    expect(bullet(steps[1], "Loop")).toMatch(/At the end: no work remains$/);
  });

  it("asks the user when it is empty, and warns of a mold's name without brackets", () => {
    const { steps, result } = cast({
      ...molds,
      [NOTE]: pipeline([
        { branch: "none", chain: [] },
        { branch: "bare", chain: ["find"] },
      ]),
    });
    expect(steps[0]).toMatch(/: ask the user\n {2}- Verification: one of these gave a usable result$/);
    expect(codes(result)).toEqual(["unlinked-mold"]);
  });
});

describe("older checkouts", () => {
  it("fetches the note of a mold that has no cast, with a warning", () => {
    const { steps, result, skill } = cast({
      "content/pipelines/demo.md": pipeline([{ mold: "[[Find Test Data#x|y]]" }], { ai_generated: true }),
      "content/pipelines/README.md": "Notes on pipelines.\n",
      "content/molds/find-test-data/index.md": note({ type: "mold", axis: "generic" }),
    });
    expect(fetched(steps[0])).toEqual(["content/molds/find-test-data/index.md"]);
    expect(bullet(steps[0], "Verification")).toBe(
      "the skill was followed to its end, and its result is in the run folder",
    );
    expect(result.diagnostics).toMatchObject([{ code: "mold-not-cast", severity: "warning", location: { line: 6 } }]);
    expect(skill).toContain("`content/molds/MOLD/index.md`");
  });

  it.each([
    ["casts/claude/one/SKILL.md", {}],
    ["casts/claude/skills/one/SKILL.md", { "casts/claude/_target.yml": "name: claude\n" }],
    [
      "casts/claude/all/one/MOLD.md",
      { "casts/claude/_target.yml": "bundle_path: all/{mold}\ndocument: {path: MOLD.md}\n" },
    ],
  ])("finds a cast at %s", (path, target) => {
    const { steps } = cast({
      [NOTE]: pipeline([{ mold: "[[one]]" }]),
      "content/molds/one/index.md": mold(),
      [path]: "# One\n",
      ...target,
    });
    expect(fetched(steps[0])).toEqual([path]);
  });

  it("lets the last note of a sorted walk win, and finds tools through a mold's references", () => {
    const { skill } = cast({
      [NOTE]: pipeline([{ mold: "[[run]]" }]),
      "content/cli/my-tool/run.md": note({ type: "cli-command", tool: "my-tool" }),
      "content/cli/my-tool/index.md": note({
        type: "cli-tool",
        tool: "my-tool",
        origin: "pypi",
        package: "mine",
        package_version: "1.2",
      }),
      "content/molds/run/index.md": mold({ references: [{ kind: "cli-command", ref: "[[my-tool run]]" }] }),
      "content/molds/zeta/run.md": "A companion file is no note.\n",
    });
    expect(skill).toContain("- my-tool: `command -v my-tool`; install: `uv tool install mine==1.2`");
  });
});

describe("verification", () => {
  const tree = (validation, more = {}) => ({
    [NOTE]: pipeline([{ mold: "[[one]]" }]),
    "content/molds/one/index.md": mold({ output_artifacts: [output("out", "json", "my out.json")] }),
    "casts/claude/skills/one/SKILL.md": `# One\n\n## Validation\n\n- ${validation}\n\n## Next\n\n- run \`other\`\n`,
    ...more,
  });
  const entry = (direction) => ({ artifact_id: "out", direction, validator_bin: direction, args: ["{artifact_path}"] });
  const verify = {
    "casts/claude/skills/one/_verify.json": JSON.stringify({ entries: [entry("input"), entry("output")] }),
  };

  it.each([
    ["None declared.", {}, ""],
    ["Validate it: run `lint --all`. Or run `npx lint`.", {}, "; `lint --all` succeeds"],
    ["Validate `my out.json` when a validator is available.", verify, "; `output 'my out.json'` succeeds"],
    ["Read it twice; then once more.", {}, "; Read it twice; then once more."],
    ["Then run `a && b`.", {}, "; the command `a && b` passed"],
    ["`rm -r x` succeeds", {}, "; 'rm -r x' succeeds"],
  ])("takes the hint %s", (hint, more, checks) => {
    expect(bullet(cast(tree(hint, more)).steps[0], "Verification")).toBe(`\`my out.json\` parses as JSON${checks}`);
  });

  it("lays a user's profile over the built-in one", () => {
    const made = example().write({
      "mine.yaml": [
        "artifacts: {protocol: {validate: 'check {protocol}'}}",
        "molds: {read-protocol: {approval: the list}, run-workflow-test: {instruction: null}}",
      ].join("\n"),
    });
    expect(made.run(["cast", "--profile", "mine.yaml"]).status).toBe(0);
    const steps = stepsOf(skillOf(made, "protocol-to-galaxy"));
    expect(bullet(steps[0], "Verification")).toBe("`protocol.json` parses as JSON; `check protocol.json` succeeds");
    expect(bullet(steps[0], "Gate")).toBe("wait for a person to approve: the list");
    expect(steps[5]).not.toContain("--test_output_json");
    expect(steps[5]).toContain("`planemo-report.json` reports passing tests");
  });

  it("warns of an input that nothing writes, but not of a ledger or an alternative", () => {
    const inputs = [{ id: "ledger" }, { id: "brief" }, { id: "a", role: "source" }, { id: "b", role: "source" }];
    const { result } = cast({
      [NOTE]: pipeline([{ mold: "[[one]]" }, { mold: "[[two]]" }]),
      "content/molds/one/index.md": mold({ output_artifacts: [output("b", "json", "b.json")] }),
      "content/molds/two/index.md": mold({
        input_artifacts: inputs,
        output_artifacts: [output("ledger", "yaml", "l.yml")],
      }),
    });
    expect(result.diagnostics.filter(({ code }) => code === "data-flow-gap").map(({ message }) => message)).toEqual([
      "phase 2 (two) reads brief, which no earlier phase writes",
    ]);
  });
});

it("keeps a mold's approval and instruction where the mold is one arm of a branch", () => {
  const made = example().write({
    "content/pipelines/armed.md": '---\nphases:\n  - {branch: read, chain: ["[[read-protocol]]"]}\n---\n',
    "mine.yaml": "molds: {read-protocol: {approval: the tools, instruction: Keep the order.}}",
  });
  made.run(["cast", "armed", "--profile", "mine.yaml"]);
  expect(skillOf(made, "armed")).toMatch(/With read-protocol: Keep the order\. Stop .*\n {2}- Gate: .*the tools\n/);
});
