/** What every command does alike: help, suggestions, JSON, colour and completion. */

import { execFileSync, spawnSync } from "node:child_process";
import { split } from "shlex";
import { describe, expect, test } from "vitest";
import { findCommand, parseCall } from "../../src/hosts/cli/arguments.js";
import { COMMANDS } from "../../src/hosts/cli/commands/index.js";
import { BINARY, project } from "../support/project.js";

const ESCAPE = "\x1b[";

test.each(COMMANDS)("heddle $name has help, with an example that parses", (command) => {
  const { status, stdout } = project().run([...command.name.split(" "), "--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain(`Example\n  ${command.example}`);
  const words = split(/heddle ([^<>|)]*)/.exec(command.example)?.[1] ?? "");
  expect(findCommand(COMMANDS, words)).toBe(command);
  expect(() => parseCall(command, words.slice(command.name.split(" ").length))).not.toThrow();
});

test("the overview lists every command, and a family its own", () => {
  const lab = project();
  const { stdout } = lab.run(["--help"]);
  for (const { name } of COMMANDS) expect(stdout).toMatch(new RegExp(`^  ${name} +[A-Z]`, "m"));
  expect(lab.run([]).stdout).toBe(stdout);
  expect(lab.run(["plan"]).stdout).toContain("plan lint");
  expect(lab.run(["plan"]).stdout).not.toContain("audit");
  expect(lab.run(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test.each([
  ["previw", "unknown-command", '"preview"'],
  ["plan nxt", "unknown-command", '"plan next"'],
  ["lint", "unknown-command", '"plan lint"'],
  ["cast --chek", "unknown-option", '"--check"'],
  ["cast --routing hybird", "bad-option", '"hybrid"'],
  ["cast --root --check", "bad-option", "heddle cast --help"],
  ["preview", "missing-argument", "heddle preview task.yaml"],
  ["status now", "extra-argument", "heddle status --help"],
  ["completion bsh", "unknown-shell", '"bash"'],
])("heddle %s exits 2 and says what to type", (typed, code, hint) => {
  expect(project().json(typed.split(" "))).toMatchObject({
    exit: 2,
    ok: false,
    diagnostics: [{ code, hint: expect.stringContaining(hint) }],
  });
});

// These two speak their host's protocol on standard output.
test.each(COMMANDS.filter(({ name }) => name !== "hook" && name !== "mcp"))(
  "heddle $name --json prints one object, whose errors say what to do",
  ({ name, operands = [] }) => {
    const required = operands.flatMap((operand) => (operand.startsWith("[") ? [] : "x"));
    const { exit, ok, diagnostics } = project().json([...name.split(" "), ...required]);
    expect(ok).toBe(exit === 0);
    for (const { code, severity, hint } of diagnostics) {
      expect(code).not.toBe("internal");
      if (severity === "error") expect(hint).toBeTruthy();
    }
  },
);

describe.skipIf(process.platform !== "linux")("in a terminal", () => {
  function inTerminal(lab: ReturnType<typeof project>, args: string, env = {}, input = "") {
    const command = `"${process.execPath}" "${BINARY}" ${args}`;
    const settings = { cwd: lab.root, env: { ...lab.env, TERM: "xterm", ...env }, input, encoding: "utf8" } as const;
    return spawnSync("script", ["-qec", command, "/dev/null"], settings).stdout;
  }

  test("has colour, unless NO_COLOR is set; a pipe has none", () => {
    const lab = project({ "task.yaml": "task_text: Add login" });
    expect(inTerminal(lab, "preview task.yaml")).toContain(`${ESCAPE}32mReady`);
    expect(inTerminal(lab, "preview task.yaml", { NO_COLOR: "1" })).toMatch(/^Ready: [^\p{Cc}]*\r\n/u);
    expect(lab.run(["preview", "task.yaml"]).stdout).not.toContain(ESCAPE);
  });

  test("shows a long check's progress, and asks for a person's decision", () => {
    const steps = "- [ ] 1. Wait a while\n  - Verification: `sleep 2` succeeds\n- [ ] 2. Write it up\n";
    const lab = project({ "notebook.md": `## Plan A: Slow [local]\n\n${steps}` });
    expect(inTerminal(lab, "plan done")).toContain("running for 1 s");
    expect(inTerminal(lab, "plan skip --note later", {}, "n\n")).toContain("[y/N]");
    expect(lab.read("notebook.md")).not.toContain("Skipped");
    inTerminal(lab, "plan skip --note later", {}, "y\n");
    expect(lab.read("notebook.md")).toMatch(/Skipped: later(?!.*unconfirmed)/);
  });
});

test.each([
  ["pre", "preview"],
  ["plan d", "done"],
  ["cast --ch", "--check"],
  ["cast --routing h", "hybrid"],
  ["completion z", "zsh"],
  ["preview ta", ""],
])("bash completes `heddle %s` to '%s'", (typed, offer) => {
  const words = typed.split(" ");
  const script = `${project().run(["completion", "bash"]).stdout}
    COMP_WORDS=(heddle ${typed}) COMP_CWORD=${words.length}; _heddle; echo "\${COMPREPLY[@]}"`;
  expect(execFileSync("bash", ["-c", script], { encoding: "utf8" }).trim()).toBe(offer);
});
