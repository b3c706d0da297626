/** `heddle install claude` and `codex`, on settings as people have them. */

import { lstatSync, mkdirSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { parse } from "smol-toml";
import { describe, expect, test } from "vitest";
import { settingsOf } from "../../src/hosts/setup/format.js";
import { JSON_LIST } from "../../src/hosts/setup/json-format.js";
import { TOML_TABLE } from "../../src/hosts/setup/toml-format.js";
import { parseFrontmatter } from "../../src/io/frontmatter.js";
import { BINARY, codes, project } from "../support/project.js";
import { AWKWARD, actions, CONFIG, HOOKS, LOCAL_SETTINGS, runCopy, SETTINGS, snapshot } from "./support.js";

const SERVER = { command: "node", args: [BINARY, "mcp"] };
const HOOK = { type: "command", command: "node", args: [BINARY, "hook"] };
const MINE = { type: "command", command: "echo 'mine" };

test("Claude Code gets three hooks, the server and a skill, in the repository's root", () => {
  const lab = project({ "src/a.ts": "" }).commit();
  const { stdout, stderr } = lab.run(["install", "claude"], { cwd: "src" });
  expect([stderr, stdout]).toEqual(["", expect.stringContaining("Approve the MCP server")]);
  expect(lab.read(LOCAL_SETTINGS)).toBe(lab.read(SETTINGS));
  expect(JSON.parse(lab.read(SETTINGS)).hooks).toEqual({
    PreToolUse: [
      {
        matcher: "^(Write|Edit|MultiEdit|NotebookEdit|Read|Grep|Glob|Bash|PowerShell|Monitor|mcp__filesystem.*)$",
        hooks: [HOOK],
      },
    ],
    Stop: [{ hooks: [HOOK] }],
    SubagentStop: [{ hooks: [HOOK] }],
  });
  expect(JSON.parse(lab.read(".mcp.json"))).toEqual({ mcpServers: { heddle: SERVER } });
  expect(parseFrontmatter(lab.read(".claude/skills/heddle/SKILL.md"), "")?.value).toMatchObject({ name: "heddle" });
});

test("Codex gets the same, and its user is told to trust the hooks", () => {
  const lab = project().commit();
  expect(lab.run(["install", "codex"]).stdout).toContain("trust Heddle's hooks in `/hooks`");
  expect(Object.keys(JSON.parse(lab.read(HOOKS)).hooks)).toEqual(["PreToolUse", "Stop", "SubagentStop"]);
  expect(parse(lab.read(CONFIG))).toMatchObject({ mcp_servers: { heddle: SERVER } });
  expect(lab.has(".agents/skills/heddle/SKILL.md")).toBe(true);
});

describe.each([
  { host: "claude", parts: 8, hooks: SETTINGS, server: ".mcp.json", skill: ".claude/skills/heddle/SKILL.md" },
  { host: "codex", parts: 5, hooks: HOOKS, server: CONFIG, skill: ".agents/skills/heddle/SKILL.md" },
])("$host", ({ host, parts, hooks, server, skill }) => {
  const INSTALL = ["install", host];
  const UNDO = [...INSTALL, "--undo"];
  const other =
    host === "claude"
      ? '\ufeff{\r\n\t"mcpServers": {"db": {"command": "é"}}\r\n}'
      : '\ufeff# mine\r\n[mcp_servers.db] # too\r\n\tcommand = "é"\r\nbig = 9007199254740993\r\n# last';

  test.each<[string, Record<string, string>]>([
    ["nothing", {}],
    ["empty files", { [hooks]: "", [server]: " \n" }],
    ["empty containers", { [hooks]: '{ "hooks": {\n "Stop": [ ] } }' }],
    ["an empty object", { [hooks]: "{\n}" }],
    [
      "settings",
      { [hooks]: JSON.stringify({ a: 1, hooks: { Stop: [{ hooks: [MINE] }] } }, null, "\t"), [server]: other },
    ],
  ])("over %s, a second install changes nothing, and undo restores every byte", (_name, files) => {
    const lab = project(files);
    const before = snapshot(lab);
    expect(lab.json(INSTALL)).toMatchObject({ changes: Array(parts).fill({ action: "added" }), diagnostics: [] });
    const installed = snapshot(lab);
    expect(actions(lab.json(INSTALL))).toEqual(Array(parts).fill("unchanged"));
    expect(snapshot(lab)).toEqual(installed);
    expect(actions(lab.json(UNDO))).toEqual(Array(parts).fill("removed"));
    expect(snapshot(lab)).toEqual(before);
  });

  test("a linked file stays linked, and an empty folder of the user's stays", () => {
    const lab = project({ "../dotfile": "{}" });
    mkdirSync(lab.path(`${hooks}/..`));
    mkdirSync(lab.path(`${skill}/../..`), { recursive: true });
    symlinkSync(lab.path("../dotfile"), lab.path(hooks));
    const before = snapshot(lab);
    lab.run(INSTALL);
    expect(lab.read("../dotfile")).toContain("PreToolUse");
    lab.run(UNDO);
    expect([snapshot(lab), lstatSync(lab.path(hooks)).isSymbolicLink()]).toEqual([before, true]);
  });

  test.each(["with", "without"])("a Heddle that has moved replaces its old entries, %s the receipts", (receipts) => {
    const fresh = project();
    fresh.run(INSTALL);
    const lab = project();
    runCopy(lab, AWKWARD, INSTALL);
    if (receipts === "without") lab.remove("../home/.local");
    expect(actions(lab.json(INSTALL))).toEqual([...Array(parts - 1).fill("updated"), "unchanged"]);
    expect(snapshot(lab)).toEqual(snapshot(fresh));
    lab.run(UNDO);
    expect(snapshot(lab)).toEqual({});
  });

  test("the user's edits outlive a move, and their own handler and skill outlive undo", () => {
    const lab = project();
    runCopy(lab, "../old", INSTALL);
    const settings = JSON.parse(lab.read(hooks));
    settings.hooks.Stop[0].hooks = [{ ...settings.hooks.Stop[0].hooks[0], timeout: 7 }, MINE];
    lab.write({ [hooks]: JSON.stringify(settings), [skill]: "Mine" });
    lab.run(INSTALL);
    expect(lab.read(hooks)).not.toContain("/old/");
    expect(JSON.parse(lab.read(hooks)).hooks.Stop).toMatchObject([{ hooks: [{ timeout: 7 }, MINE] }]);
    lab.run(UNDO);
    expect([JSON.parse(lab.read(hooks)), lab.read(skill)]).toEqual([{ hooks: { Stop: [{ hooks: [MINE] }] } }, "Mine"]);
  });

  test("a hook that the user wrote to start Heddle is neither doubled nor undone", () => {
    const Stop = [{ hooks: [{ type: "command", command: 'node "$PWD/tools/dist/cli/heddle.cjs" hook' }] }];
    const lab = project({ [hooks]: JSON.stringify({ hooks: { Stop } }) });
    for (const args of [INSTALL, UNDO]) {
      lab.run(args);
      expect(JSON.parse(lab.read(hooks)).hooks.Stop).toEqual(Stop);
    }
  });
});

test("undo takes Heddle's tables from among those that came later, and leaves their comments", () => {
  const lab = project({ [CONFIG]: 'model = "x"' });
  lab.run(["install", "codex"]);
  const later = '\n\n# About db\n[mcp_servers.db]\ncommand = "db"';
  lab.write({ [CONFIG]: `${lab.read(CONFIG)}${later}\n\n[mcp_servers."heddle".env]\nA = "b"\n` });
  lab.run(["install", "codex", "--undo"]);
  expect(lab.read(CONFIG)).toBe(`model = "x"${later}\n`);
});

test.each([
  ["claude", ".mcp.json", '{\n  // Claude Code skips a file with a comment\n  "a": 1\n}', "invalid-json", 2],
  ["claude", ".mcp.json", '{\n"mcpServers": []}', "wrong-type", 2],
  ["claude", SETTINGS, '{"hooks": {\n\n"Stop": {}}}', "wrong-type", 3],
  ["codex", CONFIG, 'a = 1\ntoken = "hunter2', "invalid-toml", 2],
  ["codex", CONFIG, 'a = 1\nmcp_servers = { db = { command = "db" } }', "cannot-edit", 2],
])("%s: the unusable %s is refused, and nothing is written", (host, file, text, code, line) => {
  const lab = project({ [file]: text });
  const before = snapshot(lab);
  const result = lab.json(["install", host]);
  expect(result).toMatchObject({ exit: 2, diagnostics: [{ code, location: { file, line } }] });
  expect(JSON.stringify(result)).not.toContain("hunter2");
  expect(snapshot(lab)).toEqual(before);
});

test("a comment in JSON is named as the cause", () => {
  const lab = project({ [SETTINGS]: '{\n  "a": 1 /* mine */\n}' });
  expect(lab.run(["install", "claude"]).stderr).toContain("remove the comment");
});

test("--root is refused, since it might be taken for the project", () => {
  expect(codes(project().json(["install", "claude", "--root", "."]))).toEqual(["bad-option"]);
});

test("removing is the exact reverse of adding, whatever the layout", () => {
  const space = fc.constantFrom("", " ", "\n", "\r\n\t", "\n\n  ");
  const tokens = fc.constantFrom(
    '{ "a" : { "b" : [ 1 ] } }',
    '{ "a" : { "b" : [ ] } }',
    '{ "a" : { } , "c" : 1 }',
    "{ }",
  );
  const json = fc
    .tuple(tokens, fc.array(space, { minLength: 12 }))
    .map(([text, gaps]) => text.split(" ").reduce((all, token, at) => all + token + gaps[at], ""));
  const lines = fc.shuffledSubarray(["", "# [a.b]", "x = 1 # y", "[a.c]", "  [[d]]", "y = [\n  [1],\n]"], {
    minLength: 2,
  });
  const toml = fc
    .tuple(lines, fc.constantFrom("\n", "\r\n"))
    .map(([some, end]) => some.join("\n").replaceAll("\n", end));
  const files = fc.oneof(fc.tuple(fc.constant(JSON_LIST), json), fc.tuple(fc.constant(TOML_TABLE), toml));
  fc.assert(
    fc.property(files, fc.string(), ([format, text], value) => {
      const keys = ["a", "b"];
      const before = settingsOf(format, "settings", text);
      const after = format.add(before, keys, { value });
      const entries = format.entries(after, keys);
      expect(entries.at(-1)).toEqual({ value });
      expect(format.remove(after, keys, entries.length - 1, format.vacancy?.(before, keys)).text).toBe(text);
    }),
  );
});
