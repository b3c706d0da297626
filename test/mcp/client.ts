/** The SDK's own client, connected to the built binary. The benchmarks use it too. */

import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

export const NEWEST = "2026-07-28";

export function clientOf(revision: string, capabilities: ClientOptions["capabilities"] = {}): Client {
  const speaking: ClientOptions =
    revision === NEWEST ? { versionNegotiation: { mode: { pin: NEWEST } } } : { supportedProtocolVersions: [revision] };
  return new Client({ name: "test", version: "1" }, { ...speaking, capabilities });
}

export function transportOf([command = "", ...args]: string[], cwd: string, env: Record<string, string>) {
  return new StdioClientTransport({ command, args, cwd, env });
}
