/**
 * Scores the importers against labelled plans: `tsx eval/import/measure.ts PLANS LABELS [--misses]`.
 * LABELS holds `<plan's file name>.json` for each plan. A file may be labelled in a short and a full spelling.
 */

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { previewTask } from "../../src/preview/orchestrate.js";
import { readTask } from "../../src/tasks/read.js";

interface Clash {
  path: string;
  tasks: string[];
}

interface Labels {
  tasks: Record<string, { writes: string[] }>;
  /** Same-file `[P]` groups. */
  clashes: Clash[];
  /** Other tasks that may run together and write one file. */
  other_clashes: Clash[];
}

const [plans, labelFolder, flag] = process.argv.slice(2);
if (!plans || !labelFolder) throw new Error("usage: measure.ts PLANS LABELS [--misses]");

const scores = new Map<string, { right: number; all: number }>();

function count(measure: string, isRight: boolean, what: string): void {
  const { right, all } = scores.get(measure) ?? { right: 0, all: 0 };
  scores.set(measure, { right: right + Number(isRight), all: all + 1 });
  if (!isRight && flag === "--misses") console.log(`${measure}: ${what}`);
}

function isSame(a: string, b: string): boolean {
  const [left = "", right = ""] = [a, b].map((path) => `/${path.replace(/^(?:\*\*|\.)?\/|\/$/g, "")}`);
  return left.endsWith(right) || right.endsWith(left);
}

function covers(whole: Clash, part: Clash): boolean {
  return isSame(whole.path, part.path) && part.tasks.every((id) => whole.tasks.includes(id));
}

const cwd = mkdtempSync(join(tmpdir(), "heddle-"));
for (const name of readdirSync(labelFolder)) {
  const plan = name.replace(/\.json$/, "");
  const format = plan.endsWith(".md") ? "spec-kit" : "Task Master";
  const labels: Labels = JSON.parse(readFileSync(join(labelFolder, name), "utf8"));
  const task = await readTask(readFileSync(join(plans, plan), "utf8"), plan, { cwd });
  const { result } = await previewTask(task, { cwd, skills: [] });
  const scopes = new Map(task.inputs.lane_grants?.map(({ id, scope = [] }) => [id, scope]));

  for (const id of new Set([...scopes.keys(), ...Object.keys(labels.tasks)])) {
    const found = scopes.get(id) ?? [];
    const spellings = labels.tasks[id]?.writes ?? [];
    const wanted = spellings.filter(
      (path) => !spellings.some((other) => other.length > path.length && isSame(path, other)),
    );
    for (const [measure, paths, others] of [
      ["precision", found, spellings],
      ["recall", wanted, found],
    ] as const) {
      for (const path of paths) {
        const isRight = others.some((other) => isSame(path, other));
        count(`path ${measure}, ${format}`, isRight, `${plan} ${id} ${path}`);
      }
    }
  }

  const reported = result.diagnostics.flatMap(({ code, witness = "", lanes = [] }) =>
    code === "write-overlap" ? { path: witness, tasks: lanes } : [],
  );
  const show = ({ path, tasks }: Clash): string => `${plan} ${path} ${tasks.join(" ")}`;
  for (const [measure, clashes] of [
    ["[P] groups found", labels.clashes],
    ["other clashes found", labels.other_clashes],
  ] as const) {
    for (const clash of clashes)
      count(
        measure,
        reported.some((other) => covers(other, clash)),
        show(clash),
      );
  }
  for (const clash of reported) {
    const labelled = [...labels.clashes, ...labels.other_clashes].filter(({ path }) => isSame(path, clash.path));
    count("clash precision", covers({ ...clash, tasks: labelled.flatMap(({ tasks }) => tasks) }, clash), show(clash));
  }
}
rmSync(cwd, { recursive: true });

for (const [measure, { right, all }] of [...scores].sort(([a], [b]) => a.localeCompare(b))) {
  console.log(`${measure.padEnd(30)} ${right}/${all}  ${((100 * right) / all).toFixed(1)}%`);
}
