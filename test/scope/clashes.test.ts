import fc from "fast-check";
import { expect, test } from "vitest";
import { buildGraph } from "../../src/plan/graph.js";
import { findClashes, findReadClashes } from "../../src/scope/clashes.js";
import { overlap } from "../../src/scope/index.js";
import { parseScope } from "../../src/scope/parse.js";
import { settleClashes } from "../../src/scope/serialize.js";
import { ancestorsOf, graphs } from "../plan/graphs.js";
import { oracle, scopes } from "./oracle.js";

function lane(id: string, writes: string[], after: string[] = [], reads: string[] = []) {
  return { id, after, writes, reads, writeScope: parseScope(writes), readScope: parseScope(reads) };
}

type Lane = ReturnType<typeof lane>;

const lanes = (...all: string[][]) => all.map((writes, n) => lane(String.fromCharCode(97 + n), writes));
const many = (count: number, writes: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => lane(`l${n}`, [writes(n)]));

function clashes(steps: Lane[], files: string[] = []) {
  return findClashes(buildGraph(steps), { probe: { files: () => files } }).clashes.map(
    ({ witness, groups }) => `${witness}: ${groups.map((group) => group.map(({ step }) => step.id)).join(" | ")}`,
  );
}

function serialized(steps: Lane[]) {
  const waits = settleClashes(buildGraph(steps));
  const settled = new Map(steps.map((step) => [step, { ...step, after: [...step.after] }]));
  for (const { step, after } of waits) settled.get(step)?.after.push(after.id);
  return { waits, steps: [...settled.values()] };
}

test.each<[string[][], string[]]>([
  [[["src/**"], ["src/**"], ["src/a.ts"], ["docs"]], ["src/a.ts: a,b,c"]],
  [
    [["a.ts", "b.ts"], ["*.ts"]],
    ["a.ts: a,b", "b.ts: a,b"],
  ],
  [
    [["{a,b}.ts"], ["{A,B}.ts"]],
    ["a.ts: a,b", "b.ts: a,b"],
  ],
  [[["src"], ["src"]], ["src: a,b"]],
  [[[".env", ".git", ".heddle", "*.pem"], ["**"], [".env"]], []],
  [[[".env.*"], ["**"]], [".env.example: a,b"]],
  [[[".g?t/*"], [".?it/*"]], []],
])("%j", (all, expected) => {
  expect(clashes(lanes(...all))).toEqual(expected);
});

test("a member carries the pattern that matches", () => {
  const [clash] = findClashes(buildGraph(lanes(["docs", "src/api/*.py"], ["src/*/handler.py"]))).clashes;
  expect(clash?.witness).toBe("src/api/handler.py");
  expect(clash?.groups.flat().map(({ pattern }) => pattern?.index)).toEqual([1, 0]);
});

test("the witness is a real file, but never a secret", () => {
  expect(clashes(lanes(["src/**"], ["*/api/*"]), ["src/a.ts", "src/api/.env", "src/api/Users.ts"])).toEqual([
    "src/api/Users.ts: a,b",
  ]);
});

test("one path has one clash, in which phases stay apart and an ordered lane has no part", () => {
  const after = [[], [], ["a", "b"], ["c"], ["c"]];
  expect(clashes(after.map((waits, n) => lane("abcde"[n] ?? "", ["a.ts"], waits)))).toEqual(["a.ts: a,b | d,e"]);
});

test("an evidence file is out of every scope", () => {
  const steps = lanes(["out/**"], ["out/a.md"]);
  expect(clashes(steps)).toEqual(["out/a.md: a,b"]);
  expect(clashes(steps.map((step) => ({ ...step, evidence: "OUT/A.md" })))).toEqual([]);
});

test("3,000 lanes on one file are one clash, and one chain settles it", () => {
  const steps = many(3000, () => "a.ts");
  expect(findClashes(buildGraph(steps)).clashes.map(({ groups }) => groups.flat().length)).toEqual([3000]);
  const pairs = serialized(steps).waits.map(({ step, after }) => [step.id, after.id]);
  expect(pairs).toEqual(steps.slice(1).map(({ id }, n) => [id, `l${n}`]));
});

test.each<[string, (n: number) => string]>([
  ["each pair shares its own path", (n) => `**/m${n}/**`],
  ["two halves cross", (n) => (n < 150 ? `m${n}/**` : `**/*.e${n}`)],
])("where %s, the list is cut short but names every lane", (_, writes) => {
  const steps = many(300, writes);
  const { clashes: found, complete } = findClashes(buildGraph(steps));
  expect(complete).toBe(false);
  expect(new Set(found.flatMap(({ groups }) => groups.flat().map(({ step }) => step))).size).toBe(300);
  const settled = serialized(steps);
  expect(settled.waits.length).toBeLessThan(6000);
  expect(clashes(settled.steps)).toEqual([]);
});

const plans = graphs(14).chain((steps) =>
  fc.tuple(...steps.map(({ id, after }) => fc.tuple(scopes, scopes).map(([w, r]) => lane(id, w, after, r)))),
);

/** The pairs that may run together and share a path, found by trying each. */
function racing(steps: Lane[], side: "reads" | "writes") {
  const ancestors = ancestorsOf(steps);
  const beside = (a: Lane, b: Lane) => a !== b && !ancestors(a.id).has(b.id) && !ancestors(b.id).has(a.id);
  const pairs = steps.flatMap((a) => steps.filter((b) => beside(a, b)).map((b) => [a, b] as const));
  return { beside, pairs: pairs.filter(([a, b]) => overlap(a[side], b.writes) !== null) };
}

test("every clash is listed once with all its lanes, and the waits settle them all", () => {
  fc.assert(
    fc.property(plans, (steps) => {
      const { beside, pairs } = racing(steps, "writes");
      const found = findClashes(buildGraph(steps)).clashes;
      const listed = found.map(({ groups }) => new Set(groups.flat().map(({ step }) => step)));
      expect(pairs.filter(([a, b]) => !listed.some((group) => group.has(a) && group.has(b)))).toEqual([]);
      expect(new Set(found.map(({ witness }) => witness.toLowerCase())).size).toBe(found.length);
      const matchers = new Map(steps.map((step) => [step, oracle(step.writes)]));
      for (const [at, { witness }] of found.entries()) {
        const writers = steps.filter((step) => matchers.get(step)?.(witness));
        expect(listed[at]?.size).toBeGreaterThan(1);
        expect(listed[at]).toEqual(new Set(writers.filter((a) => writers.some((b) => beside(a, b)))));
      }
      const settled = serialized(steps);
      expect(buildGraph(settled.steps).cycles).toEqual([]);
      expect(racing(settled.steps, "writes").pairs).toEqual([]);
      expect(settled.waits.every(({ step, after }) => pairs.some(([a, b]) => a === step && b === after))).toBe(true);
    }),
  );
});

test("a reader is told of the lanes that write beside it, up to eight", () => {
  fc.assert(
    fc.property(plans, (steps) => {
      const { pairs } = racing(steps, "reads");
      const found = findReadClashes(buildGraph(steps), { detailed: steps.length });
      const brief = findReadClashes(buildGraph(steps)).map(({ reader }) => reader.step);
      expect(brief).toEqual([...new Set(found.map(({ reader }) => reader.step))]);
      for (const step of steps) {
        const expected = pairs.filter(([reader]) => reader === step).map(([, writer]) => writer.id);
        const own = found.filter(({ reader }) => reader.step === step);
        const named = new Set(own.flatMap(({ writers }) => writers.map((writer) => writer.step.id)));
        expect(named.size).toBe(Math.min(8, expected.length));
        expect(expected).toEqual(expect.arrayContaining([...named]));
      }
    }),
  );
});
