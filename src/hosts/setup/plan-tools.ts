/** Examines what the latest plan needs: its programs, and a person's approval of its commands. */

import { resolve } from "node:path";
import { findPlan, notebookPath } from "../../drive/open.js";
import { commandsOfSteps } from "../../drive/order.js";
import { displayPath, readTextIfPresent } from "../../io/files.js";
import { readNotebook } from "../../loom/notebook.js";
import { splitCommand } from "../../plan/command.js";
import { collecting, type Diagnostic } from "../../plan/diagnostic.js";
import { plural } from "../../plan/text.js";
import type { Finding } from "../../report/setup.js";
import { awaitingApproval } from "../tools/consent.js";
import { failed, faultOf, healthy } from "./host.js";
import { offeredPipelines } from "./pipelines.js";
import { findProgram } from "./programs.js";

/** A line of a skill's list of tools: the program of its check, and how to install it. */
const SKILL_TOOL = /^- [\w.-]+: `([\w.-]+)[^`]*`; install: `([^`]+)`$/gm;

export function examinePlan(cwd: string): Finding[] {
  const path = notebookPath({ cwd });
  const notebook = readNotebook(readTextIfPresent(path) ?? "", displayPath(path));
  if (notebook.plans.length === 0) return [];
  const { letter, steps, binding, runFolder = "." } = findPlan(notebook, displayPath(path));
  const commands = commandsOfSteps(steps);

  // The model runs some tools itself, such as Planemo, so only the skill names them.
  const skill = offeredPipelines([]).find(({ slug }) => slug === binding?.pipeline)?.skill ?? "";
  const installs = new Map(Array.from(skill.matchAll(SKILL_TOOL), ([, program = "", install]) => [program, install]));
  const checkers = commands.flatMap((command) => collecting([], () => splitCommand(command)[0]) ?? []);
  const programs = [...new Set([...checkers, ...installs.keys()])].sort().map((program) => {
    const found = findProgram(program, resolve(cwd, runFolder));
    const fix = installs.has(program) ? `run \`${installs.get(program)}\`` : "install it, or put it on the PATH";
    return found ? healthy(program, found) : failed(program, `plan ${letter} needs it, and it was not found`, fix);
  });

  const faults: Diagnostic[] = [];
  const { length } = awaitingApproval(cwd, commands, faults);
  const name = "approvals";
  const approvals: Finding =
    length === 0
      ? healthy(name, `plan ${letter} waits for none`)
      : {
          name,
          status: "warning",
          detail: `plan ${letter} has ${plural(length, "unapproved command")}`,
          fix: "run `heddle trust`",
        };
  return [...programs, ...faults.map((fault) => faultOf("plan", fault)), approvals];
}
