/** Reads what an AdaptOrch server says, trusting none of it. */

import { isRecord } from "../io/document.js";
import { sanitize } from "../secrets/sanitize.js";
import { cleanLine } from "./payload.js";
import { Skip, type SkippedReason } from "./transport.js";

export type Reply = Record<string, unknown>;

const MAX_REPLY_LENGTH = 256 * 1024;
const MAX_SUMMARY_LENGTH = 400;
const TOPOLOGY_NAME = /^[a-z][\w-]{0,63}$/i;
const FEATURES = ["width", "critical_depth", "coupling_density", "parallel_ratio", "node_count", "edge_count"];
const JSON_RPC_REASONS = new Map<unknown, SkippedReason>([
  [-32601, "tool-hidden"],
  [-32001, "unauthorized"],
]);

export function readReply(reply: unknown): Reply {
  if ((JSON.stringify(reply)?.length ?? 0) > MAX_REPLY_LENGTH) throw new Skip("reply-too-large");
  if (!isRecord(reply)) throw new Skip("unparseable");
  if (reply.error || reply.isError) throw asSkip(reply.error);
  return reply;
}

/** Takes an Error, a JSON-RPC error object or a text. */
export function asSkip(failure: unknown): Skip {
  if (failure instanceof Skip) return failure;
  const { code, message }: Reply = isRecord(failure) ? failure : { message: failure };
  return new Skip(JSON_RPC_REASONS.get(code) ?? "server-error", typeof message === "string" ? message : "");
}

export function advertisedTopologies(capabilities: Reply): unknown[] {
  if (refusesConnector(capabilities)) throw new Skip("unsupported-connector");
  const { topologies } = capabilities;
  if (!Array.isArray(topologies) || topologies.length === 0) throw new Skip("no-topologies");
  return topologies;
}

/** AdaptOrch fixes no form for this, so only a plain no counts: for MCP, or for every connector. */
function refusesConnector(capabilities: Reply): boolean {
  const { connectors, connector, unsupported_connector } = capabilities;
  if (unsupported_connector || saysNo(connector) || saysNo(capabilities)) return true;
  if (typeof connectors !== "object" || connectors === null) return false;
  const entries = Object.entries(connectors);
  const ours = entries.filter(([key, entry]) => [key, entry, entry?.name, entry?.id].includes("mcp"));
  return entries.length > 0 && (ours.length > 0 ? ours : entries).every(([, entry]) => saysNo(entry));
}

function saysNo(entry: unknown): boolean {
  if (isRecord(entry)) return entry.supported === false || entry.status === "unsupported";
  return entry === false || entry === "unsupported";
}

export function chosenTopology({ topology }: Reply, advertised: unknown[]): string {
  if (typeof topology !== "string") throw new Skip("unparseable");
  if (!advertised.includes(topology)) throw new Skip("unknown-topology");
  // The name is shown as it came, so the server's own list does not vouch for it.
  if (!TOPOLOGY_NAME.test(topology) || sanitize(topology) !== topology) throw new Skip("unparseable");
  return topology;
}

/** One line from the fields that a reader can use. Cost advice and decision traces are dropped. */
export function summarize({ topology, stages, features, reason }: Reply): string {
  const numbers = isRecord(features) ? features : {};
  const parts = [
    typeof topology === "string" && `topology ${topology}`,
    Array.isArray(stages) && `stages ${stages.length}`,
    ...FEATURES.map((name) => typeof numbers[name] === "number" && `${name} ${Number(numbers[name].toFixed(2))}`),
    typeof reason === "string" && reason,
  ];
  return tidy(parts.filter(Boolean).join("; "));
}

export function tidy(words: string): string {
  return cleanLine(words, MAX_SUMMARY_LENGTH);
}
