import fc from "fast-check";
import { expect, test } from "vitest";
import { buildGraph } from "../../src/plan/graph.js";
import { localTopology, packWaves } from "../../src/plan/waves.js";
import { graphs, steps } from "./graphs.js";

test("under a cap, the head of the longest chain goes first", () => {
  const graph = buildGraph(steps({ a: "", b: "", c: "", d: "c", e: "d" }));
  expect(packWaves(graph)).toEqual([["a", "b", "c"], ["d"], ["e"]]);
  expect(packWaves(graph, { cap: 2 })).toEqual([["a", "c"], ["b", "d"], ["e"]]);
});

test.each([
  [{ a: "", b: "" }, "parallel"],
  [{ a: "", b: "a" }, "sequential"],
  [{ a: "", alone: "" }, "sequential"],
  [{ a: "", b: "", c: "ab" }, "hybrid"],
])("%j is %s", (after, topology) => {
  expect(localTopology(packWaves(buildGraph(steps(after)), { alone: ({ id }) => id === "alone" }))).toBe(topology);
});

test("waves hold every step once, after its waits, within the cap, and alone if it must be", () => {
  const alone = ({ id }: { id: string }) => id.endsWith("3");
  fc.assert(
    fc.property(graphs(30), fc.integer({ min: 1, max: 6 }), (all, cap) => {
      const waves = packWaves(buildGraph(all), { cap, alone });
      const waveOf = (id: string) => waves.findIndex((wave) => wave.includes(id));
      expect(waves.flat().sort()).toEqual(all.map(({ id }) => id).sort());
      for (const step of all) {
        expect(waves[waveOf(step.id)]?.length).toBeLessThanOrEqual(alone(step) ? 1 : cap);
        expect(step.after.filter((id) => waveOf(id) >= waveOf(step.id))).toEqual([]);
      }
    }),
  );
});

test.each([2, 5, 10, 20, 40])(
  "30 steps, cap 4, %i in 100 pairs ordered: within 1.1 times the lower bound",
  (percent) => {
    const rolls = fc.noBias(fc.array(fc.nat(99), { minLength: 900, maxLength: 900 }));
    const ratios = fc.sample(rolls, { numRuns: 200 }).map((roll) => {
      const ids = Array.from({ length: 30 }, (_, n) => `s${n}`);
      const all = ids.map((id, n) => ({ id, after: ids.filter((_, m) => m < n && (roll[n * 30 + m] ?? 0) < percent) }));
      const chains = new Map<string, number>();
      for (const { id, after } of all) chains.set(id, 1 + Math.max(0, ...after.map((wait) => chains.get(wait) ?? 0)));
      return packWaves(buildGraph(all), { cap: 4 }).length / Math.max(Math.ceil(30 / 4), ...chains.values());
    });
    expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThanOrEqual(1.1);
  },
);
