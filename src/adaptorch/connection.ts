/** One MCP session on the official SDK, whose failures come out as reasons to skip. */

import { Client, SdkError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { version } from "../../package.json" with { type: "json" };
import type { Server } from "./config.js";
import { httpWire } from "./http.js";
import { stdioWire } from "./stdio.js";
import { type AdvisoryTool, LONGEST_TIMER_MS, Skip } from "./transport.js";

const MAX_MESSAGE_BYTES = 1024 * 1024;

export interface Connection {
  offers(tool: AdvisoryTool): Promise<boolean>;
  call(tool: AdvisoryTool, args: Record<string, unknown>): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

/** Returns at once, so that a server that hangs in the handshake can still be closed. */
export function connect(server: Server): Connection {
  const broken = new AbortController();
  const fail = (skip: Skip): void => broken.abort(skip);
  const wire = "url" in server ? httpWire(server, MAX_MESSAGE_BYTES, fail) : stdioWire(server, MAX_MESSAGE_BYTES, fail);
  // The preview's wall-clock cap is the only time limit.
  const options = { signal: broken.signal, timeout: LONGEST_TIMER_MS };
  const client = new Client({ name: "heddle", version });
  const listing = client.connect(wire, options).then(() => client.listTools(undefined, options));

  function explain(thrown: unknown): never {
    if (broken.signal.aborted) throw broken.signal.reason;
    if (thrown instanceof SdkHttpError) {
      throw new Skip([401, 403].includes(thrown.status) ? "unauthorized" : "server-error", `HTTP ${thrown.status}`);
    }
    const isMalformed = thrown instanceof SdkError && thrown.code === SdkErrorCode.InvalidResult;
    throw isMalformed || thrown instanceof SyntaxError ? new Skip("unparseable") : thrown;
  }

  return {
    offers: (tool) => listing.then(({ tools }) => tools.some(({ name }) => name === tool), explain),
    // Not `callTool`, which demands the structured content that AdaptOrch does not promise.
    call: (name, args) =>
      listing
        .then(() => client.request({ method: "tools/call", params: { name, arguments: args } }, options))
        .then(
          ({ content, isError = false }) => ({
            text: content.find((part) => part.type === "text")?.text ?? "",
            isError,
          }),
          explain,
        ),
    close: () => wire.close(),
  };
}
