/** Stage C: turns grants into lanes, finds what would make them overwrite each other, and packs them into waves. */

import { type Diagnostic, error, hasErrors, InputError } from "../plan/diagnostic.js";
import { buildGraph, formatCycle } from "../plan/graph.js";
import { type LocalTopology, localTopology, packWaves } from "../plan/waves.js";
import type { PreviewSignalRecord } from "../routing/route.js";
import type { Repository } from "../tasks/repository.js";
import type { Task } from "../tasks/task.js";
import { type AddedWait, evidenceClashes, scopeClashes, serializeLanes } from "./clashes.js";
import { evidenceNamer } from "./evidence-paths.js";
import { joinGrants } from "./grants.js";
import { groupSteps, withoutGroups } from "./groups.js";
import { buildLane, type Lane, type LaneContext } from "./lane.js";
import { takesDefault } from "./loadout.js";
import { lockfileWarnings } from "./lockfiles.js";
import { narrowPatternWarnings } from "./narrow-patterns.js";
import { dropProtectedPatterns } from "./protected-patterns.js";
import { defaultNotice, grantWarnings, importWarnings, pathHintWarnings, readWarnings } from "./warnings.js";

const LONGEST_CYCLE_SHOWN = 12;

export interface ComposeOptions {
  goalId: string;
  domain: PreviewSignalRecord;
  repository: Repository;
  serialize: boolean;
  unfinishedOnly: boolean;
}

export interface Composition {
  lanes: Lane[];
  waves: string[][];
  local: LocalTopology;
  addedWaits: AddedWait[];
  diagnostics: Diagnostic[];
}

/** Throws if a pattern, a command or an evidence path is unusable. */
export function composeLanes(task: Task, options: ComposeOptions): Composition {
  const { goalId, domain, repository, serialize, unfinishedOnly } = options;
  const { grants, diagnostics: unknownIds } = joinGrants(task);
  const context: LaneContext = {
    task,
    repository,
    domainAuthority: domain.authority,
    nameEvidence: evidenceNamer(goalId, repository),
    tally: { alternatives: 0 },
    diagnostics: [],
  };
  const lanes = grants.map((grant) => buildLane(grant, context));
  const unusable = context.diagnostics.filter(({ severity }) => severity === "error");
  if (unusable.length > 0) throw new InputError(unusable);
  const protectedPatterns = dropProtectedPatterns(lanes);

  // A finished lane keeps its place in the order, but will touch nothing more.
  const steps = lanes.map(
    (lane): Lane => (unfinishedOnly && lane.done ? { ...lane, writeScope: undefined, readScope: undefined } : lane),
  );
  const { groups = {}, budget_caps } = task.inputs;
  for (const step of groupSteps(groups, lanes)) steps.push(step);
  const asWritten = buildGraph(steps);
  const faults = [...unknownIds, ...asWritten.cycles.map(cycleError), ...evidenceClashes(lanes)];
  // Waits that are added to a broken plan may be the wrong ones.
  const settled = serialize && faults.length === 0 ? serializeLanes(asWritten, repository) : undefined;
  const graph = settled?.addedWaits.length ? buildGraph(steps) : asWritten;
  const defaulted = lanes.filter((_, index) => grants[index] && takesDefault(grants[index].grant));
  const diagnostics = [
    ...faults,
    ...(settled?.diagnostics ?? scopeClashes(graph, repository, task.origin)),
    ...context.diagnostics,
    ...protectedPatterns,
    ...defaultNotice(defaulted, domain),
    ...(task.origin ? importWarnings(lanes, task.origin) : [...narrowPatternWarnings(lanes), ...grantWarnings(lanes)]),
    ...readWarnings(graph, repository, task.origin),
    ...lockfileWarnings(graph, repository, task.origin),
    ...pathHintWarnings(task, lanes, repository),
  ];

  const alone = (lane: Lane): boolean => lane.runsAlone;
  const cap = budget_caps?.max_lanes;
  const uncapped = packWaves(graph, { alone });
  return {
    lanes,
    waves: hasErrors(diagnostics) ? [] : withoutGroups(cap ? packWaves(graph, { cap, alone }) : uncapped, groups),
    local: localTopology(withoutGroups(uncapped, groups)),
    addedWaits: settled?.addedWaits ?? [],
    diagnostics,
  };
}

function cycleError(cycle: Lane[]): Diagnostic {
  const gap = { id: `(${cycle.length - LONGEST_CYCLE_SHOWN} more)`, after: [] };
  const shown = cycle.length > LONGEST_CYCLE_SHOWN ? [...cycle.slice(0, LONGEST_CYCLE_SHOWN), gap] : cycle;
  return error("cycle", `lanes wait for each other: ${formatCycle(shown)}`, {
    location: cycle[0]?.location,
    lanes: cycle.map(({ id }) => id),
    notes: cycle.map(({ id, location }, index) => ({
      message: `${id} waits for ${cycle[(index + 1) % cycle.length]?.id}`,
      location,
    })),
    hint: "remove one of these waits",
  });
}
