/** When the machine fails, a command leaves no stack trace, stray process or half-written file. */

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { FOUNDRY, handWritten } from "../drive/lab.js";
import { repository, started } from "../evidence/support.js";
import { BINARY, type Project, project } from "../support/project.js";

const HEDDLE = `"${process.execPath}" "${BINARY}"`;
/** A mount namespace of the test's own, which needs no privilege and ends with its shell. */
const PRIVATE_MOUNTS = ["unshare", "--map-root-user", "--mount"];
const CAN_MOUNT = spawnSync("env", [...PRIVATE_MOUNTS, "mount", "-t", "tmpfs", "none", "/mnt"]).status === 0;

function shell(lab: Project, script: string, wrapper: string[] = []) {
  return spawnSync("env", [...wrapper, "bash", "-c", script], {
    cwd: lab.root,
    env: lab.env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
}

function contents(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [path.slice(folder.length), readFileSync(path, "latin1")]));
}

const withNotebook = () => project({ "notebook.md": handWritten("Verification: `notebook.md` exists") });

const WRITERS: [string, () => Project][] = [
  ["cast", () => project().copy(FOUNDRY)],
  [`plan add protocol-to-cwl --root "${FOUNDRY}"`, withNotebook],
  ["plan done", withNotebook],
  ["init", () => project()],
  ["preview task.yaml --html plan.html", () => repository()],
  ["start task.yaml", () => repository()],
  ["verify api", () => started()],
  ["install claude", () => repository()],
];

describe.skipIf(!CAN_MOUNT).each([
  ["the disk is full", "cat /dev/zero > /mnt/filler 2>/dev/null"],
  ["the file system is read-only", "mount -o remount,ro /mnt"],
])("when %s", (cause, breakDisk) => {
  test.each(WRITERS)("heddle %s says so and changes nothing", (args, make) => {
    const lab = make();
    const { stdout, stderr } = shell(
      lab,
      `mount -t tmpfs -o size=2m none /mnt && cp -a . /mnt/project && cd /mnt/project; ${breakDisk}
      ${HEDDLE} ${args}; echo "exit $?"; cp -a . "${lab.home}/after"`,
      PRIVATE_MOUNTS,
    );
    expect(stdout).toBe("exit 2\n");
    expect(stderr).toMatch(new RegExp(`^error\\[cannot-write\\]: cannot write .+: ${cause}\\n  hint: .+\\n$`, "m"));
    expect(contents(join(lab.home, "after"))).toEqual(contents(lab.root));
  });
});

describe("standard output", () => {
  const lanes = Array.from({ length: 3000 }, (_, id) => ({ id, scope: [`m${id}.ts`], acceptance: ["Fine"] }));
  const task = { "task.json": JSON.stringify({ task_text: "Split it", lane_grants: lanes }) };

  test("may be closed early", () => {
    const script = `${HEDDLE} preview task.json --json | head -c 10; echo " \${PIPESTATUS[0]}"`;
    expect(shell(project(task), script)).toMatchObject({ stdout: '{"ok":true 0\n', stderr: "" });
  });

  test("is whole behind a slow reader", () => {
    const { stdout } = shell(project(task), `${HEDDLE} preview task.json --json | (sleep 1; cat)`);
    expect(JSON.parse(stdout).lanes).toHaveLength(3000);
  });

  test.skipIf(process.platform !== "linux")("may be a full disk, which is no success", () => {
    const { status, stderr } = shell(project(task), `${HEDDLE} preview task.json > /dev/full`);
    expect(status).toBe(2);
    expect(stderr).toMatch(/^error\[cannot-write\]: cannot print the answer: .+\n$/);
  });
});

describe.each(["SIGINT", "SIGTERM"] as const)("%s during a check", (signal) => {
  const SLOW = `const { pid } = require("node:child_process").spawn("sleep", ["100"]);
    require("node:fs").writeFileSync(process.env.HOME + "/pids", process.pid + " " + pid + "\\n");`;
  const isRunning = (pid: string) => /^[^Z]/.test(String(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout).trim());

  test.each([
    ["plan done", () => project({ "notebook.md": handWritten("Verification: `slow` succeeds") })],
    ["verify api", () => started([{ id: "api", scope: ["src"], acceptance: [{ run: "slow" }] }])],
  ])("ends heddle %s and the check's children, and records nothing", async (args, make) => {
    const lab = make().tool("slow", SLOW);
    const before = contents(lab.root);
    const { child, done } = lab.start(args.split(" "));
    await vi.waitFor(() => expect(lab.read(join(lab.home, "pids"))).toContain("\n"), 60_000);
    const pids = lab.read(join(lab.home, "pids")).trim().split(" ");
    expect(pids.filter(isRunning)).toHaveLength(2);
    child.kill(signal);
    expect(await done).toEqual({ status: signal === "SIGINT" ? 130 : 143, stdout: "", stderr: "$ slow\n" });
    await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 60_000);
    expect(contents(lab.root)).toEqual(before);
  });
});

test("paths may hold spaces and accents", () => {
  const cwd = "Mes données/thèse 2";
  const task = "task_text: x\nlane_grants: [{id: é, scope: [le café], acceptance: [run: cat 'le café/ü ñ.txt']}]";
  const lab = project({ [`${cwd}/ma tâche.yaml`]: task }).copy(FOUNDRY, `${cwd}/la fonderie`);
  lab.git("init", "-q", cwd);
  const run = (...args: string[]) => expect(lab.json(args, { cwd })).toMatchObject({ exit: 0, diagnostics: [] });
  run("cast", "--root", "la fonderie");
  run("cast", "--root", "la fonderie", "--check");
  run("plan", "add", "protocol-to-galaxy", "--root", "la fonderie", "--run", "1ère série", "--notebook", "à faire.md");
  lab.write({ [`${cwd}/1ère série/protocol.json`]: '{"tools": []}' });
  run("plan", "done", "--notebook", "à faire.md");
  run("preview", "ma tâche.yaml", "--html", "aperçu final.html");
  run("start", "ma tâche.yaml");
  lab.write({ [`${cwd}/le café/ü ñ.txt`]: "x" });
  run("verify", "é");
  expect(lab.json(["audit"], { cwd }).changes).toMatchObject([{ path: "le café/ü ñ.txt", in_scope_of: ["é"] }]);
  run("finish");
});
