/** `install` over small and large settings, `doctor`, `trust`, and what `start --agents` adds to `start`. */

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Case, heddle, type ProcessCase, runOnce, writeFiles } from "../harness.js";

const FEW_SERVERS = 100;

function settings(servers: number): Record<string, string> {
  const names = Array.from({ length: servers }, (_, index) => `server-${index}`);
  const allow = names.map((name) => `mcp__${name}`);
  return {
    ".claude/settings.json": JSON.stringify({ permissions: { allow } }, null, 2),
    ".codex/config.toml": names.map((name) => `[mcp_servers.${name}]\ncommand = "${name}"\n`).join("\n"),
  };
}

export default function* setup(folder: string): Iterable<Case> {
  const env = { HOME: writeFiles(join(folder, "home"), {}) };
  const inProject = (project: string, files: Record<string, string>) => {
    const cwd = writeFiles(join(folder, project), files);
    execFileSync("git", ["init", "--quiet"], { cwd });
    return (name: string, ...args: string[]): ProcessCase => ({ name, argv: heddle(...args), cwd, env });
  };

  for (const host of ["claude", "codex"]) {
    const name = (factor: number): string => `\`install ${host}\`, beside ${FEW_SERVERS * factor} entries`;
    for (const factor of [1, 100]) {
      const call = inProject(`${host}-${factor}`, settings(FEW_SERVERS * factor));
      const enlarges = factor > 1 ? { name: name(1), factor } : undefined;
      const reset = (): string => runOnce(call("undo", "install", host, "--undo"));
      yield { ...call(name(factor), "install", host), reset, enlarges };
      if (factor === 1) yield call(`\`doctor ${host}\``, "doctor", host);
    }
  }

  for (const lanes of [2, 1000]) {
    const lane_grants = Array.from({ length: lanes }, (_, index) => ({
      id: `lane-${index}`,
      scope: [`p${index}/**`],
      acceptance: [{ run: `make p${index}` }],
    }));
    const call = inProject(`lanes-${lanes}`, { "task.json": JSON.stringify({ task_text: "Split", lane_grants }) });
    const install = call("install", "install", "claude");
    runOnce(install);
    const reset = (): void => {
      for (const made of [".heddle", ".claude/agents"])
        rmSync(join(install.cwd, made), { recursive: true, force: true });
    };
    yield { ...call(`\`start\`, ${lanes} lanes`, "start", "task.json"), reset };
    yield { ...call(`\`start --agents\`, ${lanes} lanes`, "start", "task.json", "--agents"), reset };
    const forget = (): void => rmSync(join(env.HOME, ".local/state/heddle"), { recursive: true, force: true });
    yield { ...call(`\`trust\`, ${lanes} commands`, "trust", "--yes"), reset: forget };
  }
}
