/** Stage B: asks AdaptOrch for a topology, and says why if there is none. */

import type { Outcome, TopologyCaps } from "./consult.js";
import type { Graph, Payload } from "./payload.js";
import EXPLANATIONS from "./skip-reasons.json" with { type: "json" };
import type { SkippedReason, Transport } from "./transport.js";

export type { Transport };

export interface TopologyRequest extends Graph {
  transport?: Transport;
  caps: TopologyCaps;
}

export interface TopologyAdvice {
  topology: string | null;
  /** Null exactly when there is a topology. */
  skipped_reason: SkippedReason | null;
  /** The same reason as a sentence. */
  skipped_detail: string | null;
  /** The server's reply or error, cleaned and bounded. */
  raw_redacted_summary: string | null;
  /** The arguments that `adaptorch_route_topology` was called with. Nothing else carries user data. */
  sent: Payload | null;
}

/** Never throws. The caller closes the transport. */
export async function previewTopology({ transport, caps, ...graph }: TopologyRequest): Promise<TopologyAdvice> {
  if (!transport) return advice({ reason: "not-granted" });
  if (graph.subtasks.length === 0) return advice({ reason: "no-subtasks" });
  // Copied before the first wait, so that nothing can change the caps during a preview.
  const fixedCaps = { ...caps };
  const { consult } = await import("./consult.js");
  return advice(await consult(transport, graph, fixedCaps));
}

function advice(outcome: Outcome): TopologyAdvice {
  return {
    topology: outcome.topology ?? null,
    skipped_reason: outcome.reason ?? null,
    skipped_detail: outcome.reason ? EXPLANATIONS[outcome.reason] : null,
    raw_redacted_summary: outcome.summary || null,
    sent: outcome.sent ?? null,
  };
}
