/** `heddle preview` on ordinary plans, and on the shapes that would make a pairwise check quadratic. */

import { dump } from "js-yaml";
import { type Grant, type PreviewInputs, previewOrchestrate } from "../../src/index.js";
import { type Case, heddle, type ProcessCase, writeFiles } from "../harness.js";

interface Shape {
  name: string;
  lane: (index: number) => Omit<Grant, "id">;
  options?: string[];
  status?: number;
}

const ownFolder = (index: number): Omit<Grant, "id"> => ({
  scope: [`packages/p${index}/src/**`, `!packages/p${index}/src/gen/**`],
  after: index % 5 > 0 ? [`lane-${index - 1}`] : [],
});
const previous = (index: number): string[] => (index > 0 ? [`lane-${index - 1}`] : []);

const SHAPES: Shape[] = [
  { name: "in one chain", lane: (index) => ({ scope: [`src/m${index}.ts`], after: previous(index) }) },
  { name: "on one file", lane: () => ({ scope: ["src/app.ts"] }), status: 1 },
  { name: "on one file, `--serialize`", lane: () => ({ scope: ["src/app.ts"] }), options: ["--serialize"] },
  { name: "in one chain on one file", lane: (index) => ({ scope: ["src/app.ts"], after: previous(index) }) },
  { name: "with scopes that start with `**/`", lane: (index) => ({ scope: [`**/m${index}.ts`] }) },
  { name: "that read one file", lane: (index) => ({ scope: [`src/m${index}.ts`], reads: ["src/m0.ts"] }) },
  { name: "that read everything", lane: (index) => ({ scope: [`src/m${index}.ts`], reads: ["src/**"] }) },
  { name: "with no scope", lane: () => ({}) },
  { name: "with unknown ids", lane: (index) => ({ scope: [`m${index}.ts`], after: [`lnae-${index}`] }), status: 1 },
];

function task(size: number, lane: Shape["lane"]): PreviewInputs {
  return {
    goal_id: "bench",
    task_text: "Split the API service into packages",
    lane_grants: Array.from({ length: size }, (_, index) => ({
      id: `lane-${index}`,
      ...lane(index),
      acceptance: [{ run: `npm test -- p${index}` }],
    })),
  };
}

export default function* preview(folder: string): Iterable<Case> {
  function cli(size: number, { name, lane, options = [], status }: Shape): ProcessCase {
    writeFiles(folder, { "task.yaml": dump(task(size, lane)) });
    const argv = heddle("preview", "task.yaml", "--json", ...options);
    return { name: `${size} lanes ${name}`, argv, cwd: folder, status };
  }

  const ordinary: Shape = { name: "in their own folders", lane: ownFolder };
  const small = { ...cli(20, ordinary), target: { ratio: 3.5 } };
  yield small;
  yield { ...small, name: "20 lanes, terminal view", argv: heddle("preview", "task.yaml") };
  for (const size of [200, 2000]) yield { ...cli(size, ordinary), enlarges: { name: small.name, factor: size / 20 } };
  yield { ...cli(10_000, ordinary), target: { ratio: 25, mebibytes: 300 } };

  for (const shape of SHAPES) {
    const base = cli(1000, shape);
    yield base;
    yield { ...cli(10_000, shape), enlarges: { name: base.name, factor: 10 } };
  }

  for (const size of [20, 200, 2000]) {
    const inputs = task(size, ownFolder);
    yield {
      name: `\`previewOrchestrate\`, ${size} lanes`,
      call: () => previewOrchestrate(inputs, { cwd: folder }),
      enlarges: size > 20 ? { name: "`previewOrchestrate`, 20 lanes", factor: size / 20 } : undefined,
    };
  }
}
