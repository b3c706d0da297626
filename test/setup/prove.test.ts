/** `heddle doctor` on Claude Code and Codex. */

import { mkdirSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { started } from "../evidence/support.js";
import { BINARY, type Project, project } from "../support/project.js";
import { AWKWARD, CONFIG, HOOKS, LOCAL_SETTINGS, runCopy, SETTINGS, snapshot } from "./support.js";

function faults(lab: Project, ...hosts: string[]): string[] {
  const findings: Record<string, string>[] = lab.json(["doctor", ...hosts]).findings;
  return findings.filter(({ status }) => status !== "ok").map(({ name, detail }) => `${name}: ${detail}`);
}

test.each(["claude", "codex"])("doctor proves %s from an awkward path, alone, and leaves no trace", (host) => {
  const lab = started();
  runCopy(lab, AWKWARD, ["install", host]);
  mkdirSync(lab.path("../tmp"));
  const before = snapshot(lab);
  expect(lab.json(["doctor"], { cwd: "src", env: { TMPDIR: lab.path("../tmp"), HEDDLE_LANE: "api" } })).toMatchObject({
    exit: 0,
    findings: [
      { name: `${host} hooks`, status: "ok", detail: expect.stringContaining("denied a write out of scope") },
      { name: `${host} MCP`, status: "ok", detail: expect.stringMatching(/answered with \d+ tools/) },
      { name: `${host} skill`, status: "ok" },
    ],
  });
  expect([snapshot(lab), readdirSync(lab.path("../tmp"))]).toEqual([before, []]);
});

test("with no host installed doctor says so, and a host that is asked for fails", () => {
  const lab = project();
  expect(lab.json(["doctor"])).toMatchObject({ exit: 0, findings: [{ name: "hosts", status: "warning" }] });
  expect(faults(lab, "codex")).toEqual([
    "codex hooks: .codex/hooks.json has no PreToolUse hook of Heddle's",
    "codex MCP: .codex/config.toml has no server named heddle",
    "codex skill: there is no .agents/skills/heddle/SKILL.md",
  ]);
});

const DENY = JSON.stringify({ hookSpecificOutput: { permissionDecision: "deny" } });
test.each([
  ["", "let a write out of scope through"],
  [`console.log('${DENY}')`, "had an opinion on a write in scope"],
  ["console.error('No luck'); process.exit(1)", "exited with status 1: No luck"],
])("doctor runs the command that the settings hold: %j", (script, fault) => {
  const lab = project({ "../fake/heddle.cjs": script });
  lab.run(["install", "claude"]);
  for (const file of [SETTINGS, ".mcp.json"]) {
    lab.write({ [file]: lab.read(file).replaceAll(BINARY, lab.path("../fake/heddle.cjs")) });
  }
  expect(faults(lab)).toEqual([
    `claude hooks: the PreToolUse hook ${fault}`,
    expect.stringContaining("claude MCP: it did not answer"),
  ]);
});

test.each<[string, string, (text: string) => string, string]>([
  ["claude", SETTINGS, (text) => text.replace("|NotebookEdit", ""), "never sees NotebookEdit"],
  ["claude", SETTINGS, (text) => text.replace(BINARY, "/gone/dist/cli/heddle.cjs"), "which is gone"],
  ["claude", SETTINGS, (text) => `${text},`, "broken JSON"],
  ["claude", LOCAL_SETTINGS, (text) => text.replace("{", '{"disableAllHooks": true,'), "switches all hooks off"],
  ["claude", LOCAL_SETTINGS, () => "{}", "settings.local.json has no PreToolUse hook"],
  ["claude", ".mcp.json", (text) => text.replace('"mcp"', '"other"'), "does not run `heddle mcp`"],
  ["codex", HOOKS, (text) => `\ufeff${text}`, "byte order mark"],
  ["codex", CONFIG, (text) => `${text}[features]\nhooks = false`, "switches all hooks off"],
  ["codex", CONFIG, (text) => `${text}enabled = false`, "switches it off"],
])("doctor finds a fault of %s in %s", (host, file, edit, fault) => {
  const lab = project();
  lab.run(["install", host]);
  lab.write({ [file]: edit(lab.has(file) ? lab.read(file) : "") });
  expect(faults(lab)).toEqual([expect.stringContaining(fault)]);
});
