import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { expect, it } from "vitest";
import { example, skillOf } from "./support.js";

const GALAXY = "casts/loom/skills/pipeline-protocol-to-galaxy";
const CWL = "casts/loom/skills/pipeline-protocol-to-cwl";
const ROUTER = "casts/loom/ROUTER.md";

function cast(...args) {
  const made = example().write({ "mine.yaml": "# Nothing yet.\n" }).commit();
  expect(made.run(["cast", ...args]).status).toBe(0);
  return made;
}

function stamps(made) {
  return readdirSync(made.path("casts"), { recursive: true }).map((name) => [
    name,
    statSync(made.path(`casts/${name}`)).mtimeMs,
  ]);
}

function drift(made, ...args) {
  const before = stamps(made);
  const result = made.json(["cast", "--check", ...args]);
  expect(stamps(made)).toEqual(before);
  expect(result.exit).toBe(result.drift.length > 0 ? 1 : 0);
  return Object.fromEntries(result.drift.map(({ file, state, changed }) => [file, [state, ...changed].join(" ")]));
}

it("records the note's hash and the commit, and covers the assembly by its hash", () => {
  const made = cast();
  const sha256 = (file) => createHash("sha256").update(made.read(file)).digest("hex");
  const path = "content/pipelines/protocol-to-cwl/index.md";
  expect(JSON.parse(made.read(`${CWL}/_provenance.json`))).toMatchObject({
    mold: {
      name: "protocol-to-cwl",
      path,
      revision: 1,
      content_hash: sha256(path),
      commit: made.git("rev-parse", "HEAD"),
    },
    cast_method: expect.stringContaining(sha256(`${CWL}/_assembly.json`)),
  });
  expect(made.has("casts/loom/_target.yml")).toBe(false);
});

it("rewrites nothing after a commit that touches no input, with no flag repeated", () => {
  const made = cast("--routing", "hybrid", "--profile", "mine.yaml", "--repo", "fork");
  made.write({ "README.md": "Unrelated.\n" }).commit();
  const before = stamps(made);
  expect(drift(made)).toEqual({});
  expect(made.json(["cast"]).written).toEqual([]);
  expect(stamps(made)).toEqual(before);
  expect(drift(made, "protocol-to-cwl", "--routing", "local")[`${CWL}/SKILL.md`]).toBe("stale the option --routing");
});

it.each([
  "content/pipelines/protocol-to-cwl/index.md",
  "content/molds/validate-cwl/index.md",
  "casts/claude/skills/validate-cwl/SKILL.md",
  "casts/claude/_target.yml",
  "content/cli/cwltool/index.md",
  "mine.yaml",
])("names %s when it changes, and a recast mends the drift", (input) => {
  const made = cast("--profile", "mine.yaml");
  made.write({ [input]: `${made.read(input)}\n# More.\n` });
  expect(drift(made)[`${CWL}/_provenance.json`]).toBe(`stale ${input}`);
  made.run(["cast"]);
  expect(drift(made)).toEqual({});
});

it("sees a sidecar appear and a profile go, but not a checkout with CRLF", () => {
  const made = cast("--profile", "mine.yaml");
  const note = "content/molds/validate-cwl/index.md";
  expect(drift(made.write({ [note]: made.read(note).replaceAll("\n", "\r\n") }))).toEqual({});
  const sidecar = "casts/claude/skills/validate-cwl/_verify.json";
  made.write({ [sidecar]: '{"entries": []}' }).remove("mine.yaml");
  expect(drift(made)[`${CWL}/_assembly.json`]).toBe(`stale mine.yaml ${sidecar} the option --profile`);
});

it("takes the CRLF that git gives generated files on Windows for no edit, but a BOM for one", () => {
  const made = cast();
  const files = [ROUTER, ...["SKILL.md", "_assembly.json", "_provenance.json"].map((name) => `${CWL}/${name}`)];
  for (const file of files) made.write({ [file]: made.read(file).replaceAll("\n", "\r\n") });
  expect(drift(made)).toEqual({});
  made.write({ [`${CWL}/SKILL.md`]: `\ufeff${made.read(`${CWL}/SKILL.md`)}` });
  expect(drift(made)).toEqual({ [`${CWL}/SKILL.md`]: "edited" });
});

it("names every edited, missing and corrupt file", () => {
  const made = cast();
  made.remove(`${CWL}/_assembly.json`).write({
    [`${GALAXY}/SKILL.md`]: `${skillOf(made, "protocol-to-galaxy")}More.\n`,
    [`${GALAXY}/_provenance.json`]: Buffer.from([0xff, 0x7b]),
    [`${CWL}/_provenance.json`]: made.read(`${CWL}/_provenance.json`).replace('"loom"', '"web"'),
  });
  expect(drift(made)).toEqual({
    [`${CWL}/_assembly.json`]: "missing",
    [`${CWL}/_provenance.json`]: "edited",
    [`${GALAXY}/SKILL.md`]: "edited",
    [`${GALAXY}/_provenance.json`]: "corrupt",
  });
  made.run(["cast"]);
  expect(made.write({ [ROUTER]: "Mine.\n" }).run(["cast", "--check"])).toEqual({
    status: 1,
    stdout: "Out of date: 1 file.\n",
    stderr: "error[drift-edited]: casts/loom/ROUTER.md was edited\n  hint: run `heddle cast`\n",
  });
});

it("removes only the orphans that it wrote", () => {
  const made = cast();
  const foreign = { [`${CWL}/notes.txt`]: "Mine.", "casts/loom/skills/pipeline-mine/SKILL.md": "Mine." };
  made
    .write({ ...foreign, "casts/loom/skills/other/SKILL.md": "Not a pipeline." })
    .remove("content/pipelines/protocol-to-cwl");
  expect(drift(made, "protocol-to-galaxy")).toEqual({});
  const ours = ["SKILL.md", "_assembly.json", "_provenance.json"].map((name) => `${CWL}/${name}`);
  const orphans = Object.fromEntries([...ours, ...Object.keys(foreign)].map((file) => [file, "orphaned"]));
  expect(drift(made)).toEqual({ ...orphans, [ROUTER]: "stale" });

  expect(made.json(["cast"])).toMatchObject({ exit: 0, removed: ours, written: [ROUTER] });
  expect(Object.keys(drift(made)).sort()).toEqual(Object.keys(foreign).sort());
});

it("removes the folder of a pipeline that is gone", () => {
  const made = cast().remove("content/pipelines/protocol-to-cwl");
  made.run(["cast"]);
  expect(made.has(CWL)).toBe(false);
});

it("carries a maintainer's notes over, as Foundry does", () => {
  const made = cast();
  const file = `${CWL}/_provenance.json`;
  made.write({ [file]: `${JSON.stringify({ ...JSON.parse(made.read(file)), open_questions: ["Why?"] }, null, 2)}\n` });
  expect(drift(made)).toEqual({});
  made.run(["cast", "--routing", "hybrid"]);
  expect(JSON.parse(made.read(file)).open_questions).toEqual(["Why?"]);
});
