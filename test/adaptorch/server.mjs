/** A stand-in for AdaptOrch on the official SDK: `node server.mjs stdio|http FAULT LOG`. */

import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { ProtocolError, Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import Ajv from "ajv";

const [kind, fault, logFile] = process.argv.slice(2);
const log = (entry) => appendFileSync(logFile, `${JSON.stringify(entry)}\n`);
const gain = { type: "number", minimum: 0, maximum: 1 };
const SCHEMAS = {
  adaptorch_capabilities: { type: "object", additionalProperties: false },
  adaptorch_run: { type: "object" },
  adaptorch_route_topology: {
    type: "object",
    additionalProperties: false,
    required: ["subtasks"],
    properties: {
      subtasks: { type: "array", minItems: 1, maxItems: 256, items: { type: "object" } },
      dependencies: { type: "array", maxItems: 4096, items: { type: "object" } },
      prefer_ensemble_singleton: { type: ["boolean", "null"] },
      model: { type: "string" },
      measured_quality_gain: gain,
      min_quality_gain: gain,
    },
  },
};
if (fault === "hidden") delete SCHEMAS.adaptorch_route_topology;

const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

function capabilities() {
  return text({
    connectors: [{ name: "mcp", supported: fault !== "unsupported" }],
    ...(fault !== "no-topologies" && { topologies: ["parallel", "sequential", "hybrid"] }),
  });
}

function route({ subtasks, dependencies = [] }, key) {
  const ids = subtasks.map(({ id }) => id);
  if (!dependencies.every(({ from, to }) => ids.includes(from) && ids.includes(to))) {
    throw new ProtocolError(-32602, "unknown reference");
  }
  if (fault === "hang") return new Promise(() => {});
  if (fault === "die") process.exit(3);
  if (fault === "error") throw new ProtocolError(-32603, `engine failed for ${key}`);
  if (fault === "no-credentials") throw new ProtocolError(-32001, "no credentials");
  if (fault === "is-error") return { ...text({ error: `quota of ${key} is spent` }), isError: true };
  if (fault === "prose") return { content: [{ type: "text", text: "parallel, I think" }] };
  return text({
    topology: fault === "unadvertised" ? "multi_turn_debate" : dependencies.length > 0 ? "sequential" : "parallel",
    reason: fault === "huge" ? "x".repeat(4_000_000) : `routed for ${key}`,
    features: { node_count: ids.length, edge_count: dependencies.length },
  });
}

function mcpServer(key) {
  const server = new Server(
    { name: "stand-in", version: "0.5.0" },
    { capabilities: { tools: {} }, supportedProtocolVersions: ["2024-11-05"] },
  );
  server.setRequestHandler("tools/list", () => ({
    tools: Object.entries(SCHEMAS).map(([name, inputSchema]) => ({ name, inputSchema })),
  }));
  server.setRequestHandler("tools/call", ({ params: { name, arguments: args } }) => {
    log({ tool: name, args, key });
    if (!SCHEMAS[name]) throw new ProtocolError(-32601, "unknown tool");
    if (!new Ajv({ allowUnionTypes: true }).validate(SCHEMAS[name], args))
      throw new ProtocolError(-32602, "bad arguments");
    return name === "adaptorch_capabilities" ? capabilities() : route(args, key);
  });
  return server;
}

async function answer(incoming, outgoing) {
  const { method, headers } = incoming;
  log({ request: method });
  if (fault === "dead") return incoming.destroy();
  if (fault === "mute") return;
  if (fault === "http-401") return outgoing.writeHead(401).end();
  if (fault === "redirect") return outgoing.writeHead(307, { location: process.env.REDIRECT_TO }).end();
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: fault === "plain-json" });
  await mcpServer(headers["x-api-key"]).connect(transport);
  const request = new Request("http://localhost/mcp", { method, headers, body: incoming, duplex: "half" });
  const response = await transport.handleRequest(request);
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  Readable.from(response.body ?? []).pipe(outgoing);
}

if (kind === "http") {
  const listener = createServer(answer).listen(0, "127.0.0.1", () => console.log(listener.address().port));
} else {
  // As stubborn as a server can be: it has a child, logs its key, and outlives its input and SIGTERM.
  const key = process.env.ADAPTORCH_CONTROL_PLANE_TOKEN;
  const child = spawn("sleep", ["60"], { stdio: "inherit" });
  log({ pids: [process.pid, child.pid], variables: Object.keys(process.env) });
  process.on("SIGTERM", () => {});
  console.error(`starting with ${key}`);
  console.log(`a banner\n{"level":"info"}`);
  if (fault !== "mute") await mcpServer(key).connect(new StdioServerTransport());
}
