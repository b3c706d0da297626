/** The two calls of stage B, under the call cap and the wall-clock cap. */

import { buildPayload, type Graph, type Payload } from "./payload.js";
import { advertisedTopologies, asSkip, chosenTopology, type Reply, readReply, summarize, tidy } from "./reply.js";
import { type AdvisoryTool, LONGEST_TIMER_MS, Skip, type SkippedReason, type Transport } from "./transport.js";

export interface TopologyCaps {
  /** Tool calls in one preview. Asking takes two, or one while the capabilities are cached. */
  max_dispatch_preview_calls?: number;
  /** For all of stage B, starting the server included. */
  wall_clock_ms?: number;
}

export interface Outcome {
  topology?: string;
  reason?: SkippedReason;
  summary?: string;
  sent?: Payload;
}

const DEFAULT_WALL_CLOCK_MS = 5_000;
const CAPABILITIES_LIFETIME_MS = 5 * 60_000;

const cachedCapabilities = new WeakMap<Transport, { reply: Reply; expires: number }>();

export async function consult(transport: Transport, graph: Graph, caps: TopologyCaps): Promise<Outcome> {
  const deadline = performance.now() + (caps.wall_clock_ms ?? DEFAULT_WALL_CLOCK_MS);
  const outcome: Outcome = {};

  async function call(tool: AdvisoryTool, payload?: Payload): Promise<Reply> {
    if ((await before(deadline, () => transport.offers?.(tool))) === false) throw new Skip("tool-hidden", tool);
    const reply = await before(deadline, () => {
      outcome.sent = payload;
      // A copy, so that `sent` stays true whatever the transport does with its arguments.
      return transport.call(tool, structuredClone({ ...payload }));
    });
    return readReply(reply);
  }

  try {
    const payload = buildPayload(graph);
    let capabilities = cachedCapabilities.get(transport);
    if (capabilities && capabilities.expires <= Date.now()) capabilities = undefined;
    if ((capabilities ? 1 : 2) > (caps.max_dispatch_preview_calls ?? 2)) throw new Skip("call-cap");
    if (!capabilities) {
      capabilities = { reply: await call("adaptorch_capabilities"), expires: Date.now() + CAPABILITIES_LIFETIME_MS };
      cachedCapabilities.set(transport, capabilities);
    }
    const advertised = advertisedTopologies(capabilities.reply);
    const routing = await call("adaptorch_route_topology", payload);
    outcome.summary = summarize(routing);
    return { ...outcome, topology: chosenTopology(routing, advertised) };
  } catch (thrown) {
    const { reason, message } = asSkip(thrown);
    return { summary: tidy(message), ...outcome, reason };
  }
}

/** Starts `act` only if time is left, and stops waiting for it when none is. */
async function before<T>(deadline: number, act: () => T | Promise<T>): Promise<T> {
  const left = deadline - performance.now();
  if (left <= 0) throw new Skip("timed-out");
  let timer: NodeJS.Timeout | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, Math.min(left, LONGEST_TIMER_MS), new Skip("timed-out"));
  });
  try {
    return await Promise.race([act(), expiry]);
  } finally {
    clearTimeout(timer);
  }
}
