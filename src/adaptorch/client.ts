/** Turns an `mcpServers` file into a transport that connects at its first use. */

import { isRecord } from "../io/document.js";
import { REDACTED } from "../secrets/redact.js";
import { readServer, type Server } from "./config.js";
import type { Connection } from "./connection.js";
import { asSkip } from "./reply.js";
import { Skip, type Transport } from "./transport.js";

export interface AdaptorchClient extends Transport {
  /** Ends the connection, and every process that it started. */
  close(): Promise<void>;
}

const KEY_NAME = /key|token|secret|pass|auth|cred/i;
const SHORTEST_KEY = 4;

/** Throws `InputError` if the file is unusable. Nothing is started until a tool is called. */
export function openAdaptorch(configPath: string): AdaptorchClient {
  const server = readServer(configPath);
  const keys = keysOf(server);
  let connection: Promise<Connection> | undefined;

  // A server may echo a key, and a key may have a shape that no rule knows.
  const conceal = (text: string): string => keys.reduce((rest, key) => rest.replaceAll(key, REDACTED), text);

  async function use<T>(act: (connection: Connection) => Promise<T>): Promise<T> {
    connection ??= import("./connection.js").then(({ connect }) => connect(server));
    try {
      return await act(await connection);
    } catch (thrown) {
      const { reason, message } = asSkip(thrown);
      throw new Skip(reason, conceal(message));
    }
  }

  function parse(text: string): unknown {
    try {
      return JSON.parse(text, (_, value) => (typeof value === "string" ? conceal(value) : value));
    } catch {
      return undefined;
    }
  }

  return {
    offers: (tool) => use((open) => open.offers(tool)),
    call: (tool, args) =>
      use(async (open) => {
        const { text, isError } = await open.call(tool, args);
        const reply = parse(text);
        if (isError) throw asSkip(isRecord(reply) ? reply.error : text);
        return reply;
      }),
    close: async () => (await connection)?.close(),
  };
}

/** Longest first, so that a key inside another leaves no remnant. */
function keysOf(server: Server): string[] {
  const values =
    "url" in server
      ? [...Object.values(server.headers), ...server.url.searchParams.values()]
      : [
          ...Object.entries(server.env).flatMap(([name, value]) => (KEY_NAME.test(name) ? [value] : [])),
          ...server.args.flatMap((word, index) => {
            if (!word.startsWith("-") || !KEY_NAME.test(word)) return [];
            return word.includes("=") ? [word.slice(word.indexOf("=") + 1)] : server.args.slice(index + 1, index + 2);
          }),
        ];
  return values
    .map((value) => value.trim().replace(/^(?:Bearer|Basic|Token) +/i, ""))
    .filter((key) => key.length >= SHORTEST_KEY)
    .sort((a, b) => b.length - a.length);
}
