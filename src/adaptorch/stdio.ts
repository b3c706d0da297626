/** MCP by stdio, with the server in a process group of its own. */

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { ReadBuffer, serializeMessage, type Transport as Wire } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { errorCode } from "../io/files.js";
import { killGroup } from "../io/process.js";
import type { StdioServer } from "./config.js";
import { Skip } from "./transport.js";

/** How long a server has to end by itself once its input is closed. */
const GRACE_MS = 200;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The SDK's own stdio transport ends only its direct child, which is often just `uvx` or a shell. */
export function stdioWire(
  { command, args, env, cwd }: StdioServer,
  maxBytes: number,
  fail: (skip: Skip) => void,
): Wire {
  const buffer = new ReadBuffer({ maxBufferSize: maxBytes });
  const child = spawn(command, args, {
    cwd,
    env: { ...getDefaultEnvironment(), ...env },
    // A server's log may hold its key.
    stdio: ["pipe", "pipe", "ignore"],
    detached: process.platform !== "win32",
  });
  const exited = once(child, "exit").catch((thrown) => fail(new Skip("server-unreachable", errorCode(thrown))));

  // The terminal's Ctrl-C does not reach another process group.
  function passOn(signal: NodeJS.Signals): void {
    killGroup(child);
    process.kill(process.pid, signal);
  }

  function receive(chunk: Buffer): void {
    try {
      buffer.append(chunk);
    } catch {
      fail(new Skip("reply-too-large"));
      child.stdout?.destroy();
    }
    for (;;) {
      try {
        const message = buffer.readMessage();
        if (!message) return;
        wire.onmessage?.(message);
      } catch {
        // A line of JSON that is no message, such as a log entry.
      }
    }
  }

  const wire: Wire = {
    async start() {
      for (const signal of SIGNALS) process.once(signal, passOn);
      child.stdout?.on("data", receive);
      // A broken pipe means that the server has gone, which `close` reports.
      child.stdin?.on("error", () => {});
      child.on("exit", () => killGroup(child));
      child.on("close", (status, signal) => fail(new Skip("server-died", signal ?? `exit status ${status}`)));
    },
    async send(message) {
      child.stdin?.write(serializeMessage(message));
    },
    async close() {
      child.stdin?.end();
      await Promise.race([exited, sleep(GRACE_MS, undefined, { ref: false })]);
      if (child.exitCode === null && child.signalCode === null) killGroup(child);
      await exited;
      child.stdout?.destroy();
      for (const signal of SIGNALS) process.off(signal, passOn);
      wire.onclose?.();
    },
  };
  return wire;
}
