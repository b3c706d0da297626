/** Builds all that AdaptOrch is told, from an allowlist: neutral ids, cleaned descriptions and edges. */

import { oneLine, truncate } from "../plan/text.js";
import { sanitize } from "../secrets/sanitize.js";
import { Skip } from "./transport.js";

const MAX_SUBTASKS = 256;
const MAX_DEPENDENCIES = 4096;
const MAX_DESCRIPTION_LENGTH = 240;
/** Cleaning cannot be interrupted, so its input is bounded for the wall-clock cap to hold. */
const CLEANED_LENGTH = 8192;
const UNSURE_TAIL = 512;

/** `to` waits for `from`. */
interface Edge {
  from: string;
  to: string;
}

export interface Graph {
  subtasks: readonly { id: string; description?: string }[];
  /** Read once, and only as far as the limit: waits for groups can stand for millions. */
  dependencies: Iterable<Edge>;
}

export interface Payload {
  /** `s1` is the first subtask, `s2` the second. */
  subtasks: { id: string; description: string }[];
  dependencies: Edge[];
  /** Left out, a graph of one node may be routed to an ensemble. */
  prefer_ensemble_singleton: false;
}

export function buildPayload({ subtasks, dependencies }: Graph): Payload {
  if (subtasks.length > MAX_SUBTASKS) throw new Skip("graph-too-large");
  const neutralIds = new Map(subtasks.map(({ id }, index) => [id, `s${index + 1}`]));
  function neutral(id: string): string {
    const neutralId = neutralIds.get(id);
    if (neutralId === undefined) throw new Skip("invalid-graph");
    return neutralId;
  }
  const edges = new Map<string, Edge>();
  for (const { from, to } of dependencies) {
    const edge = { from: neutral(from), to: neutral(to) };
    if (edges.set(edge.from + edge.to, edge).size > MAX_DEPENDENCIES) throw new Skip("graph-too-large");
  }
  return {
    subtasks: subtasks.map(({ id, description = "" }) => ({
      id: neutral(id),
      description: cleanLine(description, MAX_DESCRIPTION_LENGTH) || `Subtask ${neutral(id)}`,
    })),
    dependencies: [...edges.values()],
    prefer_ensemble_singleton: false,
  };
}

/** Cleans before it cuts: half a secret no longer looks like one. */
export function cleanLine(text: string, length: number): string {
  const cleaned = sanitize(text.slice(0, CLEANED_LENGTH));
  return truncate(oneLine(text.length > CLEANED_LENGTH ? cleaned.slice(0, -UNSURE_TAIL) : cleaned), length);
}
