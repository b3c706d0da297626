/** Stage E: what an adjudicator would ask of a run, and what each reason code would lead to. Nothing is judged here. */

import type { Verifier } from "../tasks/task.js";
import REASON_CODES from "./reason-codes.json" with { type: "json" };

/** The kind of a lane that names none, and the entry of a kind that has none. */
export const DEFAULT_KIND = "default";

export interface KindPreview {
  kind: string;
  /** The registry entry that applies. */
  verifier: string;
  /** In the order that they are made. */
  required_checks: string[];
}

/** Its own `kind` is the one that most lanes have. */
export interface VerificationPreview extends KindPreview {
  /** Every kind that a lane has. */
  kinds: KindPreview[];
  /** Each reason code, worst first, with its effective class. */
  reason_code_map_summary: Record<string, string>;
}

export function previewVerification(
  lanes: readonly { kind: string }[],
  verifiers: Record<string, Verifier> = {},
): VerificationPreview {
  const counts = new Map<string, number>();
  for (const { kind } of lanes) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const kinds = [...counts].sort(([, a], [, b]) => b - a).map(([kind]) => previewKind(kind, verifiers));
  return {
    ...(kinds[0] ?? previewKind(DEFAULT_KIND, verifiers)),
    kinds,
    reason_code_map_summary: Object.fromEntries(
      Object.entries(REASON_CODES).map(([code, { disposition }]) => [code, disposition]),
    ),
  };
}

function previewKind(kind: string, verifiers: Record<string, Verifier>): KindPreview {
  const verifier = Object.hasOwn(verifiers, kind) ? kind : DEFAULT_KIND;
  const entry = verifiers[verifier] ?? {};
  const checks = [
    "terminal_run_status",
    !entry.allow_zero_artifacts && "artifact_presence",
    "trace_presence",
    entry.no_evidence_on_success_is_contradiction && "evidence_on_success",
    "no_reported_failure",
    "artifacts_not_blank",
    "scope_gate",
    "schema_gate",
    "content_gate",
    entry.content_check && `content_check:${entry.content_check}`,
    entry.trace_check && `trace_check:${entry.trace_check}`,
    "no_trace_error_spans",
    entry.expected_min_actions && `min_actions:${entry.expected_min_actions}`,
  ];
  return { kind, verifier, required_checks: checks.filter((check) => typeof check === "string") };
}
