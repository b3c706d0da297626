/** `heddle doctor` and `heddle trust`. */

import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LOOM_BINARY } from "../support/loom.js";
import { codes, type Project, project, REPOSITORY } from "../support/project.js";
import { installStandIns } from "../support/stand-ins.js";

const EXAMPLE = join(REPOSITORY, "examples/foundry");
const PI = "../home/.pi/agent/settings.json";
const CONFIG = "../home/.loom/config.json";

/** Only the project's own programs count. */
const onlyOurs = (lab: Project) => ({ env: { PATH: lab.path("../bin") } });
const examine = (lab: Project) => lab.json(["doctor", "loom"], onlyOurs(lab));
const finding = (lab: Project, name: string) => examine(lab).findings.find((it: { name: string }) => it.name === name);

function withLoom(lab: Project, program = LOOM_BINARY) {
  mkdirSync(lab.path("../bin"), { recursive: true });
  symlinkSync(program, lab.path("../bin/loom"));
  return lab;
}

test("on a bare machine doctor says how to fix each part", () => {
  const lab = project();
  expect(lab.run(["doctor", "loom"], onlyOurs(lab))).toEqual({
    status: 1,
    stderr: "",
    stdout: `warning  Loom         \`loom\` is not on the PATH
                      fix: unless you use Orbit, run \`npm install -g @galaxyproject/loom\`, on Node 22.19 or later
failed   extension    ${lab.path(PI)} does not list it
                      fix: run \`heddle install loom\`
failed   skills repo  ${lab.path(CONFIG)} lists no repo named foundry
                      fix: run \`heddle install loom\`
warning  pipelines    there is none to start
                      fix: run \`git clone https://github.com/galaxyproject/foundry\`, then \`heddle install loom --root foundry\`
`,
  });
});

test("doctor names a plan's missing tools, and is content once its advice is followed", () => {
  const lab = withLoom(project());
  lab.run(["install", "loom", "--root", EXAMPLE]);
  lab.run(["plan", "add", "protocol-to-galaxy", "--root", EXAMPLE]);
  const { exit, findings } = examine(lab);
  expect([
    exit,
    ...findings.map(({ name, detail, fix }: Record<string, string>) => `${name}: ${fix ?? detail}`),
  ]).toEqual([
    1,
    "Loom: version 0.7.0",
    `extension: ${REPOSITORY}`,
    "skills repo: https://github.com/galaxyproject/foundry",
    "pipelines: 2 pipelines to start with /heddle",
    "galaxy-tool-cache: run `npm i -g @galaxy-tool-util/cli`",
    "gxwf: run `npm i -g @galaxy-tool-util/cli`",
    "planemo: run `uv tool install planemo`",
    "approvals: run `heddle trust`",
  ]);
  installStandIns(lab).run(["trust", "--yes"]);
  expect(examine(lab)).toMatchObject({ exit: 0, findings: Array(8).fill({ status: "ok" }) });
});

const repos = (url: string) => JSON.stringify({ skills: { repos: [{ name: "foundry", url }] } });
const packages = (...entries: unknown[]) => JSON.stringify({ packages: entries });
test.each([
  ["skills repo", { [CONFIG]: "{,}" }, "config.json:1: broken JSON"],
  ["skills repo", { [CONFIG]: repos("https://github.com/someone/foundry") }, "only from github.com/galaxyproject"],
  ["skills repo", { [CONFIG]: `\ufeff${repos("https://github.com/galaxyproject/foundry")}` }, "byte order mark"],
  ["extension", { [PI]: packages({ source: REPOSITORY, extensions: [] }) }, "switches it off"],
  ["extension", { [PI]: packages("~/copy") }, "is not built"],
  ["extension", { [PI]: packages("~/copy", REPOSITORY) }, "several copies"],
  ["pipelines", { "../home/.pi/agent/heddle.json": '{"format_version": 1, "root": "/gone"}' }, "no longer a Foundry"],
  ["plan", { "notebook.md": "## Plan A: x\n- [ ] 1. y\n  - Verification: `a | b` succeeds\n" }, "without a shell"],
])("doctor finds a fault in the %s", (name, files, detail) => {
  const lab = project({ ...files, "../home/copy/package.json": '{"name": "heddle"}' });
  expect(finding(lab, name)).toMatchObject({ status: "failed", detail: expect.stringContaining(detail) });
});

test.each([
  ["0.6.0", "failed"],
  ["0.10.0", "ok"],
])("Loom %s is %s", (version, status) => {
  const lab = project({ "../package.json": JSON.stringify({ name: "@galaxyproject/loom", version }) }).tool("loom", "");
  expect(finding(lab, "Loom").status).toBe(status);
});

test("trust needs a person, runs nothing, and holds for one folder only", () => {
  const plan = "## Plan A: x\n- [ ] 1. y\n  - Verification: `touch ran` succeeds; `a | b` succeeds\n";
  const lab = project({ "notebook.md": plan, "other/notebook.md": plan });
  expect(lab.json(["trust"])).toMatchObject({ exit: 2, diagnostics: [{ code: "needs-person" }] });
  const trusted = lab.json(["trust", "--yes"]);
  expect([trusted.exit, trusted.approved, codes(trusted)]).toEqual([0, ["touch ran"], ["needs-shell"]]);
  expect(lab.json(["trust"])).toMatchObject({ exit: 0, approved: [] });
  expect(lab.json(["trust"], { cwd: "other" }).exit).toBe(2);
  expect(lab.has("ran")).toBe(false);
});
