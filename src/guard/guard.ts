/** The guard that every host applies before a tool runs. */

import { locateGoal } from "../evidence/goal.js";
import { collecting } from "../plan/diagnostic.js";
import { type Action, type Agent, reasonOf } from "./action.js";
import { goalOver } from "./agent.js";
import { anchored } from "./places.js";
import { guardRead } from "./protected.js";
import { guardWrites } from "./write.js";

/** Why the action must not run, or undefined for no opinion. It never throws. */
export async function objectionTo(action: Action, agent: Agent): Promise<string | undefined> {
  try {
    await guard(action, agent);
    return undefined;
  } catch (thrown) {
    // A path that cannot be followed is no concern of ours where no goal is active.
    return isGoverned(agent, action.kind === "shell" ? [] : action.paths) ? reasonOf(thrown) : undefined;
  }
}

/** Whether a goal is active for the agent, or for one of these paths. */
export function isGoverned(agent: Agent, paths: string[]): boolean {
  return (
    collecting([], () => goalOver(agent)) !== undefined ||
    paths.some((path) => collecting([], () => locateGoal(anchored(path, agent.cwd))))
  );
}

async function guard(action: Action, agent: Agent): Promise<void> {
  if (action.kind === "write") return guardWrites(action.paths, agent);
  const place = goalOver(agent);
  if (action.kind === "read") {
    for (const path of action.paths) {
      const governing = place ?? locateGoal(anchored(path, agent.cwd));
      if (governing) guardRead(path, agent.cwd, governing);
    }
  } else if (place) {
    const { guardShell } = await import("./shell.js");
    guardShell(action.command, action.dialect, agent, place);
  }
}
