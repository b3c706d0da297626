/** Algorithm 1: stages A to F, in order. It runs nothing and writes nothing. */

import type { Graph } from "../adaptorch/payload.js";
import { previewTopology, type TopologyAdvice, type Transport } from "../adaptorch/topology.js";
import { type Diagnostic, hasErrors, type Result } from "../plan/diagnostic.js";
import { type RouteTaskOptions, routeTask } from "../routing/operation.js";
import type { PreviewSignalRecord } from "../routing/route.js";
import { openRepository } from "../tasks/repository.js";
import type { Dependency, Groups, PreviewInputs, Task } from "../tasks/task.js";
import { type Composition, composeLanes } from "./compose.js";
import { type DispatchPreview, previewDispatch } from "./dispatch.js";
import { type EvidenceContract, previewEvidence } from "./evidence.js";
import { goalIdOf } from "./evidence-paths.js";
import { expandGroups } from "./groups.js";
import { grantOf, type Lane, type LaneGrant } from "./lane.js";
import { previewVerification, type VerificationPreview } from "./verification.js";

export interface PreviewOptions extends RouteTaskOptions {
  /** A folder of the repository that the scopes speak of. */
  cwd: string;
  /** Add the waits that settle the clashes. */
  serialize?: boolean;
  /** Leave finished lanes out of the search for clashes, as `start` does. */
  unfinishedOnly?: boolean;
  /** The grant to ask AdaptOrch. The caller closes it. */
  transport?: Transport;
}

export interface PreviewResult extends Result {
  goal_id: string;
  provider_profile: string;
  signal: PreviewSignalRecord;
  topology: TopologyAdvice & { local: Composition["local"] };
  lanes: LaneGrant[];
  /** The lists of lanes that an `after` may name, if the task has any. */
  groups?: Groups;
  /** Lists of the lanes that may run together, in order. Empty unless `ok`. */
  waves: string[][];
  /** What `serialize` added to the lanes' `after`. */
  added_waits: Composition["addedWaits"];
  /** Stage C's share of `diagnostics`. */
  compose_diagnostics: Diagnostic[];
  dispatch: DispatchPreview;
  verification: VerificationPreview;
  evidence: EvidenceContract;
}

export interface Preview {
  result: PreviewResult;
  /** The steps behind `result.lanes`, with their descriptions, checks and parsed scopes. They wait only for lanes. */
  lanes: Lane[];
}

/** Previews inputs that a program has built. They are held to the task file's schema. */
export async function previewOrchestrate(
  inputs: PreviewInputs,
  { cwd = process.cwd(), ...options }: Partial<PreviewOptions> = {},
): Promise<PreviewResult> {
  // An imported plan needs no schema, and so does not pay for loading it.
  const { checkTask } = await import("../tasks/check.js");
  return (await previewTask(checkTask(inputs), { cwd, ...options })).result;
}

export async function previewTask(task: Task, options: PreviewOptions): Promise<Preview> {
  const { inputs } = task;
  const { cwd, transport, serialize = false, unfinishedOnly = false } = options;
  const goalId = goalIdOf(inputs);
  const { ok: _ok, diagnostics: routingDiagnostics, ...signal } = await routeTask(inputs, options);
  // C comes before B, whose answer is only advice: a task that is refused sends nothing.
  const composition = composeLanes(task, {
    goalId,
    domain: signal,
    repository: openRepository(cwd),
    serialize,
    unfinishedOnly,
  });
  const advice = await previewTopology({ transport, caps: inputs.budget_caps ?? {}, ...advisoryGraph(inputs) });
  const { lanes } = composition;
  const { dispatch, diagnostics: dispatchDiagnostics } = previewDispatch(task);
  const diagnostics = [...routingDiagnostics, ...composition.diagnostics, ...dispatchDiagnostics];
  const result: PreviewResult = {
    ok: !hasErrors(diagnostics),
    goal_id: goalId,
    provider_profile: inputs.provider_profile ?? "default",
    signal,
    topology: { ...advice, local: composition.local },
    lanes: lanes.map((lane) => grantOf(lane, task.origin)),
    ...(inputs.groups && { groups: inputs.groups }),
    waves: composition.waves,
    added_waits: composition.addedWaits,
    compose_diagnostics: composition.diagnostics,
    dispatch,
    verification: previewVerification(lanes, inputs.verifiers),
    evidence: previewEvidence(goalId, lanes, inputs.synthesis),
    diagnostics,
  };
  return { result, lanes: expandGroups(lanes, inputs.groups ?? {}) };
}

/** The subtasks, with every wait that the task states between them. Nothing else of a grant is offered to AdaptOrch. */
function advisoryGraph({ payload_shape, lane_grants = [], groups = {} }: PreviewInputs): Graph {
  const { subtasks = [], dependencies = [] } = payload_shape ?? {};
  const ids = new Set(subtasks.map(({ id }) => id));
  const members = new Map(Object.entries(groups));
  function* edges(): Generator<Dependency> {
    yield* dependencies;
    for (const { id: to, depends_on = [] } of subtasks) {
      for (const name of depends_on) for (const from of members.get(name) ?? [name]) yield { from, to };
    }
    for (const { id: to, after = [] } of lane_grants.filter(({ id }) => ids.has(id))) {
      for (const name of after) for (const from of members.get(name) ?? [name]) if (ids.has(from)) yield { from, to };
    }
  }
  return { subtasks, dependencies: edges() };
}
