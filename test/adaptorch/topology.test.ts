import { expect, onTestFinished, test, vi } from "vitest";
import { previewOrchestrate } from "../../src/index.js";
import { random } from "../secrets/samples.js";
import { project } from "../support/project.js";

const CAPABILITIES = { connectors: ["mcp"], topologies: ["parallel", "hybrid"] };
const SUBTASKS = [{ id: "billing-api", description: "fix the token expiry check" }, { id: "billing-ui" }];
const ONE_CALL = { budget_caps: { max_dispatch_preview_calls: 1 } };

/** A reply that is a function is called. */
function server(routing: unknown = { topology: "parallel" }, capabilities: unknown = CAPABILITIES) {
  return {
    call: vi.fn(async (tool: string, _args: unknown) => {
      const reply = tool === "adaptorch_capabilities" ? capabilities : routing;
      return typeof reply === "function" ? reply() : reply;
    }),
  };
}

async function advice(transport: ReturnType<typeof server> | undefined, inputs: object = {}) {
  const task = { task_text: "Rework billing", payload_shape: { subtasks: SUBTASKS }, ...inputs };
  return (await previewOrchestrate(task, { transport, cwd: project().root, skills: [] })).topology;
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => ({ id: `t${index}` }));
const failing = (code: number) => () => Promise.reject(Object.assign(new Error("no"), { code }));

test("sends neutral ids, descriptions and edges, and nothing else", async () => {
  const transport = server();
  const { topology, sent } = await advice(transport, {
    goal_id: "acme",
    upstream_tags: ["acme"],
    path_hints: ["src/acme"],
    payload_shape: { subtasks: SUBTASKS, dependencies: [{ from: "billing-ui", to: "billing-api" }] },
    lane_grants: SUBTASKS.map(({ id }) => ({ id, scope: [`src/${id}/**`] })),
  });
  expect(topology).toBe("parallel");
  expect(sent).toEqual({
    subtasks: [
      { id: "s1", description: "fix the token expiry check" },
      { id: "s2", description: "Subtask s2" },
    ],
    dependencies: [{ from: "s2", to: "s1" }],
    prefer_ensemble_singleton: false,
  });
  expect(transport.call.mock.calls).toEqual([
    ["adaptorch_capabilities", {}],
    ["adaptorch_route_topology", sent],
  ]);
});

test("cleans a description before it cuts it", async () => {
  const lead = "word ".repeat(45);
  const subtasks = [{ id: "a", description: `${lead}${random(40)}\n${lead}` }];
  const { sent } = await advice(server(), { payload_shape: { subtasks } });
  expect(sent?.subtasks[0]?.description).toBe(`${lead}[redacted] wor…`);
});

test("sends no part of a secret that lies far into a description", async () => {
  for (let gap = 8150; gap < 8200; gap += 5) {
    const subtasks = [{ id: "a", description: `Start${" ".repeat(gap)}redis://me:marzipan@cache` }];
    const { sent } = await advice(server(), { payload_shape: { subtasks } });
    expect(sent?.subtasks[0]?.description).toMatch(/^Start(?: redis:\/\/me:\[redacted\]@cache)?$/);
  }
});

test("cleans and bounds the reply", async () => {
  const reason = `for someone@example.com \u001b[2J ${"and so on ".repeat(500)}`;
  const reply = { topology: "hybrid", stages: [["s1"], ["s2"]], features: { width: 1, note: "x" }, reason, pesco: {} };
  const { raw_redacted_summary: summary } = await advice(server(reply));
  expect(summary).toMatch(/^topology hybrid; stages 2; width 1; for \[redacted\] \[2J and so on /);
  expect(summary).toHaveLength(400);
});

test("needs a grant", async () => {
  expect(await advice(undefined)).toMatchObject({ topology: null, skipped_reason: "not-granted", sent: null });
});

const dense = numbered(92).flatMap(({ id: to }, index) => numbered(index).map(({ id: from }) => ({ from, to })));

test.each([
  ["no-subtasks", { payload_shape: undefined }],
  ["graph-too-large", { payload_shape: { subtasks: numbered(257) } }],
  ["graph-too-large", { payload_shape: { subtasks: numbered(92), dependencies: dense.slice(0, 4097) } }],
  ["invalid-graph", { payload_shape: { subtasks: numbered(1), dependencies: [{ from: "t0", to: "absent" }] } }],
  ["call-cap", { budget_caps: { max_dispatch_preview_calls: 0 } }],
  ["call-cap", ONE_CALL],
])("calls nothing: %s", async (skipped_reason, inputs) => {
  const transport = server();
  expect(await advice(transport, inputs)).toMatchObject({ topology: null, skipped_reason, sent: null });
  expect(transport.call).not.toHaveBeenCalled();
});

test("sends a graph that is exactly at the limits", async () => {
  const payload_shape = { subtasks: numbered(256), dependencies: dense.slice(0, 4096) };
  expect((await advice(server(), { payload_shape })).topology).toBe("parallel");
});

test.each([
  ["unsupported-connector", { ...CAPABILITIES, connectors: { mcp: false, http: true } }],
  ["unsupported-connector", { ...CAPABILITIES, connectors: [{ name: "x", status: "unsupported" }] }],
  ["unsupported-connector", { ...CAPABILITIES, unsupported_connector: true }],
  [null, { ...CAPABILITIES, connectors: { mcp: true, http: false } }],
  [null, { ...CAPABILITIES, connectors: [] }],
  ["no-topologies", { topologies: [] }],
  ["unparseable", null],
])("reads the capabilities as %s: %j", async (skipped_reason, capabilities) => {
  expect(await advice(server(undefined, capabilities))).toMatchObject({ skipped_reason });
});

test.each([
  ["unknown-topology", { topology: "dag" }],
  ["unparseable", { classification: "parallel" }],
  ["tool-hidden", failing(-32601)],
  ["unauthorized", failing(-32001)],
  ["server-error", failing(-32602)],
  ["server-error", () => Promise.reject(undefined)],
  ["server-error", { error: "no quota" }],
  ["reply-too-large", { topology: "parallel", reason: "x".repeat(300_000) }],
])("reads the routing as %s", async (skipped_reason, routing) => {
  expect(await advice(server(routing))).toMatchObject({ topology: null, skipped_reason });
});

test("a topology that is no name is not shown, even if advertised", async () => {
  const key = `ghp_${random(36)}`;
  const result = await advice(server({ topology: key }, { topologies: [key] }));
  expect(result).toMatchObject({
    topology: null,
    skipped_reason: "unparseable",
    raw_redacted_summary: "topology [redacted]",
  });
});

test("keeps the capabilities for five minutes", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const transport = server();
  await advice(transport);
  vi.advanceTimersByTime(299_000);
  expect((await advice(transport, ONE_CALL)).topology).toBe("parallel");
  expect(transport.call).toHaveBeenCalledTimes(3);
  vi.advanceTimersByTime(1000);
  await advice(transport);
  expect(transport.call).toHaveBeenCalledTimes(5);
});

test("a cap cannot be raised during a preview, and a late reply starts no further call", async () => {
  const budget_caps = { wall_clock_ms: 200 };
  let answer = (_: unknown) => {};
  const transport = server(undefined, () => {
    budget_caps.wall_clock_ms = 10 ** 9;
    return new Promise((resolve) => {
      answer = resolve;
    });
  });
  expect(await advice(transport, { budget_caps })).toMatchObject({ skipped_reason: "timed-out", sent: null });
  answer(CAPABILITIES);
  await new Promise(setImmediate);
  expect(transport.call).toHaveBeenCalledTimes(1);
});
