/** `heddle mcp`. */

import { command, TIMEOUT } from "../command.js";

export const MCP = command({
  name: "mcp",
  summary: "Serve Heddle's tools over MCP, on standard input and output",
  example: "heddle mcp",
  options: { timeout: TIMEOUT },
  async run({ options: { timeout } }) {
    const { runInTerminal } = await import("../terminal.js");
    const { serve } = await import("../../mcp/server.js");
    const { timeoutMs, signal } = runInTerminal(timeout);
    serve({ workspace: process.cwd(), timeoutMs, signal });
    return 0;
  },
});
