/** Words the clashes between lanes, or settles them with waits. */

import { type Diagnostic, error, warning } from "../plan/diagnostic.js";
import type { Graph } from "../plan/graph.js";
import { addTo } from "../plan/lists.js";
import { hasPlace } from "../plan/places.js";
import { reachOf, runningTogether } from "../plan/reach.js";
import { plural } from "../plan/text.js";
import { findClashes, type Member } from "../scope/clashes.js";
import type { Probe } from "../scope/parse.js";
import { fold } from "../scope/path.js";
import { settleClashes } from "../scope/serialize.js";
import type { Origin } from "../tasks/task.js";
import type { Lane } from "./lane.js";
import { idsOf, nameLanes, patternNotes } from "./wording.js";

export interface AddedWait {
  lane: string;
  after: string;
  /** A path that both may write. Null where one wait stands in for a great many. */
  witness: string | null;
}

export function scopeClashes(graph: Graph<Lane>, probe: Probe, origin?: Origin): Diagnostic[] {
  const { clashes, complete } = findClashes(graph, { probe });
  const diagnostics = clashes
    // Groups that run one after another do not clash with each other, though they share the file.
    .flatMap(({ witness, groups }) => groups.flatMap((members) => byBatch(graph, witness, members, origin)));
  if (complete) return diagnostics;
  const hint = "settle these first, or pass --serialize";
  return [...diagnostics, warning("more-clashes", "there are too many clashes to list them all", { hint })];
}

/** Each batch that the plan calls safe is a fault of its own. A clash between batches is another, with another cure. */
function byBatch(graph: Graph<Lane>, witness: string, members: Member<Lane>[], origin?: Origin): Diagnostic[] {
  const byPlace = new Map(members.map((member) => [graph.places.get(member.step.id) ?? 0, member]));
  const batches = new Map<string | Lane, number[]>();
  for (const [place, { step }] of byPlace) addTo(batches, step.batch ?? step, place);
  const within = [...batches.values()].flatMap((places) => runningTogether(graph, places));
  const settled = new Map(within.flatMap((places) => places.map((place) => [place, places] as const)));
  const reach = reachOf(graph);

  return [...within, [...byPlace.keys()]].flatMap((places) => {
    const pairs = places.slice(1).flatMap((place, index) => {
      const earlier = places[index] ?? 0;
      const isListed =
        settled.has(place) && settled.get(place) !== places && settled.get(place) === settled.get(earlier);
      if (isListed || hasPlace(reach.ancestors(place), earlier)) return [];
      return [[graph.order[earlier]?.id ?? "", graph.order[place]?.id ?? ""] as const];
    });
    const own = places.flatMap((place) => byPlace.get(place) ?? []);
    return pairs.length > 0 ? clashError(witness, own, origin?.orderHint(pairs) ?? clashHint(own)) : [];
  });
}

function clashError(witness: string, members: Member<Lane>[], hint: string): Diagnostic {
  const lanes = members.map(({ step }) => step);
  const notes = patternNotes(members);
  const all = lanes.length > 2 ? "all" : "both";
  return error("write-overlap", `${nameLanes(lanes)} run together and may ${all} write ${witness}`, {
    location: notes[0]?.location,
    notes,
    hint,
    lanes: idsOf(lanes),
    witness,
  });
}

function clashHint(members: readonly Member<Lane>[]): string {
  const [first, second] = members.map(({ step }) => step.id);
  const order = members.length > 2 ? "order them with `after`" : `add \`after: [${first}]\` to "${second}"`;
  return `${order}, narrow a scope, or pass --serialize`;
}

/** No wait settles these: the later lane would overwrite the evidence of the earlier. */
export function evidenceClashes(lanes: readonly Lane[]): Diagnostic[] {
  const owners = new Map<string, Lane[]>();
  for (const lane of lanes) addTo(owners, fold(lane.evidence), lane);
  if (owners.size === lanes.length) return [];
  return [...owners.values()].flatMap((sharing) => {
    const [first, second] = sharing;
    if (!first || !second) return [];
    const notes = sharing.map(({ id, locate }) => ({ message: id, location: locate("evidence_output_path") }));
    return error("write-overlap", `${nameLanes(sharing)} share the evidence file ${first.evidence}`, {
      location: notes[0]?.location,
      notes,
      hint: "give each its own evidence_output_path, or leave it out",
      lanes: idsOf(sharing),
      witness: first.evidence,
    });
  });
}

/** Adds the waits to the lanes' `after`, so `graph` is out of date afterwards. */
export function serializeLanes(
  graph: Graph<Lane>,
  probe: Probe,
): { addedWaits: AddedWait[]; diagnostics: Diagnostic[] } {
  const waits = settleClashes(graph, { probe });
  for (const { step, after } of waits) step.after.push(after.id);
  const notice: Diagnostic = {
    code: "serialized",
    severity: "info",
    message: `added ${plural(waits.length, "wait")} to settle the clashes`,
    notes: waits.map(({ step, after, witness }) => ({
      message: `"${step.id}" now waits for "${after.id}"${witness ? `: both may write ${witness}` : ""}`,
      location: step.location,
    })),
  };
  return {
    addedWaits: waits.map(({ step, after, witness = null }) => ({ lane: step.id, after: after.id, witness })),
    diagnostics: waits.length > 0 ? [notice] : [],
  };
}
