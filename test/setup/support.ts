/** What the tests of Claude Code and Codex share. */

import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Project, REPOSITORY } from "../support/project.js";

export const LOCAL_SETTINGS = ".claude/settings.local.json";
export const SETTINGS = ".claude/settings.json";
export const HOOKS = ".codex/hooks.json";
export const CONFIG = ".codex/config.toml";
/** Each character that a shell, JSON or TOML would take for something else. */
export const AWKWARD = `../Zoë's "new" $HOME $& (1)`;

/** Every file's text, and null for every folder. */
export function snapshot(lab: Project): Record<string, string | null> {
  const names = readdirSync(lab.root, { recursive: true, encoding: "utf8" }).filter(
    (name) => !name.startsWith(".git/"),
  );
  return Object.fromEntries(names.map((name) => [name, statSync(lab.path(name)).isFile() ? lab.read(name) : null]));
}

/** Runs a copy of Heddle that lies in `folder`. */
export function runCopy(lab: Project, folder: string, args: string[]): void {
  for (const part of ["package.json", "dist/cli", "data"]) lab.copy(join(REPOSITORY, part), join(folder, part));
  const script = lab.path(join(folder, "dist/cli/heddle.cjs"));
  const { status, stderr } = spawnSync(process.execPath, [script, ...args], { cwd: lab.root, env: lab.env });
  if (status !== 0) throw new Error(String(stderr));
}

export function actions(result: { changes: { action: string }[] }): string[] {
  return result.changes.map(({ action }) => action);
}
