/** `stop-verify`: holds an agent's last message to the evidence. */

import { loadGoal } from "../evidence/goal.js";
import { type Agent, reasonOf } from "./action.js";
import { goalOver, laneOf } from "./agent.js";
import { isGoverned } from "./guard.js";

/** What is wrong with the message, or undefined if it claims nothing unproven. It never throws. */
export async function objectionToStop(text: string, agent: Agent): Promise<string | undefined> {
  try {
    const place = goalOver(agent);
    if (!place) return undefined;
    const { judge } = await import("../evidence/claim.js");
    const { rewrite_hint } = await judge(text, () => {
      const goal = loadGoal(place);
      return { goal, lane: laneOf(goal, agent)?.id };
    });
    return rewrite_hint && `Heddle [stop-verify]: ${rewrite_hint}`;
  } catch (thrown) {
    return isGoverned(agent, []) ? `A claim of completion cannot be checked. ${reasonOf(thrown)}` : undefined;
  }
}
