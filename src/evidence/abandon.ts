/** `heddle abandon`: a person's decision to close a goal unfinished. */

import type { AskPerson } from "../plan/decision.js";
import { collecting, type Diagnostic, error } from "../plan/diagnostic.js";
import { type GoalPlace, loadGoal, locateGoal } from "./goal.js";
import { closeGoal } from "./lifecycle.js";
import { type GoalOptions, refuseNoGoal } from "./open.js";
import type { AbandonResult } from "./results.js";

export interface AbandonOptions extends GoalOptions {
  ask: AskPerson;
}

export const DECLINED: Diagnostic = error("declined", "the active goal stays as it is");

export async function abandonGoal({ cwd, ask }: AbandonOptions): Promise<AbandonResult> {
  const place = locateGoal(cwd) ?? refuseNoGoal();
  const goal_id = goalIdAt(place);
  const consent = await ask(`Abandon ${nameGoal(goal_id)}? Its scopes will no longer hold. No work is undone.`);
  if (consent === "declined") return { ok: false, goal_id, consent, diagnostics: [DECLINED] };
  closeGoal(place, "abandoned", consent);
  return { ok: true, goal_id, consent, diagnostics: [] };
}

/** Null if the record is damaged. */
export function goalIdAt(place: GoalPlace): string | null {
  return collecting([], () => loadGoal(place).goal_id) ?? null;
}

export function nameGoal(id: string | null): string {
  return id === null ? "the damaged goal" : `the goal "${id}"`;
}
