/** `heddle install loom`, on settings as people have them. */

import { chmodSync, lstatSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LOOM_MODULES } from "../support/loom.js";
import { codes, project, REPOSITORY } from "../support/project.js";
import { actions, runCopy } from "./support.js";

const PI = "../home/.pi/agent/settings.json";
const CONFIG = "../home/.loom/config.json";
const CHECKOUT = "../home/.pi/agent/heddle.json";
const EXAMPLE = join(REPOSITORY, "examples/foundry");
const INSTALL = ["install", "loom"];
const UNDO = [...INSTALL, "--undo"];

const repo = (name: string) => ({
  name,
  url: `https://github.com/galaxyproject/${name}`,
  branch: "main",
  enabled: true,
});

test("a first install keeps Loom's default repo first, a second changes nothing, and undo leaves no file", () => {
  const lab = project();
  expect(lab.run([...INSTALL, "--root", EXAMPLE]).stdout).toBe(
    [
      `added  the extension            ${lab.path(PI)}`,
      `added  the Foundry skills repo  ${lab.path(CONFIG)}`,
      `added  the Foundry checkout     ${lab.path(CHECKOUT)}`,
      "Restart loom for this to take effect.\n",
    ].join("\n"),
  );
  expect(lab.read(PI)).toBe(`${JSON.stringify({ packages: [REPOSITORY] }, null, 2)}\n`);
  const skills = { repos: [repo("galaxy-skills"), repo("foundry")] };
  expect(lab.read(CONFIG)).toBe(`${JSON.stringify({ skills }, null, 2)}\n`);

  expect(actions(lab.json([...INSTALL, "--root", EXAMPLE]))).toEqual(["unchanged", "unchanged", "unchanged"]);
  expect(actions(lab.json(INSTALL))).toEqual(["unchanged", "unchanged"]);
  expect(actions(lab.json(UNDO))).toEqual(["removed", "removed", "removed"]);
  expect(["../home/.pi", "../home/.loom"].filter((folder) => lab.has(folder))).toEqual([]);
  expect(lab.run(UNDO).stdout).toBe("Nothing to change.\n");
});

test("the default repo is the one that Loom assumes", async () => {
  const { DEFAULT_SKILLS } = await import(join(LOOM_MODULES, "@galaxyproject/loom/shared/loom-config.js"));
  const lab = project({ [CONFIG]: '{"skills": {"repos": []}}' });
  lab.run(INSTALL);
  expect(JSON.parse(lab.read(CONFIG)).skills.repos).toEqual([...DEFAULT_SKILLS, repo("foundry")]);
});

const OURS = JSON.stringify(REPOSITORY);
test.each([
  ["one line", '{"a":1.0,"packages":["x"]}', `{"a":1.0,"packages":["x",${OURS}]}`],
  ["an inline list", '{\n  "packages": ["x", "y"]\n}\n', `{\n  "packages": ["x", "y", ${OURS}]\n}\n`],
  ["an empty list", '{\n    "packages": []\n}', `{\n    "packages": [\n        ${OURS}\n    ]\n}`],
  ["tabs and CRLF", '{\r\n\t"a": "é"\r\n}\r\n', `{\r\n\t"a": "é",\r\n\t"packages": [\r\n\t\t${OURS}\r\n\t]\r\n}\r\n`],
  ["nothing in them", "", `{\n  "packages": [\n    ${OURS}\n  ]\n}\n`],
  ["a BOM", '\ufeff{"packages":["x"]}', `\ufeff{"packages":["x",${OURS}]}`],
  ["a key written twice", '{"packages":[],"packages":["x"]}', `{"packages":[],"packages":["x",${OURS}]}`],
])("settings with %s keep their layout, and undo restores every byte", (_name, before, after) => {
  const lab = project({ [PI]: before });
  expect(lab.run(INSTALL).status).toBe(0);
  expect(lab.read(PI)).toBe(after);
  lab.run(UNDO);
  expect(lab.read(PI)).toBe(before);
});

test("a linked, private config stays linked and private, and gains no default beside the user's own repo", () => {
  const before = JSON.stringify({ llm: { active: "x" }, skills: { repos: [repo("mine")] } });
  const lab = project({ "dotfiles.json": before, "../home/.loom/other": "" });
  chmodSync(lab.path("dotfiles.json"), 0o600);
  symlinkSync(lab.path("dotfiles.json"), lab.path(CONFIG));
  lab.run(INSTALL);
  expect(JSON.parse(lab.read("dotfiles.json")).skills.repos).toEqual([repo("mine"), repo("foundry")]);
  expect(lstatSync(lab.path(CONFIG)).isSymbolicLink()).toBe(true);
  expect(statSync(lab.path(CONFIG)).mode & 0o777).toBe(0o600);
  lab.run(UNDO);
  expect(lab.read(CONFIG)).toBe(before);
});

test("what the user had set up is neither doubled nor undone", () => {
  const files = {
    [PI]: '{"packages": [{"source": "../../copy"}]}',
    [CONFIG]: JSON.stringify({ skills: { repos: [{ ...repo("foundry"), enabled: false }] } }),
  };
  const lab = project({ ...files, "../home/copy/package.json": '{"name": "heddle"}' });
  const { stdout, stderr } = lab.run(INSTALL);
  expect(stdout).toContain("Nothing to change.");
  expect(stderr).toContain("warning[not-ready]: skills repo: foundry is switched off");
  lab.run(UNDO);
  expect({ [PI]: lab.read(PI), [CONFIG]: lab.read(CONFIG) }).toEqual(files);
});

test("undo keeps what was added since, and the default repo that would not come back beside it", () => {
  const lab = project();
  lab.run(INSTALL);
  lab.write({
    [PI]: JSON.stringify({ packages: [REPOSITORY], quietStartup: true }),
    [CONFIG]: JSON.stringify({ skills: { repos: [repo("galaxy-skills"), repo("foundry"), repo("mine")] } }),
  });
  lab.run(UNDO);
  expect(lab.read(PI)).toBe('{"quietStartup":true}');
  expect(JSON.parse(lab.read(CONFIG)).skills.repos).toEqual([repo("galaxy-skills"), repo("mine")]);
});

test("a Heddle that has moved replaces its old entry", () => {
  const lab = project();
  runCopy(lab, "old", INSTALL);
  expect(JSON.parse(lab.read(PI)).packages).toEqual([lab.path("old")]);
  lab.run(INSTALL);
  expect(JSON.parse(lab.read(PI)).packages).toEqual([REPOSITORY]);
});

test.each([
  ['{\n  "a": 1,\n}', "invalid-json", 3],
  ['{\n  // mine\n  "a": 1\n}', "invalid-json", 2],
  ['{\n  "skills": {"repos": "x"}\n}', "wrong-type", 2],
  ["[]", "wrong-type", 1],
])("the broken config %j is refused, and nothing is written", (text, code, line) => {
  const lab = project({ [CONFIG]: text });
  expect(lab.json(INSTALL)).toMatchObject({ exit: 2, diagnostics: [{ code, location: { line } }] });
  expect([lab.read(CONFIG), lab.has(PI)]).toEqual([text, false]);
});

test("a wrong host or root is refused before anything is written", () => {
  const lab = project();
  expect(lab.run(["install", "lom"]).stderr).toBe(
    'error[unknown-host]: there is no host "lom"\n  hint: did you mean "loom"?\n',
  );
  expect(codes(lab.json([...INSTALL, "--root", "."]))).toEqual(["no-foundry-root"]);
  expect(lab.has(PI)).toBe(false);
});

test("Pi's folder can be moved by its variable", () => {
  const lab = project();
  lab.run(INSTALL, { env: { PI_CODING_AGENT_DIR: "~/agent" } });
  expect([lab.has("../home/agent/settings.json"), lab.has(PI)]).toEqual([true, false]);
});
