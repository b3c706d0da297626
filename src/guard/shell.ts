/** `pre-shell-guard`, and `protect-secrets` for the shell. */

import { type Goal, type GoalPlace, loadGoal, locateGoal } from "../evidence/goal.js";
import { verifyCommand } from "../evidence/wording.js";
import { collecting, refuse } from "../plan/diagnostic.js";
import { oneLine, truncate } from "../plan/text.js";
import type { Agent, Dialect } from "./action.js";
import { isReadOnly, laneOf } from "./agent.js";
import {
  afterOptions,
  type Call,
  callsIn,
  hasFlag,
  isAmong,
  operandsOf,
  placeOf,
  placesOf,
  programOf,
} from "./calls.js";
import { harmOf } from "./destructive.js";
import { filesRead, filesRemoved, filesWritten, onlyLooks } from "./effects.js";
import { patchPaths } from "./patch.js";
import { withLanding } from "./places.js";
import programs from "./programs.json" with { type: "json" };
import { guardRead, requireUnprotected } from "./protected.js";
import { guardWrites } from "./write.js";

const LONGEST_QUOTE = 120;

export function guardShell(line: string, dialect: Dialect, agent: Agent, place: GoalPlace): void {
  // With a damaged record or a mistyped lane the shell stays open, since that is where recovery happens.
  const goal = collecting([], () => loadGoal(place));
  const lane = goal && collecting([], () => laneOf(goal, agent));
  for (const call of callsIn(line, dialect, agent.cwd)) {
    if (isDecision(call, goal)) {
      refuse("pre-shell-guard", `${quote(call)} is a person's decision`, {
        hint: "ask the user to run it in their own terminal",
      });
    }
    if (lane && isReadOnly(lane) && !onlyReports(call)) {
      refuse(
        "read-only-lane",
        `lane "${lane.id}" is read-only, so its shell may only read, and ${quote(call)} may write`,
        {
          hint: `use plain commands such as cat, rg and git diff, then run \`${verifyCommand(lane)}\` by itself`,
        },
      );
    }
    const harm = harmOf(call, goal ?? place);
    if (harm) {
      refuse("pre-shell-guard", `${quote(call)} would ${harm}`, {
        hint: "touch only the files that you mean, by name, or ask the user to run it",
      });
    }
    guardFiles(call, agent, goal ?? place);
  }
}

/** Scopes are left to the audit, which knows what git ignores: `npm test > test.log` is no offence. */
function guardFiles(call: Call, agent: Agent, goal: GoalPlace): void {
  const cwd = call.cwd ?? agent.cwd;
  for (const word of filesRead(call)) guardRead(placeOf(word, cwd) ?? word, cwd, goal);
  const changed = [
    ...placesOf(filesWritten(call), call.cwd).flatMap(withLanding),
    ...placesOf(filesRemoved(call), call.cwd),
  ];
  for (const path of new Set(changed)) requireUnprotected(path, goal);
  if (isAmong("apply_patch applypatch", call.program)) {
    guardWrites(patchPaths(call.input ?? call.args.join("\n")), { ...agent, cwd, project: goal.tree });
  }
}

/** Heddle's own arguments, if the call starts it: by name, by path, or through Node or a package manager. */
function heddleArguments({ program, args }: Call): string[] | undefined {
  if (program === "heddle") return args;
  if (!isAmong(programs.launchers, program)) return undefined;
  let rest = afterOptions(args, programs.launcher_options);
  if (isAmong(programs.launcher_verbs, rest[0])) rest = afterOptions(rest.slice(1), programs.launcher_options);
  const [script = "", ...own] = rest;
  return programOf(script) === "heddle" ? own.filter((arg) => arg !== "--") : undefined;
}

function isDecision(call: Call, goal: Goal | undefined): boolean {
  // A program that only the shell can name, such as `$(which heddle)`, shows itself by these words.
  if (call.program.includes("$")) return isAmong("abandon trust", call.args[0]);
  const args = heddleArguments(call);
  if (!args || args.includes("--help") || args.includes("-h")) return false;
  if (hasFlag(args, "", "--yes --undo")) return true;
  const [verb, second] = operandsOf(args);
  if (verb === "plan") return isAmong("approve skip", second);
  if (!isAmong("abandon start", verb)) return verb === "trust";
  // These two mend a damaged goal, and without `--yes` they ask a person themselves.
  return goal !== undefined && (call.cwd === undefined || locateGoal(call.cwd) !== undefined);
}

function onlyReports(call: Call): boolean {
  if (call.writes.some((path) => path !== "/dev/null")) return false;
  const args = heddleArguments(call);
  if (!args) return onlyLooks(call);
  return isAmong(programs.heddle_lookers, operandsOf(args)[0] ?? "help") && !hasFlag(args, "", "--html");
}

function quote({ program, args }: Call): string {
  return `\`${truncate(oneLine([program, ...args].join(" ")), LONGEST_QUOTE)}\``;
}
