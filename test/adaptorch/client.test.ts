import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { type Project, project } from "../support/project.js";

const SERVER = join(import.meta.dirname, "server.mjs");
/** Of a shape that no rule could know. */
const KEY = ["open", "sesame"].join("");
const PREVIEW = ["preview", "task.json", "--adaptorch", "mcp.json"];
const SENT = {
  subtasks: [
    { id: "s1", description: "Session endpoints" },
    { id: "s2", description: "Login form for [redacted]" },
  ],
  dependencies: [{ from: "s1", to: "s2" }],
  prefer_ensemble_singleton: false,
};

function task(wall_clock_ms = 60_000) {
  return JSON.stringify({
    task_text: "Add login with sessions",
    payload_shape: {
      subtasks: [
        { id: "api", description: "Session endpoints" },
        { id: "ui", description: "Login form for someone@example.com" },
      ],
      dependencies: [{ from: "api", to: "ui" }],
    },
    lane_grants: ["api", "ui"].map((id) => ({ id, scope: [`src/${id}/**`] })),
    budget_caps: { wall_clock_ms },
  });
}

async function listen(fault: string, log: string, env = {}) {
  const server = spawn(process.execPath, [SERVER, "http", fault, log], { env });
  onTestFinished(() => void server.kill());
  const [port] = await once(server.stdout, "data");
  return `http://127.0.0.1:${Number(port)}/mcp`;
}

function configure(work: Project, adaptorch: unknown) {
  return work.write({ "mcp.json": JSON.stringify({ mcpServers: { adaptorch } }, null, 2) });
}

async function served(kind: string, fault: string, wallClockMs?: number) {
  const work = project({ "task.json": task(wallClockMs), log: "" });
  const args = [SERVER, kind, fault, work.path("log")];
  return configure(
    work,
    kind === "http"
      ? { type: "http", url: await listen(fault, work.path("log")), headers: { "X-API-Key": KEY } }
      : { command: process.execPath, args, env: { ADAPTORCH_CONTROL_PLANE_TOKEN: KEY } },
  );
}

function logged(work: Project, field: string) {
  const lines = work.read("log").split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter((entry) => field in entry);
}

async function expectNoProcessLeft(work: Project) {
  const pids = logged(work, "pids").flatMap((entry) => entry.pids);
  // An orphan that nobody has reaped yet is a zombie, and runs no more.
  const running = () =>
    pids.filter((pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString()));
  await expect.poll(running, { timeout: 5000 }).toEqual([]);
}

async function preview(work: Project) {
  const { status, stdout, stderr } = work.run([...PREVIEW, "--json"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).not.toContain(KEY);
  await expectNoProcessLeft(work);
  const { waves, topology } = JSON.parse(stdout);
  expect(waves).toEqual([["api"], ["ui"]]);
  return topology;
}

describe.each(["stdio", "http"])("over %s", (kind) => {
  test("asks a server that speaks only protocol 2024-11-05, and shows what it received", async () => {
    const work = await served(kind, "none");
    expect(await preview(work)).toEqual({
      topology: "sequential",
      skipped_reason: null,
      skipped_detail: null,
      raw_redacted_summary: "topology sequential; node_count 2; edge_count 1; routed for [redacted]",
      sent: SENT,
      local: "sequential",
    });
    expect(logged(work, "tool")).toEqual([
      { tool: "adaptorch_capabilities", args: {}, key: KEY },
      { tool: "adaptorch_route_topology", args: SENT, key: KEY },
    ]);
  });

  test.each([
    ["unsupported", "unsupported-connector", null],
    ["no-topologies", "no-topologies", null],
    ["hidden", "tool-hidden", null],
    ["unadvertised", "unknown-topology", SENT],
    ["error", "server-error", SENT],
    ["is-error", "server-error", SENT],
    ["no-credentials", "unauthorized", SENT],
    ["prose", "unparseable", SENT],
    ["die", "server-died", SENT],
    ["huge", "reply-too-large", SENT],
  ])("goes on without a topology: %s", async (fault, skipped_reason, sent) => {
    const work = await served(kind, fault);
    expect(await preview(work)).toMatchObject({ topology: null, skipped_reason, sent, local: "sequential" });
    expect(logged(work, "tool")).toHaveLength(sent ? 2 : 1);
  });

  test.each(["mute", "hang"])("stops waiting for a server that hangs: %s", async (fault) => {
    expect(await preview(await served(kind, fault, 1500))).toMatchObject({
      topology: null,
      skipped_reason: "timed-out",
    });
  });
});

describe("over stdio alone", () => {
  test("a command that does not exist", async () => {
    const work = configure(project({ "task.json": task(), log: "" }), { command: "./absent" });
    expect(await preview(work)).toMatchObject({ skipped_reason: "server-unreachable", raw_redacted_summary: "ENOENT" });
  });

  test("Ctrl-C ends the server and its child", async () => {
    const work = await served("stdio", "hang");
    const { child, done } = work.start(PREVIEW);
    await expect.poll(() => logged(work, "tool"), { timeout: 60_000 }).toHaveLength(2);
    child.kill("SIGINT");
    await done;
    expect(child.signalCode).toBe("SIGINT");
    await expectNoProcessLeft(work);
  });

  test("the server gets the variables that its entry names, and none of the caller's others", async () => {
    const work = await served("stdio", "none");
    const { adaptorch } = JSON.parse(work.read("mcp.json").replace(KEY, `$\{MY_KEY}`)).mcpServers;
    // As Windows saves it, and among other servers.
    const config = JSON.stringify({ mcpServers: { other: { args: 1 }, "AdaptOrch-prod": adaptorch } }, null, "\t");
    work.write({ "mcp.json": `\ufeff${config.replaceAll("\n", "\r\n")}` });
    const { stdout } = work.run(PREVIEW, { env: { MY_KEY: KEY } });
    expect(stdout).toContain("sequential");
    expect(stdout).not.toContain(KEY);
    expect(logged(work, "tool")[0].key).toBe(KEY);
    expect(logged(work, "pids")[0].variables).not.toContain("MY_KEY");
  });

  test("with no subtasks, nothing is started", async () => {
    const work = (await served("stdio", "none")).write({ "task.json": '{"task_text": "Add login"}' });
    expect(work.json(PREVIEW).topology.skipped_reason).toBe("no-subtasks");
    expect(work.read("log")).toBe("");
  });
});

describe("over HTTP alone", () => {
  test.each([
    ["plain-json", null],
    ["dead", "server-unreachable"],
    ["http-401", "unauthorized"],
  ])("%s", async (fault, skipped_reason) => {
    expect(await preview(await served("http", fault))).toMatchObject({ skipped_reason });
  });

  test("a redirect to another origin is not followed", async () => {
    const work = project({ "task.json": task(), log: "", elsewhere: "" });
    const url = await listen("redirect", work.path("log"), {
      REDIRECT_TO: await listen("none", work.path("elsewhere")),
    });
    configure(work, { url, headers: { "X-API-Key": KEY } });
    expect(await preview(work)).toMatchObject({ skipped_reason: "server-error", raw_redacted_summary: "HTTP 307" });
    expect(work.read("elsewhere")).toBe("");
  });
});

describe("a broken configuration", () => {
  // Without subtasks nothing connects, whatever the entry says.
  const idle = () => project({ "task.json": '{"task_text": "Add login"}' });
  const url = "https://server.invalid/mcp";

  test.each([
    [{}, 3, 'the server "adaptorch" needs either "command" or "url"'],
    [{ command: "x", args: `--token ${KEY}` }, 5, '"mcpServers.adaptorch.args" must be a list'],
    [{ command: "x", env: { A: `$\{UNSET}` } }, 5, 'the server "adaptorch" needs the variable UNSET, which is not set'],
    [
      { command: "x", args: ["content-length"] },
      5,
      `the server "adaptorch" uses content-length framing, which is not MCP's`,
    ],
    [{ url, type: "sse" }, 5, 'the server "adaptorch" uses the old SSE transport'],
    [{ url: KEY }, 4, 'the server "adaptorch" has no valid URL'],
    [{ url: url.replace("//", `//me:${KEY}@`) }, 4, 'the server "adaptorch" has credentials in its URL'],
    [{ url: url.replace("https", "http") }, 4, 'the server "adaptorch" would be reached without encryption'],
    [{ url, headers: { A: `${KEY}\nx` } }, 5, 'the server "adaptorch" has a header that HTTP cannot carry'],
  ])("exits 2 and quotes no value: %#", (entry, line, message) => {
    const result = configure(idle(), entry).json(PREVIEW);
    expect(result).toMatchObject({ exit: 2, diagnostics: [{ message, location: { file: "mcp.json", line } }] });
    expect(JSON.stringify(result)).not.toContain(KEY);
  });

  test.each([
    ['{"mcpServers": {"a": {}, "b": {}}}', "invalid-server"],
    ['{"servers": {}}', "missing-key"],
    [`{"mcpServers": ${KEY}}`, "invalid-json"],
  ])("exits 2 on the whole file: %#", (text, code) => {
    const result = idle().write({ "mcp.json": text }).json(PREVIEW);
    expect(result).toMatchObject({ exit: 2, diagnostics: [{ code }] });
    expect(JSON.stringify(result)).not.toContain(KEY);
  });
});
