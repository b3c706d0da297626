/** A lane: the step that stage C makes of a grant, and the grant that the result shows for it. */

import type { Authority } from "../plan/authority.js";
import type { Check } from "../plan/check.js";
import { splitCommand } from "../plan/command.js";
import { collecting, type Diagnostic, type Location, warning } from "../plan/diagnostic.js";
import { requireAlternativesLimit } from "../plan/limits.js";
import type { Step } from "../plan/step.js";
import { parseScope, type Scope } from "../scope/parse.js";
import type { Repository } from "../tasks/repository.js";
import {
  type Acceptance,
  checksOf,
  type Grant,
  type Origin,
  type Role,
  type ScopeSource,
  type Task,
} from "../tasks/task.js";
import { ownEvidencePath } from "./evidence-paths.js";
import type { JoinedGrant } from "./grants.js";
import { composeLoadout, type Loadout } from "./loadout.js";
import { DEFAULT_KIND } from "./verification.js";

export interface Lane extends Step {
  /** `writes`, parsed. Absent if it writes nothing, or runs alone. */
  writeScope?: Scope;
  readScope?: Scope;
  runsAlone: boolean;
  /** It is a writer with no scope, and so may write anything. */
  unscoped: boolean;
  batch?: string;
  /** The plan says that it is finished, which counts as attested. */
  done: boolean;
  role?: Role;
  loadout: Loadout;
  acceptance: Acceptance[];
  kind: string;
  /** Its evidence file. */
  evidence: string;
  /** Where the user wrote a part of its grant, such as `"scope", 2`. */
  locate(key: keyof Grant, ...index: number[]): Location | undefined;
}

/** It has no description: results are logged and passed to models, and prose is where secrets get pasted. */
export interface LaneGrant extends Loadout {
  id: string;
  /** What it may write, less the protected paths. */
  scope: string[];
  /** In an imported plan, the words that gave the scope. */
  scope_sources?: ScopeSource[];
  reads: string[];
  after: string[];
  runs_alone: boolean;
  done: boolean;
  role: Role | null;
  acceptance: Acceptance[];
  kind: string;
  evidence_output_path: string;
  location?: Location;
}

export interface LaneContext {
  task: Task;
  repository: Repository;
  domainAuthority: Authority;
  nameEvidence(laneId: string): string;
  tally: { alternatives: number };
  /** Collects the warnings, and the errors that make the task unusable. */
  diagnostics: Diagnostic[];
}

export function buildLane({ grant, path }: JoinedGrant, context: LaneContext): Lane {
  const { task, repository, tally, diagnostics } = context;
  const { id, description = "", after, role, acceptance = [], kind = DEFAULT_KIND, evidence_output_path } = grant;
  const { loadout, mayWrite, stripped } = composeLoadout(grant, context.domainAuthority);
  // The scope of a lane that may not write still says what it looks at.
  const readsKey = mayWrite || grant.reads ? "reads" : "scope";
  const locate: Lane["locate"] = (key, ...rest) => task.locate([...path, key === "reads" ? readsKey : key, ...rest]);
  const location = task.locate(path);

  function parse(key: "scope" | "reads"): Scope | undefined {
    const patterns = grant[key];
    const options = { probe: repository, tally, locate: (index: number) => locate(key, index) };
    return patterns && collecting(diagnostics, () => parseScope(patterns, options));
  }
  const scopes = { scope: parse("scope"), reads: parse("reads") };
  // Unlike a faulty pattern, this ends the run at once.
  requireAlternativesLimit(tally.alternatives, location);
  const checks: Check[] = [];
  for (const [index, entry] of acceptance.entries()) {
    for (const check of checksOf(entry)) {
      checks.push(check);
      if (check.kind !== "command") continue;
      collecting(diagnostics, () => splitCommand(check.command, () => locate("acceptance", index)));
    }
  }
  const ownEvidence =
    evidence_output_path &&
    collecting(diagnostics, () => ownEvidencePath(evidence_output_path, repository, locate("evidence_output_path")));

  if (stripped.length > 0) {
    diagnostics.push(
      warning("grant-stripped", `lane "${id}" may not write, so it loses: ${stripped.join(", ")}`, {
        location,
        lanes: [id],
        hint: "list what it looks at under `reads`, or give it a role and an authority that write",
      }),
    );
  }
  return {
    id,
    description,
    after,
    reads: grant[readsKey] ?? [],
    readScope: scopes[readsKey],
    writes: mayWrite ? (grant.scope ?? ["**"]) : [],
    writeScope: mayWrite && !grant.alone ? scopes.scope : undefined,
    runsAlone: grant.alone === true || (mayWrite && !grant.scope),
    unscoped: mayWrite && !grant.scope,
    batch: grant.batch,
    done: grant.done ?? false,
    checks,
    role,
    loadout,
    acceptance,
    kind,
    evidence: ownEvidence ?? context.nameEvidence(id),
    location,
    locate,
  };
}

export function grantOf(lane: Lane, origin: Origin | undefined): LaneGrant {
  return {
    id: lane.id,
    scope: lane.writes,
    ...(origin && { scope_sources: origin.sourcesOf(lane.id) }),
    reads: lane.reads,
    after: lane.after,
    runs_alone: lane.runsAlone,
    done: lane.done,
    role: lane.role ?? null,
    ...lane.loadout,
    acceptance: lane.acceptance,
    kind: lane.kind,
    evidence_output_path: lane.evidence,
    location: lane.location,
  };
}
