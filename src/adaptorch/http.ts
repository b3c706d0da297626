/** MCP by streamable HTTP, with bounded replies and no request beyond the configured origin. */

import { StreamableHTTPClientTransport, type Transport as Wire } from "@modelcontextprotocol/client";
import { errorCode } from "../io/files.js";
import type { HttpServer } from "./config.js";
import { Skip } from "./transport.js";

export function httpWire({ url, headers }: HttpServer, maxBytes: number, fail: (skip: Skip) => void): Wire {
  let hasAnswered = false;

  async function* bounded(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    let bytes = 0;
    try {
      for await (const chunk of body) {
        bytes += chunk.length;
        if (bytes > maxBytes) return fail(new Skip("reply-too-large"));
        yield chunk;
      }
    } catch {
      fail(new Skip("server-died"));
    }
  }

  async function boundedFetch(target: string | URL, init?: RequestInit): Promise<Response> {
    // GET opens a stream for messages that the server starts, and Heddle wants none. 405 declines it.
    if (init?.method === "GET") return new Response(null, { status: 405 });
    const response = await fetch(target, init).catch((thrown: Error) => {
      throw new Skip(hasAnswered ? "server-died" : "server-unreachable", errorCode(thrown.cause));
    });
    hasAnswered = true;
    return new Response(response.body && bounded(response.body), response);
  }

  return new StreamableHTTPClientTransport(url, {
    requestInit: { headers },
    redirectPolicy: "same-origin",
    fetch: boundedFetch,
  });
}
