/** Answers one tool call. "No" is an answer; only a call that is unusable is a tool error. */

import type { CallToolResult, InputRequiredResult, ServerContext } from "@modelcontextprotocol/server";
import * as v from "valibot";
import type { RunOptions } from "../../checks/run.js";
import { closedObject, validate } from "../../io/schema.js";
import { orRefusal } from "../tools/reply.js";
import type { Reply, Tool, ToolHost } from "../tools/tool.js";
import { Unanswered } from "./dialog.js";
import { abridged } from "./results.js";

const TYPES = { string: v.string(), boolean: v.boolean(), array: v.array(v.string()) };
/** The SDK's client hangs up on a message of 10 MiB. */
const LONGEST_RESULT_BYTES = 9 * 2 ** 20;
/** Clients may wait longer for a call that reports progress. */
const PROGRESS_EVERY_MS = 5000;

export async function callTool(
  tool: Tool,
  value: unknown,
  host: ToolHost,
  { mcpReq }: ServerContext,
): Promise<CallToolResult | InputRequiredResult> {
  const signal = AbortSignal.any([mcpReq.signal, host.signal ?? mcpReq.signal]);
  const running = { ...host, signal, onCommand: watchCommands(mcpReq) };
  try {
    return resultOf(await orRefusal(() => tool.run(validate(inputOf(tool), { value }), running)));
  } catch (thrown) {
    if (thrown instanceof Unanswered) return thrown.request;
    throw thrown;
  }
}

/** Bad arguments get the same diagnostics as a bad file, with the nearest valid name. */
function inputOf({ schema: { properties, required } }: Tool): v.GenericSchema<Record<string, unknown>> {
  const entries = Object.entries(properties).map(([name, { type }]) => [
    name,
    required.includes(name) ? TYPES[type] : v.optional(TYPES[type]),
  ]);
  return closedObject(Object.fromEntries(entries));
}

function resultOf({ text, result: whole }: Reply): CallToolResult {
  if (!whole) return { isError: true, content: [{ type: "text", text }] };
  const result = abridged(whole);
  if (Buffer.byteLength(JSON.stringify([text, result])) > LONGEST_RESULT_BYTES) {
    const fault = "error[too-large]: the result is too large to send\n  hint: run the command with --json in a shell";
    return resultOf({ ok: false, text: `${fault}\n\n${text.slice(0, 10_000)}` });
  }
  // Claude Code shows its model this and not the text, so what matters most leads.
  const { ok, diagnostics, ...rest } = result;
  return { content: [{ type: "text", text }], structuredContent: { ok, diagnostics, ...rest } };
}

function watchCommands({ _meta, notify, signal }: ServerContext["mcpReq"]): RunOptions["onCommand"] {
  const progressToken = _meta?.progressToken;
  let progress = 0;
  return (command) => {
    const report = async (): Promise<void> => {
      if (progressToken === undefined) return;
      const { removeSecrets } = await import("../../secrets/remove.js");
      const params = { progressToken, progress: ++progress, message: `Running ${removeSecrets(command)}` };
      // It fails only once the client has gone.
      await notify({ method: "notifications/progress", params }).catch(() => {});
    };
    const ticker = setInterval(report, PROGRESS_EVERY_MS).unref();
    void report();
    return () => {
      clearInterval(ticker);
      // A cancelled check shows nothing about the work, so the call ends before it can be recorded as failed.
      signal.throwIfAborted();
    };
  };
}
