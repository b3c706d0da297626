import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findGoal, goalCommands } from "../../src/evidence/goal.js";
import { auditGoal, goalStatus, readTask, startGoal, verifyLane } from "../../src/index.js";
import { BINARY, codes, project, REPOSITORY } from "../support/project.js";
import { API, EVIDENCE, REVIEW, repository, start, started, states, taskFile, UI } from "./support.js";

test("a goal goes from start to finish with two lanes at work at the same time", async () => {
  // Each check ends only once the other has begun.
  const meet = (own: string, other: string) => [{ run: `meet ${own}.log ${other}.log` }];
  const repo = repository([
    { ...API, acceptance: meet("api", "ui") },
    { ...UI, acceptance: meet("ui", "api") },
    REVIEW,
  ]);
  repo.tool(
    "meet",
    `const fs = require("fs"); fs.writeFileSync(process.argv[2], "");
     const timer = setInterval(() => fs.existsSync(process.argv[3]) && clearInterval(timer), 10);`,
  );
  const index = readFileSync(repo.path(".git/index"));
  expect(repo.run(["start", "../task.yaml"], { cwd: "src" }).stdout).toContain(
    [
      "## Lane api of goal login",
      "",
      "- Goal: Add login",
      "- Write only: `src/api/**`, `!src/api/gen/**`",
      "- Check: `meet api.log ui.log` succeeds",
      "- Say that it is done only after this passes: `heddle verify api`",
    ].join("\n"),
  );
  expect(repo.run(["status"]).stdout).toBe(`Goal login: 2 ready, 1 waiting.
  api     ready
  ui      ready
  review  waiting: it waits for "api", "ui"
Next: Work on api, ui, then run \`heddle verify api\`, and so for each.
`);
  expect(repo.json(["finish"])).toMatchObject({ exit: 1, synthesis: null, disposition: "escalate" });

  const api = repo.write({ "src/api/session.ts": "api" }).start(["verify", "api"], { cwd: "src/api" });
  await expect.poll(() => repo.has("api.log"), { timeout: 20_000 }).toBe(true);
  const ui = repo.write({ "src/ui/form.ts": "ui" }).start(["verify", "ui"]);
  expect((await Promise.all([api.done, ui.done])).map(({ status }) => status)).toEqual([0, 0]);
  expect(repo.json(["verify", "review", "--attest", "I read\n# both"])).toMatchObject({ exit: 0, basis: "attested" });
  expect(repo.json(["status"]).next).toBe("Run `heddle finish`.");
  expect(repo.json(["finish"], { cwd: "src" })).toMatchObject({ exit: 0, reason_code: "ALL_CHECKS_PASSED" });

  const synthesis = repo.read(".omk/goals/login/SYNTHESIS.md");
  expect(synthesis).toContain("## api: passed (checked)\n\n- `meet api.log ui.log` succeeds: passed, exit status 0");
  expect(synthesis).toContain("- `tester_output`: api, ui\n- `reviewer_verdict`: review");
  expect(synthesis).toContain("- Attested, not checked: I read # both");
  expect(synthesis).toContain("- `src/ui/form.ts` added (ui)");
  expect(readFileSync(repo.path(".git/index"))).toEqual(index);
  expect(repo.git("status", "--porcelain")).toBe("?? src/api/session.ts\n?? src/ui/form.ts");
  expect(repo.json(["status"]).active).toBe(false);
  expect(repo.json(["claim", "All done."]).exit).toBe(0);
  expect(codes(repo.json(["audit"]))).toEqual(["no-goal"]);
  expect(states(start(repo))).toBe("api ready, ui ready, review waiting");
});

test("the manual's example runs", () => {
  const page = readFileSync(`${REPOSITORY}/docs/enforce.md`, "utf8");
  const block = (language: string): string => page.split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
  const repo = project({ "task.yaml": block("yaml") }).commit();
  repo.tool("heddle", `require(${JSON.stringify(BINARY)})`);
  const output = execFileSync("sh", ["-ec", block("sh")], { cwd: repo.root, env: repo.env, stdio: "pipe" });
  expect(String(output)).toContain("Finished greeting: 2 lanes passed (1 checked, 1 attested)");
});

describe("start", () => {
  test("hides its records from git, but not the user's domains beside them", () => {
    const repo = start(repository().write({ ".heddle/domains.yaml": "version: 1\ndomains: []\n" }));
    expect(repo.git("status", "--porcelain", "-uall")).toBe("?? .heddle/domains.yaml");
  });

  test("refuses a clash unless told to serialize, and a chain on one file can finish", () => {
    const repo = repository([API, { ...API, id: "more" }]);
    expect(repo.json(["start", "task.yaml"])).toMatchObject({ exit: 1, diagnostics: [{ code: "write-overlap" }] });
    expect(repo.has(".heddle")).toBe(false);
    expect(repo.json(["start", "task.yaml", "--serialize"]).exit).toBe(0);
    repo.write({ "src/api/a.ts": "first" }).run(["verify", "api"]);
    repo.write({ "src/api/a.ts": "second" }).run(["verify", "more"]);
    expect(states(repo)).toBe("api stale, more passed");
    expect(codes(repo.json(["finish"]))).toEqual(["stale-evidence"]);
    repo.run(["verify", "api"]);
    expect(repo.json(["finish"]).exit).toBe(0);
  });

  test("needs a repository and a lane", () => {
    expect(codes(project({ "task.yaml": taskFile([API]) }).json(["start", "task.yaml"]))).toEqual(["no-repository"]);
    expect(codes(repository([]).json(["start", "task.yaml"]))).toEqual(["no-lanes"]);
  });

  test("freezes the grants, and replacing them is a person's decision", () => {
    const repo = started().write({ "task.yaml": taskFile([{ id: "api", scope: ["**"] }]), "README.md": "new" });
    expect(repo.json(["audit"]).violations).toEqual(["README.md"]);
    expect(repo.json(["start", "task.yaml"])).toMatchObject({ exit: 2, diagnostics: [{ code: "needs-person" }] });
    expect(codes(repo.json(["abandon"]))).toEqual(["needs-person"]);
    expect(repo.json(["start", "task.yaml", "--yes"]).exit).toBe(0);
    const [closed] = readdirSync(repo.path(".heddle/closed"));
    const decision = JSON.parse(repo.read(`.heddle/closed/${closed}/closed.json`));
    expect(decision).toMatchObject({ format_version: 1, ending: "replaced", consent: "unconfirmed" });
  });

  test("lets one of several simultaneous calls win", async () => {
    const repo = repository();
    const runs = await Promise.all([1, 2, 3].map(() => repo.start(["start", "task.yaml"]).done));
    expect(runs.map(({ status }) => status).sort()).toEqual([0, 2, 2]);
    expect(states(repo)).toBe("api ready, ui ready, review waiting");
  });

  test("tells a lane that runs alone its scope too", () => {
    const [{ brief }] = repository([{ ...API, alone: true }]).json(["start", "task.yaml"]).briefs;
    expect(brief).toContain("- Write only: `src/api/**`, `!src/api/gen/**`\n- No other lane may run beside you.");
  });

  test("takes ticked lanes as attested, and a lane with no scope as free to write", async () => {
    const lanes = [
      API,
      { ...API, id: "old", done: true },
      { id: "between", done: true, after: ["api"] },
      { id: "free", after: ["between"] },
    ];
    const repo = repository(lanes);
    const options = { cwd: repo.root, task: await readTask(taskFile(lanes), "task.yaml", { cwd: repo.root }) };
    const { briefs } = await startGoal({ ...options, ask: async () => "declined" });
    expect(briefs.map(({ lane }) => lane)).toEqual(["api", "free"]);
    expect((await goalStatus(options)).lanes).toMatchObject([
      { state: "ready" },
      { state: "passed", basis: "attested" },
      { state: "passed", basis: "attested" },
      { state: "waiting", waiting_for: ["api"] },
    ]);
    repo.write({ "anywhere.txt": "", ".env": "A=1" });
    expect((await auditGoal(options)).violations).toEqual([".env"]);
    expect(codes(await startGoal({ ...options, ask: async () => "declined" }))).toEqual(["declined"]);
  });
});

describe("records", () => {
  test.each([
    ["goal.json", "{", "is damaged"],
    ["goal.json", '{"format_version":1,"lanes":[null]}', "is damaged"],
    ["goal.json", '{"format_version":2}', "was written by a newer Heddle"],
    ["baseline.json", "", "is damaged"],
  ])("%s holding %j is reported, and never locks recovery out", (file, text, fault) => {
    const damage = { [`.heddle/goal/${file}`]: text };
    const repo = started().write(damage);
    expect(repo.json(["status"])).toMatchObject({
      exit: 2,
      diagnostics: [{ code: "damaged-record", message: `the record .heddle/goal/${file} ${fault}` }],
    });
    expect(repo.json(["start", "task.yaml", "--yes"]).exit).toBe(0);
    expect(repo.write(damage).json(["abandon", "--yes"])).toMatchObject({ exit: 0, consent: "unconfirmed" });
    expect(codes(repo.json(["status"]))).toEqual(["no-goal"]);
  });

  test("those of format 1 still open", () => {
    const repo = project({ "greet.js": "0\n", ".omk/goals/greeting/evidence/code.md": "" });
    repo.copy(`${import.meta.dirname}/fixtures/format-1`, ".heddle/goal").git("init", "-q");
    expect(states(repo)).toBe("code passed, review ready");
  });

  test("verify writes a damaged lane record anew", () => {
    const repo = started().write({ ".heddle/goal/lanes/1.json": Buffer.from([0xff]) });
    expect(repo.json(["status"]).diagnostics[0].hint).toBe('run `heddle verify` on lane "api" to write it anew');
    repo.run(["verify", "api"]);
    expect(states(repo)).toBe("api passed, ui ready, review waiting");
  });

  test("an evidence file written by hand is no record", () => {
    const repo = started([API, UI]);
    repo.run(["verify", "api"]);
    repo.write({ [`${EVIDENCE}/ui.md`]: repo.read(`${EVIDENCE}/api.md`).replaceAll("api", "ui") });
    expect(states(repo)).toBe("api passed, ui ready");
    expect(states(repo.remove(`${EVIDENCE}/api.md`))).toBe("api stale, ui ready");
  });

  test("parallel calls lose none", async () => {
    const ids = ["a", "b", "c", "d"];
    const repo = started(ids.map((id) => ({ ...API, id, scope: [`${id}/`] })));
    const runs = await Promise.all([...ids, "a", "a"].map((id) => repo.start(["verify", id]).done));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(states(repo)).toBe("a passed, b passed, c passed, d passed");
  });

  test("a kill during a check leaves the lane as it was", async () => {
    const repo = started([{ ...API, acceptance: [{ run: "linger" }] }]);
    repo.tool("linger", 'require("fs").writeFileSync("began.log", ""); setTimeout(() => {}, 2000)');
    const { child, done } = repo.start(["verify", "api"]);
    await expect.poll(() => repo.has("began.log"), { timeout: 20_000 }).toBe(true);
    child.kill("SIGKILL");
    await done;
    expect(states(repo)).toBe("api ready");
  });

  test("a host is asked before any command runs, and can list them", async () => {
    const repo = started([{ ...API, acceptance: [{ run: "touch ran.log" }] }, UI]);
    const permit = (commands: string[]): never => {
      throw new Error(commands.join());
    };
    await expect(verifyLane({ cwd: repo.root, lane: "api", permit })).rejects.toThrow("touch ran.log");
    expect(repo.has("ran.log")).toBe(false);
    const goal = findGoal(repo.path("src/not/yet"));
    expect(goal && goalCommands(goal)).toEqual(["touch ran.log", "true"]);
  });
});

describe("worktrees", () => {
  test("a goal started in a linked worktree lives there", () => {
    const repo = repository([API]);
    repo.git("worktree", "add", "-q", "../side");
    const side = { cwd: "../side" };
    start(repo, side).write({ "../side/src/api/b.ts": "", "README.md": "elsewhere" });
    expect(codes(repo.json(["status"]))).toEqual(["no-goal"]);
    repo.run(["verify", "api"], side);
    expect(repo.json(["finish"], side).exit).toBe(0);
    expect(repo.has("../side/.omk/goals/login/SYNTHESIS.md")).toBe(true);
  });

  test.each([".claude/worktrees/api", "../api"])("a lane in %s counts once its files are merged", (cwd) => {
    const api = { ...API, acceptance: ["`src/api/b.ts` exists"] };
    const repo = start(repository([api, UI]).write({ "README.md": "dirty before" }));
    repo.git("worktree", "add", "-q", "-b", "lane", cwd);
    repo.write({ [`${cwd}/src/api/b.ts`]: "b", [`${cwd}/src/ui/u.ts`]: "not mine" });
    expect(repo.json(["audit", "api"], { cwd }).diagnostics).toMatchObject([
      { message: 'src/ui/u.ts was modified in the worktree of "api", but belongs to "ui"' },
    ]);
    repo.git("-C", cwd, "checkout", "src/ui");
    expect(repo.json(["verify", "api"], { cwd }).exit).toBe(0);
    expect(repo.json(["claim", "Done.", "--lane", "api"], { cwd }).exit).toBe(0);
    repo.run(["verify", "ui"]);
    expect(repo.json(["finish"], { cwd }).diagnostics).toMatchObject([
      { message: `lane "api" is stale: src/api/b.ts must match ${repo.path(cwd)}, where its checks ran` },
    ]);
    repo.git("-C", cwd, "add", "-A");
    repo.git("-C", cwd, "commit", "-qm", "Add b");
    repo.git("merge", "-q", "lane");
    expect(repo.json(["finish"]).exit).toBe(0);
  });

  test("a lane cannot slip its scope by starting a goal in its worktree", () => {
    const repo = started();
    repo.git("worktree", "add", "-q", ".claude/worktrees/api");
    expect(codes(repo.json(["start", "task.yaml"], { cwd: ".claude/worktrees/api" }))).toEqual(["needs-person"]);
  });
});
