import fc from "fast-check";
import { expect, test } from "vitest";
import { buildGraph, formatCycle } from "../../src/plan/graph.js";
import { hasPlace } from "../../src/plan/places.js";
import { reachOf, runningTogether } from "../../src/plan/reach.js";
import { ancestorsOf, graphs, steps } from "./graphs.js";

test("keeps the plan's order where the waits allow, and lists unknown ids", () => {
  const { order, unknown } = buildGraph(steps({ a: "c", b: "z", c: "", d: "" }));
  expect(order.map(({ id }) => id)).toEqual(["c", "a", "b", "d"]);
  expect(unknown).toMatchObject([{ step: { id: "b" }, id: "z" }]);
});

test("reports each separate cycle once", () => {
  const { cycles } = buildGraph(steps({ a: "b", b: "ac", c: "ad", d: "e", e: "d", f: "f", g: "a" }));
  expect(cycles.map(formatCycle)).toEqual(["a -> b -> a", "d -> e -> d", "f -> f"]);
});

test("a chain of 50,000 steps, written backwards, needs no deep stack", () => {
  const chain = Array.from({ length: 50_000 }, (_, n) => ({ id: `s${n}`, after: [`s${n + 1}`] }));
  const graph = buildGraph(chain);
  expect(hasPlace(reachOf(graph).ancestors(49_999), 0)).toBe(true);
  expect(runningTogether(graph, [...chain.keys()])).toEqual([]);
  expect(buildGraph([...chain.slice(1), { id: "s50000", after: ["s1"] }]).cycles[0]).toHaveLength(50_000);
});

test("phases run together within themselves only", () => {
  const ids = (phase: number) => Array.from({ length: phase < 0 ? 0 : 700 }, (_, n) => `${phase}.${n}`);
  const graph = buildGraph([0, 1, 2].flatMap((phase) => ids(phase).map((id) => ({ id, after: ids(phase - 1) }))));
  expect(runningTogether(graph, [0, 699, 700, 1023, 1024, 2099])).toEqual([
    [0, 699],
    [700, 1023, 1024],
  ]);
});

test("reachability agrees with a plain search, both ways", () => {
  fc.assert(
    fc.property(graphs(30), (all) => {
      const graph = buildGraph(all);
      const { ancestors, descendants } = reachOf(graph);
      for (const [place, { id }] of graph.order.entries()) {
        const expected = ancestorsOf(all)(id);
        const waits = graph.order.map((other) => expected.has(other.id));
        expect(graph.order.map((_, other) => hasPlace(ancestors(place), other))).toEqual(waits);
        expect(graph.order.map((_, other) => hasPlace(descendants(other), place))).toEqual(waits);
      }
    }),
  );
});
