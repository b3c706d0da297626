/** Writes and reads, through `heddle hook` in real repositories. */

import { mkdirSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agentNameOf } from "../../src/guard/agent-name.js";
import { API, EVIDENCE, repository, started, UI } from "../evidence/support.js";
import { codeOf, denialIn, HostAgent } from "./events.js";

function expectWrites(agent: HostAgent, code: string | undefined, paths: string[]) {
  expect(paths.map((path) => [path, codeOf(agent.write(path))])).toEqual(paths.map((path) => [path, code]));
}

test("with no active goal the hook has no opinion", () => {
  const repo = repository();
  symlinkSync("loop", repo.path("loop"));
  const agent = new HostAgent(repo, "api", { env: { HEDDLE_LANE: "none" } });
  expectWrites(agent, undefined, [".env", ".claude/settings.json", "loop"]);
  expect(agent.use("Read", { file_path: repo.path(".env") })).toBeUndefined();
  expect(agent.bash("git reset --hard")).toBeUndefined();
  expect(agent.send('{"hook_event_name":"PreTo')).toBeUndefined();
  expect(agent.stop("All done.")).toEqual({});
});

describe("scopes", () => {
  test("a denial names the owner, and what to do instead", () => {
    const api = new HostAgent(started(), "api");
    expect(api.write("src/api/new/b.ts")).toBeUndefined();
    expect(api.write("src/ui/u.ts")).toBe(
      'Heddle [out-of-scope]: src/ui/u.ts is outside the scope of lane "api" (src/api/**, !src/api/gen/**); it belongs to lane "ui". To go on, leave it to its owner, and say in your report what it needs.',
    );
    expect(api.write("src/api/gen/x.ts")).toContain("no lane owns it. To go on, ask the user to add it to a scope");
  });

  test("the lane is the subagent's type in any of its forms, or else HEDDLE_LANE", () => {
    const repo = started([{ ...API, id: "T001" }, UI]);
    const env = { HEDDLE_LANE: "ui" };
    for (const type of ["T001", agentNameOf("T001"), `plugin:${agentNameOf("T001")}`]) {
      expect(new HostAgent(repo, type, { env }).write("src/ui/u.ts")).toContain('scope of lane "T001"');
    }
    expect(new HostAgent(repo, "general-purpose", { env }).write("src/api/a.ts")).toContain('scope of lane "ui"');
    const mistyped = new HostAgent(repo, undefined, { env: { HEDDLE_LANE: "iu" } });
    expect(mistyped.write("src/ui/u.ts")).toContain('set it to one of "T001", "ui"');
    expect(mistyped.bash("heddle status")).toBeUndefined();
  });

  test("an agent that is no lane has the union of the unfinished scopes", () => {
    const repo = started([API, UI, { id: "old", scope: ["old/**"], done: true }]);
    expectWrites(new HostAgent(repo), undefined, ["src/api/a.ts", "src/ui/u.ts"]);
    expectWrites(new HostAgent(repo, "general-purpose"), "out-of-scope", ["README.md", "task.yaml", "old/a.ts"]);
    expect(new HostAgent(repo, "old").write("old/a.ts")).toContain("is marked as done in the plan");
  });

  test("a read-only lane writes nothing", () => {
    expectWrites(new HostAgent(started(), "review"), "read-only-lane", ["src/api/a.ts", join(tmpdir(), "notes.txt")]);
  });

  test("a lane waits for one pass, and neither staleness nor a later failure takes it back", () => {
    const repo = started([
      { ...API, acceptance: [{ run: "test -f src/api/a.ts" }] },
      { ...UI, after: ["api"] },
    ]);
    const ui = new HostAgent(repo, "ui");
    expect(ui.write("src/ui/u.ts")).toContain('may not write before these have passed: "api"');
    repo.run(["verify", "api"]);
    repo.remove("src/api/a.ts");
    expect(ui.write("src/ui/u.ts")).toBeUndefined();
    expect(repo.run(["verify", "api"]).status).toBe(1);
    expect(ui.write("src/ui/u.ts")).toBeUndefined();
  });

  test("every editing tool is held, and every path of a patch", () => {
    const repo = started();
    const api = new HostAgent(repo, "api", { cwd: "src" });
    const file_path = repo.path("src/ui/u.ts");
    const edit = { old_string: "a", new_string: "b" };
    const patch = (lines: string) => `*** Begin Patch\n*** Update File: api/a.ts\n${lines}\n*** End Patch`;
    const answers = [
      api.use("Edit", { file_path, ...edit }),
      api.use("MultiEdit", { file_path, edits: [edit] }),
      api.use("NotebookEdit", { notebook_path: file_path, new_source: "" }),
      api.use("mcp__filesystem__move_file", { source: repo.path("src/api/a.ts"), destination: file_path }),
      ...["Move to", "Add File", "Update File", "Delete File"].map((verb) =>
        api.use("apply_patch", { command: patch(`*** ${verb}: ui/u.ts`) }),
      ),
      api.bash(`cd .. && apply_patch <<'EOF'\n*** Begin Patch\n*** Delete File: src/ui/u.ts\n*** End Patch\nEOF`),
    ];
    for (const answer of answers) expect(answer).toContain("src/ui/u.ts is outside");
    expect(api.use("apply_patch", { command: patch("@@\n+*** Add File: ui/u.ts") })).toBeUndefined();
    expect(api.use("WebSearch", { query: ".env" })).toBeUndefined();
  });
});

describe("paths", () => {
  test("`..`, links, backslashes and letter case are resolved first", () => {
    const repo = started();
    const links = { toUi: "../ui", dangling: "../ui/new.ts", own: "a.ts", deep: "inner/most", loop: "loop" };
    mkdirSync(repo.path("src/api/inner/most"), { recursive: true });
    for (const [name, target] of Object.entries(links)) symlinkSync(target, repo.path(`src/api/${name}`));
    symlinkSync(repo.root, repo.path("../alias"));
    const api = new HostAgent(repo, "api");
    expectWrites(api, undefined, ["src/ui/../api/a.ts", "src/api/own", "src\\api\\b.ts", "SRC/Api/b.ts"]);
    expectWrites(api, undefined, ["../alias/src/api/a.ts"]);
    const detours = ["../ui/u.ts", "toUi/u.ts", "dangling", "toUi/../x.ts", "deep/../../x.ts", "..\\ui\\u.ts", "GEN/x"];
    expectWrites(api, "out-of-scope", [...detours.map((path) => `src/api/${path}`), "../alias/src/ui/u.ts"]);
    expect(api.write("src/api/loop")).toContain("its symbolic links form a loop");
  });

  test("outside the repository, only scratch files and the host's notes may be written", () => {
    const repo = started();
    symlinkSync(tmpdir(), repo.path("src/api/out"));
    const api = new HostAgent(repo, "api");
    expectWrites(api, undefined, [join(tmpdir(), "scratch/notes.txt"), "~/.claude/plans/login.md"]);
    const elsewhere = ["/srv/a.txt", "~/.bashrc", repo.path("../beside.txt"), repository().path("README.md")];
    expectWrites(api, "out-of-scope", [...elsewhere, "../../a.txt", "src/api/out/a.txt"]);
  });

  test("a goal holds in its worktrees, and for an agent that stands elsewhere", () => {
    const repo = started();
    for (const tree of [".claude/worktrees/api", "../api"]) {
      repo.git("worktree", "add", "-q", "--detach", tree);
      const api = new HostAgent(repo, "api", { cwd: `${tree}/src` });
      expect(api.write(repo.path(`${tree}/src/api/a.ts`))).toBeUndefined();
      expectWrites(api, "out-of-scope", [repo.path(`${tree}/src/ui/u.ts`), "src/ui/u.ts"]);
      expectWrites(api, "protected-path", [repo.path(`${tree}/.git`), ".heddle/goal/goal.json", ".mcp.json"]);
    }
    const away = new HostAgent(repo, "api", { cwd: repo.home });
    expect(codeOf(away.write("src/ui/u.ts"))).toBe("out-of-scope");
    expect(codeOf(away.use("Read", { file_path: repo.path(".env") }))).toBe("protect-secrets");
    const strayed = new HostAgent(repo, "api", { cwd: repo.home, env: { CLAUDE_PROJECT_DIR: repo.root } });
    expect(codeOf(strayed.bash("heddle trust"))).toBe("pre-shell-guard");
  });
});

describe("protected files", () => {
  test("a writer with no scope may write anything but these", () => {
    const repo = started([{ id: "all", role: "coder", evidence_output_path: "reports/all.md" }], { "dots/c": "" });
    symlinkSync("dots", repo.path(".codex"));
    const all = new HostAgent(repo, "all", { env: { CODEX_HOME: join(tmpdir(), "codex-home") } });
    expectWrites(all, undefined, ["README.md", ".env.example", "keyboard.ts", ".claude/agents/mine.md", "reports/b"]);
    expectWrites(all, "protect-secrets", [".env", "a/.ENV.local", ".env/.env.example", "tls.key"]);
    expectWrites(all, "protected-path", [
      ...[".heddle/goal/goal.json", ".Heddle/x", `${EVIDENCE}/all.md`, "Reports/all.md", ".git/hooks/pre-commit"],
      ...[".claude/settings.json", ".claude/Settings.local.json", ".claude/agents/heddle/all.md", ".mcp.json"],
      ...[".codex/hooks.json", "dots/config.toml", join(tmpdir(), "codex-home/hooks.json")],
      ...["~/.claude/settings.json", "~/.claude.json", "~/.pi/agent/settings.json"],
      "~/.local/state/heddle/approvals/a.json",
    ]);
  });

  test("no tool reads a secret, by its name or through a link", () => {
    const repo = started(undefined, { ".env": "" });
    symlinkSync(".env", repo.path("config"));
    const agent = new HostAgent(repo);
    const read = (path: string) => agent.use("Read", { file_path: repo.path(path) });
    const denied = [
      ...[".env", "config", "../home/.ssh/id_rsa"].map(read),
      agent.use("Grep", { pattern: "KEY", path: ".env" }),
      ...[".env*", "*.ts,*.pem", "**/*.{ts,key}"].map((glob) => agent.use("Grep", { pattern: "KEY", glob })),
      agent.use("Glob", { pattern: "*", path: "~/.ssh" }),
    ];
    expect(denied.map(codeOf)).toEqual(denied.map(() => "protect-secrets"));
    const ordinary = [
      ...[".env.example", "keyboard.ts", ".heddle/goal/goal.json"].map(read),
      agent.use("Grep", { pattern: "process.env", glob: "!.env" }),
      agent.use("Glob", { pattern: "**/*" }),
    ];
    expect(ordinary.filter(Boolean)).toEqual([]);
  });
});

describe("when something is broken", () => {
  test("an event that is cut off anywhere, or lacks its path, is denied", () => {
    const repo = started();
    const api = new HostAgent(repo, "api");
    const event = api.before("Write", { file_path: repo.path("src/api/a.ts"), content: "text" });
    const text = JSON.stringify(event);
    const cuts = [0, 1, 60, text.indexOf("PreTool") + 4, text.length - 1].map((length) => text.slice(0, length));
    for (const input of [...cuts, "null", JSON.stringify({ ...event, tool_input: { file_path: 7 } })]) {
      expect(denialIn(api.send(input))).toContain("To go on, try it again");
    }
    expect(codeOf(api.use("apply_patch", { command: "*** Begin Pa" }))).toBe("unreadable-event");
    const elsewhere = new HostAgent(repo, "api", { cwd: repo.home });
    expect(codeOf(denialIn(elsewhere.send(text.slice(0, -30))))).toBe("unreadable-event");
    expect(api.send(`\ufeff${JSON.stringify(event, null, 2).replaceAll("\n", "\r\n")}`)).toBeUndefined();
  });

  test("a damaged goal denies writes, and leaves the way to recovery open", () => {
    const repo = started().write({ ".heddle/goal/goal.json": '{"format_ver' });
    const review = new HostAgent(repo, "review");
    expect(review.write("src/api/a.ts")).toMatch(/goal.json is damaged\. To go on, a person can run `heddle abandon`/);
    for (const line of ["heddle status", "heddle abandon", "heddle start task.yaml", "cat .heddle/goal/goal.json"]) {
      expect(review.bash(line)).toBeUndefined();
    }
    expect(codeOf(review.bash("git reset --hard"))).toBe("pre-shell-guard");
    expect(repo.run(["start", "task.yaml", "--yes"]).status).toBe(0);
    expect(new HostAgent(repo, "api").write("src/api/a.ts")).toBeUndefined();
  });

  test("so does a record that is JSON, but has any lane of the wrong shape", () => {
    const repo = started();
    const file = ".heddle/goal/goal.json";
    const goal = JSON.parse(repo.read(file));
    const [api, ui] = goal.lanes;
    const scopes = [null, { include: [] }, { include: [null], exclude: [] }, { include: [], exclude: [{ text: "" }] }];
    const faults = [{ evidence: 1 }, { after: [1] }, { checks: [null] }, ...scopes.map((writes) => ({ writes }))];
    for (const lane of [null, ...faults.map((fault) => ({ ...ui, ...fault }))]) {
      repo.write({ [file]: JSON.stringify({ ...goal, lanes: [api, lane] }) });
      expect(codeOf(new HostAgent(repo, "api").write("src/api/a.ts"))).toBe("damaged-record");
    }
  });

  test("a damaged lane record denies those that wait for it, until it is verified again", () => {
    const repo = started([API, { ...UI, after: ["api"] }]).write({ ".heddle/goal/lanes/1.json": "" });
    const ui = new HostAgent(repo, "ui");
    expect(ui.write("src/ui/u.ts")).toContain('run `heddle verify` on lane "api"');
    expect(ui.bash("heddle verify api")).toBeUndefined();
    repo.run(["verify", "api"]);
    expect(ui.write("src/ui/u.ts")).toBeUndefined();
  });
});
