/** Reads the AdaptOrch entry of an `mcpServers` file. No message quotes a value, which may be a key. */

import * as v from "valibot";
import type { Document, KeyPath } from "../io/document.js";
import { displayPath, readText } from "../io/files.js";
import { parseJson } from "../io/json.js";
import { validate } from "../io/schema.js";
import { parseYaml } from "../io/yaml.js";
import { InputError, refuse } from "../plan/diagnostic.js";

export interface StdioServer {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd?: string;
}

export interface HttpServer {
  url: URL;
  headers: Record<string, string>;
}

export type Server = StdioServer | HttpServer;

const Scalar = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));
const File = v.object({ mcpServers: v.record(v.string(), v.unknown()) });
// Open, because the file is shared with hosts that add keys of their own.
const Entry = v.object({
  type: v.optional(v.string()),
  command: v.optional(v.string(), ""),
  args: v.optional(v.array(Scalar), []),
  env: v.optional(v.record(v.string(), Scalar), {}),
  cwd: v.optional(v.string()),
  url: v.optional(v.string(), ""),
  headers: v.optional(v.record(v.string(), Scalar), {}),
});

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

type Reject = (key: string, problem: string, hint: string) => never;

export function readServer(path: string): Server {
  const text = readText(path);
  const file = displayPath(path);
  const document: Document = { value: parseJson(text, file), locate: (keys) => parseYaml(text, file).locate(keys) };
  const { mcpServers } = validateQuietly(File, document, [], document.value);
  const name = chooseServer(Object.keys(mcpServers), document);
  const entry = validateQuietly(Entry, document, ["mcpServers", name], mcpServers[name]);

  const reject: Reject = (key, problem, hint) =>
    refuse("invalid-server", `the server "${name}" ${problem}`, {
      location: document.locate(["mcpServers", name, key]),
      hint,
    });
  const expand = (key: string, value: string): string =>
    value.replace(
      /\$\{(?:env:)?(\w+)(?::-([^{}]*))?\}/g,
      (_, variable: string, fallback?: string) =>
        process.env[variable] ||
        (fallback ?? reject(key, `needs the variable ${variable}, which is not set`, `set ${variable} and try again`)),
    );
  const expandAll = (key: "env" | "headers"): Record<string, string> =>
    Object.fromEntries(Object.entries(entry[key]).map(([field, value]) => [field, expand(key, value)]));

  if (Boolean(entry.command) === Boolean(entry.url)) {
    reject("url", 'needs either "command" or "url"', 'give "command" for stdio, or "url" for streamable HTTP');
  }
  if (entry.type === "sse") reject("type", "uses the old SSE transport", 'use "type": "http" and the /mcp endpoint');
  if (entry.url) return httpServer(expand("url", entry.url), expandAll("headers"), reject);
  if (entry.args.some((word) => word.endsWith("content-length"))) {
    reject("args", "uses content-length framing, which is not MCP's", "remove --stdio-framing");
  }
  return {
    command: expand("command", entry.command),
    args: entry.args.map((word) => expand("args", word)),
    env: expandAll("env"),
    cwd: entry.cwd && expand("cwd", entry.cwd),
  };
}

function chooseServer(names: string[], document: Document): string {
  const choices = [
    names.filter((name) => name === "adaptorch"),
    names.filter((name) => /adaptorch/i.test(name)),
    names,
  ];
  return (
    choices.find((choice) => choice.length === 1)?.[0] ??
    refuse("invalid-server", `cannot tell which of ${names.length} servers is AdaptOrch`, {
      location: document.locate(["mcpServers"]),
      hint: 'name its entry "adaptorch"',
    })
  );
}

function httpServer(address: string, headers: Record<string, string>, reject: Reject): HttpServer {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) reject("url", "has no valid URL", "write it as https://host/mcp");
  if (url.username || url.password) reject("url", "has credentials in its URL", 'move them to "headers"');
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname)) {
    reject("url", "would be reached without encryption", "use https; plain http is for this machine only");
  }
  try {
    new Headers(headers);
  } catch {
    reject("headers", "has a header that HTTP cannot carry", "look for a line break or an unusual character");
  }
  return { url, headers };
}

function validateQuietly<Schema extends v.GenericSchema>(
  schema: Schema,
  document: Document,
  path: KeyPath,
  value: unknown,
): v.InferOutput<Schema> {
  try {
    return validate(schema, document, path, value);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    throw new InputError(
      thrown.diagnostics.map((fault) => ({ ...fault, message: fault.message.replace(/, but is .*/s, "") })),
    );
  }
}
