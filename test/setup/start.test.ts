/** What `heddle start` does for a host, and `heddle trust` for a goal. */

import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseFrontmatter } from "../../src/io/frontmatter.js";
import { API, changes, REVIEW, repository, started, taskFile, UI } from "../evidence/support.js";
import { codes, type Project, project } from "../support/project.js";
import { runCopy, snapshot } from "./support.js";

const START = ["start", "task.yaml", "--agents"];
const AGENTS = ".claude/agents/heddle";

const header = (repo: Project, file: string) =>
  parseFrontmatter(repo.read(file), file)?.value as Record<string, string>;

test("start offers agents only where Claude Code is installed", () => {
  const repo = repository();
  expect(repo.run(["start", "task.yaml"]).stdout).not.toContain("--agents");
  expect(codes(repo.json(["install", "claude"]))).toEqual(["goal-active"]);
  expect(repo.run(["start", "task.yaml", "--yes"])).toMatchObject({
    stdout: expect.stringContaining("--agents"),
    stderr: "",
  });
  expect(repo.has(AGENTS)).toBe(false);
});

test("start warns of a hook that cannot work, since the host would not", () => {
  const repo = repository();
  runCopy(repo, "../old", ["install", "codex"]);
  const result = repo.remove("../old").json(START);
  expect([result.exit, codes(result)]).toEqual([0, ["not-guarded", "not-guarded"]]);
});

test("each lane gets an agent that the hook knows, and a reviewer's cannot edit", () => {
  const repo = repository([{ ...API, id: "API v2" }, UI, { ...REVIEW, after: ["ui"], mcp: ["docs"] }]);
  repo.run(["install", "claude"]);
  const { agents, briefs } = repo.json(START);
  const [api, , review] = agents.map(({ file }: { file: string }) => header(repo, file));
  expect([api.name, api.tools]).toEqual([expect.stringMatching(/^api-v2-\w+$/), undefined]);
  expect(review.tools).toMatch(/^Read, Grep, Glob, Bash, .*mcp__heddle, mcp__docs$/);
  expect(review.tools).not.toMatch(/Write|Edit/);
  expect(repo.read(`${AGENTS}/${api.name}.md`)).toContain(briefs[0].brief);
  expect(changes(repo)).toEqual([]);

  const writing = (path: string) => {
    const call = { tool_name: "Write", tool_input: { file_path: repo.path(path), content: "" } };
    const event = { hook_event_name: "PreToolUse", cwd: repo.root, agent_id: "1", agent_type: api.name, ...call };
    return repo.run(["hook"], { input: JSON.stringify(event) }).stdout.includes('"deny"');
  };
  expect([writing("src/api/a.ts"), writing("src/ui/u.ts")]).toEqual([false, true]);
});

test("a user's text stays text in the header", () => {
  const description = 'a: "b" \\ #c\n---\ntools: Write ----- \u0085\u009f\u2028 é 🧵';
  const task = {
    task_text: "x",
    payload_shape: { subtasks: [{ id: "1", description }] },
    lane_grants: [{ ...API, id: "1" }],
  };
  const repo = repository([], { "task.yaml": JSON.stringify(task) });
  repo.run(START);
  expect(header(repo, `${AGENTS}/1.md`)).toEqual({
    name: "1",
    description: expect.stringMatching(/a: "b" \\ #c --- tools: Write ----- .*é 🧵$/),
  });
  expect(repo.read(`${AGENTS}/1.md`).split("---")[1]).toContain("🧵");
});

test("agents come only with a goal that starts, and go with it", () => {
  const repo = repository([API, { ...UI, scope: ["src/**"] }]);
  expect([repo.json(START).exit, repo.has(".claude")]).toEqual([1, false]);
  repo.write({ "task.yaml": taskFile([API, UI]) }).run(START);
  const first = snapshot(repo.write({ "task.yaml": taskFile([API]) }));
  expect([repo.json(START).exit, snapshot(repo)]).toEqual([2, first]);

  repo.run([...START, "--yes"]);
  expect([repo.has(`${AGENTS}/api.md`), repo.has(`${AGENTS}/ui.md`), changes(repo)]).toEqual([true, false, []]);
  repo.run(["start", "task.yaml", "--yes"]);
  expect([repo.has(".claude"), changes(repo)]).toEqual([false, []]);

  repo.run([...START, "--yes"]);
  repo.run(["verify", "api"]);
  expect([repo.json(["finish"]).exit, repo.has(".claude")]).toEqual([0, false]);
  expect(repo.json(["claim", "The work is done"]).exit).toBe(0);
});

test("the user's own agents are neither shadowed nor removed", () => {
  const theirs = {
    ".claude/agents/team/mine.md": "---\nname: api\ndescription: x\n---\n",
    [`${AGENTS}/ui.md`]: "Notes",
  };
  const repo = repository([API, UI, REVIEW], theirs);
  repo.run(["install", "claude"]);
  expect(codes(repo.json(START))).toEqual(["agent-exists", "agent-exists"]);
  expect([repo.has(`${AGENTS}/api.md`), repo.has(`${AGENTS}/review.md`)]).toEqual([false, true]);
  repo.run(["abandon", "--yes"]);
  expect([snapshot(repo), repo.has(`${AGENTS}/review.md`)]).toMatchObject([theirs, false]);
});

test("start --tag takes its lanes from that list of a Task Master plan", () => {
  const list = (id: number, path: string) => ({ tasks: [{ id, title: `Create ${path}`, status: "pending" }] });
  const file = ".taskmaster/tasks/tasks.json";
  const repo = repository([], {
    [file]: JSON.stringify({ master: list(1, "src/old.ts"), next: list(7, "src/new.ts") }),
  });
  expect(codes(repo.json(["start", file, "--tag", "nxt"]))).toEqual(["unknown-tag"]);
  expect(repo.json(["start", file, "--tag", "next"])).toMatchObject({
    exit: 0,
    briefs: [{ lane: "7", brief: expect.stringContaining("Write only: `src/new.ts`") }],
  });
  repo.write({ "src/new.ts": "", "src/old.ts": "" });
  expect(repo.json(["audit"]).violations).toEqual(["src/old.ts"]);
});

test("trust approves the frozen commands of the goal for its whole repository, beside a plan's", () => {
  const repo = started([{ ...API, acceptance: [{ run: "touch ran" }] }]);
  repo.write({
    "task.yaml": taskFile([UI]),
    "src/notebook.md": "## Plan A: x\n- [ ] 1. y\n  - Verification: `ls` succeeds\n",
  });
  expect(codes(repo.json(["trust"]))).toEqual(["needs-person"]);
  expect(repo.json(["trust", "--yes"], { cwd: "src" }).approved).toEqual(["ls", "touch ran"]);
  expect(repo.json(["trust"])).toMatchObject({ exit: 0, commands: ["touch ran"], approved: [] });
  expect([repo.has("ran"), codes(project().json(["trust"]))]).toEqual([false, ["nothing-to-trust"]]);
});

test("the approvals of format 1 still hold, under the same file name", () => {
  const repo = started([
    { ...API, acceptance: [{ run: "npm test -- 'two words'" }, { run: "true" }, { run: "npm test" }] },
  ]);
  const name = createHash("sha256").update(repo.root).digest("hex").slice(0, 32);
  repo.copy(
    join(import.meta.dirname, "fixtures/approvals-1.json"),
    `../home/.local/state/heddle/approvals/${name}.json`,
  );
  expect(repo.json(["trust", "--yes"]).approved).toEqual(["npm test"]);
});
