import { chmodSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { codes, project } from "../support/project.js";
import { API, changes, repository, start, started, states, taskFile } from "./support.js";

test("finds committed, staged, untracked, deleted and renamed files", () => {
  const repo = started(undefined, { "old.txt": "old", "run.sh": "" });
  repo.write({ "committed.txt": "c" }).commit().write({ "staged.txt": "s", "index-only.txt": "i" }).git("add", "-A");
  repo.git("mv", "old.txt", "src/api/new.txt");
  repo.write({ "src/api/gen/x.ts": "", "ignored.log": "" }).remove("README.md").remove("index-only.txt");
  chmodSync(repo.path("run.sh"), 0o755);
  expect(changes(repo, { cwd: "src/ui" })).toEqual([
    "deleted README.md",
    "added committed.txt",
    "staged index-only.txt",
    "deleted old.txt",
    "modified run.sh",
    "added src/api/gen/x.ts",
    "added src/api/new.txt",
    "added staged.txt",
  ]);
  const result = repo.json(["audit"]);
  expect(result).toMatchObject({ exit: 1, reason_code: "SCOPE_VIOLATION", disposition: "escalate" });
  expect(result.violations).toHaveLength(7);
  expect(result.diagnostics[0].message).toBe(
    "README.md was deleted since the goal started, and lies in no lane's scope",
  );
});

test("ignores what was there before the start, until it changes again", () => {
  const repo = repository().write({ "README.md": "staged" });
  repo.git("add", "-A");
  start(repo.write({ "README.md": "dirty", "notes.txt": "mine", "tmp.txt": "t" }).remove("shared.txt"));
  expect(changes(repo)).toEqual([]);
  expect(changes(repo.write({ ".git/info/exclude": "tmp.txt" }).commit())).toEqual([]);
  repo.write({ "README.md": "readme\n", "shared.txt": "shared\n" }).remove("notes.txt");
  expect(changes(repo)).toEqual(["modified README.md", "deleted notes.txt", "added shared.txt"]);
});

test("does not say who wrote a file in a shared tree", () => {
  const repo = started().write({ "src/api/a.ts": "new", "src/ui/u.ts": "new" });
  const result = repo.json(["audit", "api"]);
  expect(result).toMatchObject({ exit: 0, changes: [{ path: "src/api/a.ts", in_scope_of: ["api"] }] });
  expect(codes(result)).toEqual(["shared-tree"]);
  expect(repo.write({ stray: "" }).json(["audit", "api"])).toMatchObject({ exit: 1, violations: ["stray"] });
});

test("a violation stops finish, though every lane has passed", () => {
  const repo = started([API]).write({ "src/api/.env": "A=1" });
  repo.run(["verify", "api"]);
  expect(repo.json(["finish"])).toMatchObject({ exit: 1, violations: ["src/api/.env"], synthesis: null });
});

test("works in a repository with no commit", () => {
  const repo = project({ "task.yaml": taskFile([API]), "before.txt": "" });
  repo.git("init", "-q");
  start(repo).write({ "src/api/a.ts": "a" }).run(["verify", "api"]);
  expect(changes(repo.commit())).toEqual(["added src/api/a.ts"]);
  expect(repo.json(["finish"]).exit).toBe(0);
});

test.skipIf(process.platform !== "linux")("reads a file whose name is not UTF-8", () => {
  const repo = started([API]);
  const name = Buffer.concat([Buffer.from(repo.path("src/api/caf")), Buffer.from([0xe9])]);
  writeFileSync(name, "one");
  repo.run(["verify", "api"]);
  writeFileSync(name, "two");
  expect(states(repo)).toBe("api stale");
});

test("looks inside submodules, by content", () => {
  const repo = repository([API]);
  const library = project({ "lib.c": "one" }).commit();
  repo.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "src/api/lib");
  start(repo.commit()).write({ "src/api/lib/lib.c": "two" });
  expect(changes(repo, { cwd: "src/api/lib" })).toEqual(["modified src/api/lib/lib.c"]);
  repo.run(["verify", "api"]);
  repo.git("-C", "src/api/lib", "commit", "-qam", "Two");
  expect(states(repo.commit())).toBe("api passed");
  expect(states(repo.write({ "src/api/lib/lib.c": "three" }))).toBe("api stale");
});

test("a permission that the user grants in Claude Code is no lane's write", () => {
  const repo = started([API], { ".claude/settings.local.json": "{}", ".claude/settings.json": "{}" });
  repo.write({ ".claude/settings.local.json": '{"permissions":{}}', ".claude/settings.json": "" });
  expect(repo.json(["audit"]).violations).toEqual([".claude/settings.json"]);
});
