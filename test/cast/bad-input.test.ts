import { expect, it } from "vitest";
import { project } from "../support/project.js";
import { example, mold, output, pipeline } from "./support.js";

const NOTE = "content/pipelines/demo/index.md";

it("reports every fault of every note in one run, and publishes nothing", () => {
  const made = example().write({
    "content/pipelines/broken.md": "---\ntitle: fine\nphases: [\n---\n",
    "content/pipelines/empty.md": "---\ntype: pipeline\nphases: []\n---\n",
    [NOTE]: `---
type: pipeline
sumary: A typo.
phases:
  - mold: "[[read-protocl]]"
  - mold: "[[gxwf]]"
  - mold: "[[read-protocol]]"
    lop: true
  - mould: "[[read-protocol]]"
  - branch: data
    chain: ["[[find_sample_data]]"]
  - mold: read-protocol
---
`,
  });
  const { status, stderr } = made.run(["cast"]);
  expect(status).toBe(2);
  expect(stderr).toMatchInlineSnapshot(`
    "error[invalid-yaml]: broken YAML: deficient indentation
      content/pipelines/broken.md:4:1
      hint: indent with spaces, close each quote and bracket, and quote a value that holds \`: \` or starts with \`*\`, \`!\` or \`[\`
    error[unknown-key]: unknown key "sumary"
      content/pipelines/demo/index.md:3:1
      hint: did you mean "summary"?
    error[dangling-link]: [[read-protocl]] reaches no note
      content/pipelines/demo/index.md:5:5
      hint: did you mean "[[read-protocol]]"?
    error[not-a-mold]: [[gxwf]] reaches content/cli/gxwf/index.md, which has no header with \`type: mold\`
      content/pipelines/demo/index.md:6:5
      hint: did you mean "[[validate-cwl]]"?
    error[unknown-key]: unknown key "lop"
      content/pipelines/demo/index.md:8:5
      hint: did you mean "loop"?
    error[unknown-key]: unknown key "mould"
      content/pipelines/demo/index.md:9:5
      hint: did you mean "mold"?
    error[dangling-link]: [[find_sample_data]] reaches no note
      content/pipelines/demo/index.md:11:14
      hint: did you mean "[[find-sample-data]]"?
    error[not-a-link]: "read-protocol" is not a wiki link
      content/pipelines/demo/index.md:12:5
      hint: did you mean "[[read-protocol]]"?
    error[invalid-value]: "phases" must list at least one phase
      content/pipelines/empty.md:3:1
    "
  `);
  expect(made.has("casts/loom")).toBe(false);
});

it.each([
  [["cast", "protocol-to-galxy"], {}, "unknown-pipeline", 'did you mean "protocol-to-galaxy"?'],
  [["cast", "--root", "content"], {}, "no-foundry-root", "--root"],
  [["cast", "--repo", 'a"b'], {}, "bad-option", "letters"],
  [["cast"], { "content/pipelines/protocol-to-cwl.md": pipeline([{ gate: "x" }]) }, "duplicate-pipeline", "rename"],
  [["cast"], { [`content/pipelines/${"x".repeat(60)}.md`]: pipeline([{ gate: "x" }]) }, "invalid-skill-name", "55"],
  [["cast"], { [NOTE]: "# No header\n" }, "no-header", "---"],
  [["cast"], { [NOTE]: Buffer.from("---\ntitle: é\n---\n", "latin1") }, "not-utf8", "UTF-8"],
  [["cast"], { [NOTE]: "x".repeat(16 * 2 ** 20 + 1) }, "too-large", "split"],
  [["cast"], { [NOTE]: `---\nphases:\n${"  - gate: x\n".repeat(50_001)}---\n` }, "too-many-steps", "split"],
  [["cast"], { "content/molds/read-protocol/index.md": mold({ references: ["x"] }) }, "wrong-type", "key: value"],
  [["cast", "--profile", "p.yaml"], { "p.yaml": "molds: {x: {oracel: y}}" }, "unknown-key", '"oracle"'],
  [
    ["cast", "--profile", "p.yaml"],
    { "p.yaml": "molds: {read-protocol: {verify: ['`a {protocl}` succeeds']}}" },
    "unknown-artifact",
    '"protocol"',
  ],
  [["cast", "--profile", "p.yaml"], { "p.yaml": "artifacts: {protocol: {validate: a | b}}" }, "needs-shell", "script"],
])("refuses case %# with exit 2", (args, files, code, hint) => {
  const result = example().write(files).json(args);
  expect(result).toMatchObject({ exit: 2, ok: false, diagnostics: [{ code, hint: expect.stringContaining(hint) }] });
});

it.each(["../out.json", "/etc/out", "a{#b}.md", "two\nlines"])("refuses the artifact name %j", (file) => {
  const made = project({
    [NOTE]: pipeline([{ mold: "[[one]]" }, { mold: "[[one]]" }]),
    "content/molds/one/index.md": mold({ output_artifacts: [output("out", "json", file)] }),
  });
  expect(made.json(["cast"])).toMatchObject({
    exit: 2,
    diagnostics: [{ code: "invalid-value", location: { file: "content/molds/one/index.md", line: 7 } }],
  });
});

it("says so when there is no checkout, or no pipeline in it", () => {
  expect(project().json(["cast"]).diagnostics).toMatchObject([{ code: "no-foundry-root" }]);
  expect(project({ "content/pipelines/README.md": "" }).json(["cast"]).diagnostics).toMatchObject([
    { code: "no-pipelines" },
  ]);
});
