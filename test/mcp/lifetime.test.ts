/** How a call and the server end: no process stays behind, and standard output holds only the protocol. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { handWritten } from "../drive/lab.js";
import { API, started, states } from "../evidence/support.js";
import { BINARY, type Project } from "../support/project.js";
import { connect, ERAS, YES } from "./support.js";

const PATIENCE = { timeout: 30_000 };
/** Passes at once unless `hang.log` exists. Then it starts a child, and both wait. */
const CHECK = `const fs = require("node:fs");
console.log("noise"); console.error("noise");
if (fs.existsSync("hang.log")) {
  const child = require("node:child_process").spawn("sleep", ["120"]);
  fs.writeFileSync("pids.tmp.log", process.pid + "," + child.pid);
  fs.renameSync("pids.tmp.log", "pids.log");
}`;

/** A goal whose lane has passed, and whose approved check will hang from now on. */
async function hanging(): Promise<Project> {
  const notebook = handWritten("Verification: `check` succeeds");
  const repo = started([{ ...API, acceptance: [{ run: "check" }] }], { "notebook.md": notebook }).tool("check", CHECK);
  await (await connect(repo, { person: () => YES })).call("verify", { lane: "api" });
  return repo.write({ "hang.log": "" });
}

async function untilRunning(repo: Project): Promise<void> {
  await vi.waitFor(() => expect(running(repo)).toHaveLength(2), PATIENCE);
}

async function untilEnded(repo: Project): Promise<void> {
  await vi.waitFor(() => expect(running(repo)).toEqual([]), PATIENCE);
}

/** The states of the check and its child. A zombie has ended. */
function running(repo: Project): string[] {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", repo.read("pids.log")], { encoding: "utf8" });
  return stdout.match(/^\s*[^Z\s]/gm) ?? [];
}

test.each(ERAS)("a cancelled call ends its check and records nothing, in protocol %s", async (revision) => {
  const repo = await hanging();
  const notebook = repo.read("notebook.md");
  const { call, transport } = await connect(repo, { revision });
  for (const [name, input] of Object.entries({ verify: { lane: "api" }, plan_done: {} })) {
    const cancel = new AbortController();
    const onprogress = vi.fn();
    const pending = call(name, input, { signal: cancel.signal, onprogress });
    await untilRunning(repo);
    expect((await call("status")).ok).toBe(true);
    await vi.waitFor(() => expect(onprogress).toHaveBeenCalledWith({ progress: 1, message: "Running check" }));
    cancel.abort();
    await expect(pending).rejects.toThrow();
    await untilEnded(repo);
  }
  await transport.close();
  expect(states(repo)).toBe("api passed");
  expect(repo.read("notebook.md")).toBe(notebook);
});

test("`--timeout` bounds each check", async () => {
  const { call } = await connect(await hanging(), { args: ["--timeout", "0.5"] });
  expect((await call("verify", { lane: "api" })).checks).toMatchObject([{ fault: "timed out after 0.5 s" }]);
});

test.each([
  ["standard input closes", undefined, 0],
  ["it is terminated", "SIGTERM", 143],
] as const)("the server and its check end when %s", async (_when, signal, status) => {
  const repo = await hanging();
  const server = spawn(process.execPath, [BINARY, "mcp"], { cwd: repo.root, env: repo.env });
  onTestFinished(() => void server.kill());
  let stdout = "";
  server.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`);
  const clientInfo = { name: "test", version: "1" };
  send({ id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } });
  server.stdin.write("not JSON\n\n");
  send({ id: 2, method: "tools/call", params: { name: "heddle_verify", arguments: { lane: "api" } } });
  await untilRunning(repo);
  if (signal) server.kill(signal);
  else server.stdin.end();
  expect(await once(server, "close")).toEqual([status, null]);
  await untilEnded(repo);
  for (const line of stdout.trimEnd().split("\n")) expect(JSON.parse(line).jsonrpc).toBe("2.0");
  expect(states(repo)).toBe("api passed");
});
