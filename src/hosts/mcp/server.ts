/** `heddle mcp`: Heddle's tools as an MCP server on standard input and output, in every protocol revision. */

import { McpServer, type StandardSchemaWithJSON } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { toJsonSchema } from "@valibot/to-json-schema";
import { version } from "../../../package.json" with { type: "json" };
import { MAX_FILE_BYTES } from "../../plan/limits.js";
import { GOAL_TOOLS } from "../tools/goal.js";
import { FURTHER_PLAN_TOOLS, PLAN_TOOLS } from "../tools/plan.js";
import { PREVIEW_TOOLS } from "../tools/preview.js";
import type { ToolHost } from "../tools/tool.js";
import { callTool } from "./call.js";
import { askThrough } from "./dialog.js";
import { RESULTS } from "./results.js";

type Settings = Pick<ToolHost, "workspace" | "timeoutMs" | "signal">;

const TOOLS = [...PREVIEW_TOOLS, ...GOAL_TOOLS, ...PLAN_TOOLS, ...FURTHER_PLAN_TOOLS];

const INSTRUCTIONS = [
  "Heddle checks the plans that agents follow.",
  "Before splitting work among agents, call heddle_preview. While a goal is active, call heddle_verify when a lane's work is complete, and heddle_claim before reporting it done. The heddle_plan tools drive the plan in notebook.md.",
  "`ok: false` means that the answer is no; the diagnostics say why and what to do.",
  "A command in an answer has a tool of the same name: `heddle verify api` is heddle_verify with lane `api`. `heddle start`, `heddle verify --stale` and `heddle finish` are run in a shell.",
  "`heddle trust`, `heddle plan approve` and `heddle abandon` are the user's decisions: ask, and never run them yourself.",
].join("\n");

/** Returns at once. The process ends when standard input does, and calls under way are cancelled. */
export function serve(settings: Settings): void {
  serveStdio(() => buildServer(settings), {
    // Room for a text past our own limit, which then gets a refusal and not a closed connection.
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: 4 * MAX_FILE_BYTES }),
    onerror: ({ message }) => console.error(`heddle mcp: ${message}`),
  });
}

function buildServer(settings: Settings): McpServer {
  const options = { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } };
  const mcp = new McpServer({ name: "heddle", title: "Heddle", version }, options);
  for (const tool of TOOLS) {
    const { name, title, description, schema, readOnly } = tool;
    const inputSchema = listed(schema);
    const { $schema: _dialect, ...output } = toJsonSchema(RESULTS[name as keyof typeof RESULTS]);
    // A tool that writes may also run a project's commands, so the cautious defaults stand for it.
    const annotations = readOnly ? { readOnlyHint: true, openWorldHint: false } : { readOnlyHint: false };
    mcp.registerTool(
      name,
      { title, description, inputSchema, outputSchema: listed(output), annotations },
      (input, context) => {
        const ask = askThrough(context, mcp.server.getClientCapabilities());
        return callTool(tool, input, { ...settings, ask, prefix: "heddle plan", tools: TOOLS }, context);
      },
    );
  }
  return mcp;
}

/** A schema that the SDK only lists. `callTool` judges the input, so that its faults are diagnostics too. */
function listed(schema: object): StandardSchemaWithJSON {
  const convert = (): Record<string, unknown> => ({ ...schema });
  const jsonSchema = { input: convert, output: convert };
  return { "~standard": { version: 1, vendor: "heddle", validate: (value) => ({ value }), jsonSchema } };
}
