/** The built extension without Loom around it, as Pi's print and JSON modes run it: nobody can be asked. */

import type { Context, Pi, ToolCall, ToolDefinition } from "../../src/hosts/pi/api.js";

const EXTENSION = new URL("../../dist/lib/extension.js", import.meta.url);

export async function loadExtension(cwd: string) {
  const tools = new Map<string, ToolDefinition>();
  const handlers = new Map<string, (event: unknown, context: Context) => unknown>();
  const context: Context = { cwd, hasUI: false, ui: { confirm: async () => false, notify() {}, setStatus() {} } };
  const { default: heddle } = await import(EXTENSION.href);
  heddle({
    registerTool: (tool) => tools.set(tool.name, tool),
    registerCommand() {},
    sendMessage() {},
    on: (event: string, handler: never) => handlers.set(event, handler),
  } as Pi);
  return {
    callTool: (name: string, input = {}) => tools.get(name)?.execute("id", input, undefined, undefined, context),
    /** What the extension says to a call of one of Pi's own tools. */
    guard: (call: ToolCall) => handlers.get("tool_call")?.(call, context),
  };
}
