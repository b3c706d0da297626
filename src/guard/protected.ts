/** The files that no agent may touch while a goal is active: secrets, records and the hook's own settings. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Goal, GoalPlace } from "../evidence/goal.js";
import { expandHome, stateFolder } from "../io/paths.js";
import { collecting, refuse } from "../plan/diagnostic.js";
import { fold, foldPath } from "../scope/path.js";
import { isSecret, protectingGlob } from "../scope/protected.js";
import { anchored, choicesOf, holds, landingsOf, seenFrom, withLanding } from "./places.js";
import hosts from "./settings.json" with { type: "json" };

/** A goal whose record may be damaged. */
type KnownGoal = GoalPlace & Partial<Pick<Goal, "lanes">>;

const SECRET_HINT = "work from an example file such as .env.example, or ask the user";

/** A pattern is judged by its fixed text, so `.env*` is secret and `*` is not. */
export function guardRead(pattern: string, cwd: string, { tree }: GoalPlace): void {
  for (const choice of choicesOf(pattern)) {
    const path = anchored(choice.replace(/(?<![*./])\*+$/, ""), cwd);
    const names = [resolve(path), ...(collecting([], () => landingsOf(path)) ?? [])];
    const secret = names.map((name) => seenFrom(tree, name)).find(isSecret);
    if (secret) refuse("protect-secrets", `${secret} holds secrets, so no agent may read it`, { hint: SECRET_HINT });
  }
}

/** `path` is absolute and tidy. */
export function requireUnprotected(path: string, goal: KnownGoal): void {
  const name = seenFrom(goal.tree, path);
  if (isSecret(name))
    refuse("protect-secrets", `${name} holds secrets, so no agent may write it`, { hint: SECRET_HINT });
  if (isHeddleRecord(path, goal)) {
    refuse("protected-path", `${name} is one of Heddle's records, which only Heddle writes`, {
      hint: "record evidence with `heddle verify LANE`",
    });
  }
  if (settingsOf(goal).some((setting) => holds(setting, path))) {
    refuse("protected-path", `${name} sets up Heddle's guard, so no agent may change it while a goal is active`, {
      hint: "ask the user to make the change",
    });
  }
}

function isHeddleRecord(path: string, { home, tree, lanes = [] }: KnownGoal): boolean {
  return [...new Set([tree, home])].some((root) => {
    if (!holds(root, path)) return false;
    const name = fold(seenFrom(root, path));
    const isEvidence = ({ evidence }: { evidence: string }): boolean =>
      evidence.length === name.length && fold(evidence) === name;
    return protectingGlob("record", foldPath(name)) !== undefined || lanes.some(isEvidence);
  });
}

const knownSettings = new WeakMap<GoalPlace, string[]>();

/** Each both as it is named and where it leads, since dot files are often links. */
export function settingsOf(goal: GoalPlace): string[] {
  let settings = knownSettings.get(goal);
  if (!settings) {
    const roots = [...new Set([goal.tree, goal.home])];
    const own = roots.flatMap((root) => hosts.project.map((name) => join(root, name)));
    settings = [...own, ...userFiles("settings"), stateFolder()].flatMap((path) =>
      existsSync(dirname(path)) ? withLanding(path) : path,
    );
    knownSettings.set(goal, settings);
  }
  return settings;
}

/** A host's files in the user's home: its `settings`, or the folders where its agents keep `notes`. */
export function userFiles(kind: "settings" | "notes"): string[] {
  return hosts.user.flatMap((host) => {
    const folder = resolve(homedir(), expandHome(process.env[host.variable] || host.folder));
    return host[kind].map((name) => join(folder, name));
  });
}
