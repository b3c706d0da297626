/** A task: the checked inputs of a preview, whatever file they came from. */

import type { Authority } from "../plan/authority.js";
import type { Check } from "../plan/check.js";
import type { Diagnostic, Location } from "../plan/diagnostic.js";
import { parseVerification } from "../plan/verification.js";

export type Role =
  | "planner"
  | "explorer"
  | "architect"
  | "coder"
  | "executor"
  | "tester"
  | "reviewer"
  | "critic"
  | "security"
  | "visual-qa"
  | "rhwp-doc"
  | "synthesizer"
  | "package-maintainer";

export type CardinalityMode = "single_call" | "fanout_n" | "uncalibrated";

/** A command, or text. Text outside the verification grammar is a criterion to attest. */
export type Acceptance = { run: string } | string;

export interface Subtask {
  id: string;
  description?: string;
  depends_on?: string[];
}

/** `to` waits for `from`. */
export interface Dependency {
  from: string;
  to: string;
}

export interface Grant {
  id: string;
  description?: string;
  /** What it may write. If absent a writer may write anything; if empty, nothing. */
  scope?: string[];
  reads?: string[];
  after?: string[];
  role?: Role;
  authority?: Authority;
  skills?: string[];
  mcp?: string[];
  hooks?: string[];
  acceptance?: Acceptance[];
  kind?: string;
  evidence_output_path?: string;
  /** Shared by lanes that are meant to run together. A clash among them is reported by itself. */
  batch?: string;
  /** It runs beside no other lane, so its scope cannot clash. */
  alone?: boolean;
  /** It is finished already, on its author's word. */
  done?: boolean;
}

export interface LoopConfig {
  observed_cardinality_mode?: CardinalityMode;
  /** The calls of one dispatch: an entry for each, or their number. */
  dispatch_template?: unknown[] | number | { n: number };
  observations?: { cardinality_mode?: CardinalityMode; run_ids?: string[] }[];
}

export interface Verifier {
  allow_zero_artifacts?: boolean;
  no_evidence_on_success_is_contradiction?: boolean;
  expected_min_actions?: number;
  content_check?: string;
  trace_check?: string;
}

/** Names for lists of lanes, which `after` may use. */
export type Groups = Record<string, string[]>;

/** The contents of a task file. */
export interface PreviewInputs {
  goal_id?: string;
  task_text: string;
  path_hints?: string[];
  upstream_tags?: string[];
  provider_profile?: string;
  payload_shape?: { subtasks?: Subtask[]; dependencies?: Dependency[] };
  lane_grants?: Grant[];
  groups?: Groups;
  budget_caps?: { max_lanes?: number; max_dispatch_preview_calls?: number; wall_clock_ms?: number };
  loop_config?: LoopConfig;
  /** By packet kind. */
  verifiers?: Record<string, Verifier>;
  synthesis?: { authorized?: boolean; allowed_tools?: string[] };
}

export interface Task {
  inputs: PreviewInputs;
  /** Where the user wrote the part of `inputs` at `path`. Inputs that a program passed have no place. */
  locate(path: readonly (string | number)[]): Location | undefined;
  /** Present if it was imported from another format. */
  origin?: Origin;
}

/** The words of an imported plan that a pattern of a scope came from. */
export interface ScopeSource {
  path: string;
  words: string;
  location: Location;
}

/** What an importer knows beyond the inputs. Its hints speak the plan's own format. */
export interface Origin {
  /** What to call a plan that has no title of its own. */
  name?: string;
  diagnostics: Diagnostic[];
  sourcesOf(id: string): ScopeSource[];
  /** How to make the second task of each pair wait for the first. */
  orderHint(pairs: readonly (readonly [string, string])[]): string;
  /** How to say what a task writes. */
  pathHint: string;
}

export function checksOf(entry: Acceptance): Check[] {
  return typeof entry === "string" ? parseVerification(entry) : [{ kind: "command", command: entry.run }];
}
