/** How stage C's diagnostics name lanes. */

import type { Note } from "../plan/diagnostic.js";
import type { Member } from "../scope/clashes.js";
import type { Lane } from "./lane.js";

const MOST_NAMED = 4;
const WIDEST_COLUMN = 24;

/** `lane "a"`, `lanes "a" and "b"`, or `lanes "a", "b", "c" and 7 more`. */
export function nameLanes(lanes: readonly Lane[]): string {
  const shown = lanes.length > MOST_NAMED ? MOST_NAMED - 1 : lanes.length;
  const names = lanes.slice(0, shown).map(({ id }) => `"${id}"`);
  const last = shown < lanes.length ? `${lanes.length - shown} more` : names.pop();
  return names.length > 0 ? `lanes ${names.join(", ")} and ${last}` : `lane ${last}`;
}

export function idsOf(lanes: readonly Lane[]): string[] {
  return lanes.map(({ id }) => id);
}

/** A line for each lane, with the pattern that is to blame. `reader` is the one whose pattern is of its `reads`. */
export function patternNotes(members: readonly Member<Lane>[], reader?: Member<Lane>): Note[] {
  const widest = members.reduce((width, { step }) => Math.max(width, step.id.length), 0);
  return members.map((member) => ({
    message: `${member.step.id.padEnd(Math.min(widest, WIDEST_COLUMN))}  ${member.pattern.text}`,
    location: member.step.locate(member === reader ? "reads" : "scope", member.pattern.index),
  }));
}
