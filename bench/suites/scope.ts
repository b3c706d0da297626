/** The algorithms under a preview, on the shapes of plan that would make a naive one quadratic. */

import { buildGraph } from "../../src/plan/graph.js";
import { packWaves } from "../../src/plan/waves.js";
import { findClashes, findReadClashes } from "../../src/scope/clashes.js";
import { matches, overlap } from "../../src/scope/index.js";
import { parseScope } from "../../src/scope/parse.js";
import { settleClashes } from "../../src/scope/serialize.js";
import type { Case } from "../harness.js";

interface Shape {
  writes: (n: number) => string;
  reads?: string;
  after?: (n: number) => number[];
}

const chain = (n: number): number[] => (n > 0 ? [n - 1] : []);
const phases = (n: number): number[] => Array.from({ length: n < 20 ? 0 : 20 }, (_, at) => n - (n % 20) - 20 + at);

const SHAPES: Record<string, Shape> = {
  "disjoint folders": { writes: (n) => `src/mod${n}/**` },
  "one file": { writes: () => "src/app.ts" },
  "one chain on one file": { writes: () => "src/app.ts", after: chain },
  "phases of 20 on 20 files": { writes: (n) => `src/file${n % 20}.ts`, after: phases },
  "`**/modN/*.ts`": { writes: (n) => `**/mod${n}/*.ts` },
  "`**/*.extN`": { writes: (n) => `**/*.ext${n}` },
  "`**/fileN.ts`": { writes: (n) => `**/file${n}.ts` },
  "`**/modN/**`, where every pair clashes": { writes: (n) => `**/mod${n}/**` },
  "`src/modN/*.ts` beside `**/fileN.md`": { writes: (n) => (n % 2 ? `src/mod${n}/*.ts` : `**/file${n}.md`) },
  "one broad lane among narrow ones": { writes: (n) => (n === 0 ? "src/**" : `src/mod${n}/**`) },
  "all read what all write": { writes: (n) => `src/mod${n}/**`, reads: "src/**" },
};

function analysis({ writes, reads, after }: Shape, count: number): () => unknown {
  const lanes = Array.from({ length: count }, (_, n) => ({
    id: `l${n}`,
    after: (after?.(n) ?? []).map((earlier) => `l${earlier}`),
    writeScope: parseScope([writes(n)]),
    readScope: parseScope(reads ? [reads] : []),
  }));
  return () => {
    const graph = buildGraph(lanes);
    const waits = findClashes(graph).clashes.length > 0 ? settleClashes(graph) : [];
    return [waits, findReadClashes(graph), packWaves(graph, { cap: 4 })];
  };
}

export default function* scope(): Iterable<Case> {
  yield { name: "`matches`", call: () => matches(["src/**", "!src/gen/**"], "src/api/handler.py") };
  yield { name: "`overlap`", call: () => overlap(["src/api/*.py"], ["src/*/handler.py"]) };
  for (const [title, shape] of Object.entries(SHAPES)) {
    const name = (count: number): string => `clashes, waits and waves: ${title}, ${count} lanes`;
    yield { name: name(100), call: analysis(shape, 100) };
    yield { name: name(1000), call: analysis(shape, 1000) };
    yield { name: name(10_000), call: analysis(shape, 10_000), enlarges: { name: name(1000), factor: 10 } };
  }
}
