/** The way to an AdaptOrch server, and the ways in which asking it can fail. */

/** The two tools that start no run and spend no quota. No other name can be passed. */
export type AdvisoryTool = "adaptorch_capabilities" | "adaptorch_route_topology";

export interface Transport {
  /** Resolves to the parsed reply. A rejection may carry the JSON-RPC error's number as `code`. */
  call(tool: AdvisoryTool, args: Record<string, unknown>): Promise<unknown>;
  /** Whether the server lists the tool. Without this, a hidden tool shows only once it is called. */
  offers?(tool: AdvisoryTool): Promise<boolean>;
}

export type SkippedReason =
  | "not-granted"
  | "no-subtasks"
  | "graph-too-large"
  | "invalid-graph"
  | "call-cap"
  | "timed-out"
  | "server-unreachable"
  | "server-died"
  | "unauthorized"
  | "tool-hidden"
  | "unsupported-connector"
  | "no-topologies"
  | "unknown-topology"
  | "unparseable"
  | "reply-too-large"
  | "server-error";

/** Ends stage B, and never the preview. The message is the other side's own words, not yet cleaned. */
export class Skip extends Error {
  readonly reason: SkippedReason;

  constructor(reason: SkippedReason, message = "") {
    super(message);
    this.reason = reason;
  }
}

/** Node fires a longer timer at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;
