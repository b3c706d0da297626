/** `heddle start`: previews a task and, if it is clean, freezes its lanes and records the working tree. */

import { relative, resolve } from "node:path";
import { isInside, toPosix } from "../io/files.js";
import { realPath } from "../io/paths.js";
import type { AskPerson } from "../plan/decision.js";
import { refuse } from "../plan/diagnostic.js";
import { buildGraph } from "../plan/graph.js";
import type { Lane } from "../preview/lane.js";
import { previewTask } from "../preview/orchestrate.js";
import { parseScope } from "../scope/parse.js";
import { removeSecrets } from "../secrets/remove.js";
import type { Task } from "../tasks/task.js";
import { DECLINED, goalIdAt, nameGoal } from "./abandon.js";
import { takeBaseline } from "./baseline.js";
import { laneBrief } from "./brief.js";
import { checkoutsAround } from "./checkout.js";
import { type GoalLane, type GoalRecord, locateGoal } from "./goal.js";
import { activateGoal, closeGoal } from "./lifecycle.js";
import type { GoalOptions } from "./open.js";
import type { StartResult } from "./results.js";
import { FORMAT_VERSION } from "./store.js";

export interface StartOptions extends GoalOptions {
  task: Task;
  /** The file that the task came from, which may then be edited without breaking a scope. */
  file?: string;
  /** Add the waits that settle the clashes. */
  serialize?: boolean;
  /** Asked only if a goal is already active. */
  ask: AskPerson;
}

export async function startGoal({ cwd, task, file, serialize, ask }: StartOptions): Promise<StartResult> {
  const root = checkoutsAround(cwd).next().value?.root ?? refuseNoRepository();
  const { result: preview, lanes } = await previewTask(task, { cwd: root, serialize, unfinishedOnly: true });
  const { goal_id, diagnostics } = preview;
  const max_lanes = task.inputs.budget_caps?.max_lanes ?? null;
  const refusal = { ok: false, goal_id, briefs: [], max_lanes };
  if (!preview.ok) return { ...refusal, diagnostics };
  if (lanes.length === 0) {
    refuse("no-lanes", "the task has no lanes, so nobody could write anything", {
      hint: "add lane_grants; `heddle init` writes an example",
    });
  }

  // A worktree elsewhere may have a goal of its own. One inside the goal's tree would be a lane slipping its scope.
  const found = locateGoal(root);
  const active = found && isInside(found.home, root) ? found : undefined;
  const consent = active && (await ask(`Replace ${nameGoal(goalIdAt(active))} here with "${goal_id}"?`));
  if (consent === "declined") return { ...refusal, diagnostics: [DECLINED] };

  const source = file === undefined ? undefined : realPath(resolve(cwd, file));
  const goal: GoalRecord = {
    format_version: FORMAT_VERSION,
    goal_id,
    task_text: removeSecrets(task.inputs.task_text),
    started_at: new Date().toISOString(),
    task_file: source !== undefined && isInside(root, source) ? toPosix(relative(root, source)) : null,
    imported: task.origin !== undefined,
    synthesis: preview.evidence.synthesis.path,
    synthesis_inputs: preview.evidence.synthesis_inputs,
    max_lanes,
    lanes: buildGraph(lanes).order.map(freeze),
  };
  const baseline = await takeBaseline(root);
  if (consent && active.home === root) closeGoal(active, "replaced", consent);
  activateGoal(root, goal, baseline);
  const briefs = goal.lanes
    .filter((lane) => !lane.done)
    .map((lane) => ({ lane: lane.id, after: lane.after, brief: laneBrief(goal, lane) }));
  return { ok: true, goal_id, briefs, max_lanes, diagnostics };
}

function refuseNoRepository(): never {
  return refuse("no-repository", "a goal needs a git repository, to tell what changes", {
    hint: "run `git init` in the project's root; no commit is needed",
  });
}

function freeze(lane: Lane): GoalLane {
  return {
    id: lane.id,
    description: removeSecrets(lane.description),
    after: lane.after,
    writes: lane.writeScope ?? parseScope(lane.writes),
    reads: lane.readScope ?? parseScope([]),
    checks: lane.checks,
    evidence: lane.evidence,
    runs_alone: lane.runsAlone,
    done: lane.done,
  };
}
