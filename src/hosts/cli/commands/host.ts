/** The commands that a host starts. */

import { type Command, command, TIMEOUT } from "../command.js";

export const HOST_COMMANDS: Command[] = [
  command({
    name: "hook",
    summary: "Answer a Claude Code or Codex event from standard input",
    example: "heddle hook < event.json",
    options: {},
    run: async () => (await import("../../hooks/hook.js")).runHook(),
  }),
  command({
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
  }),
];
