/** `heddle preview` and `heddle import` on spec-kit and Task Master plans. */

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { importPlan } from "../../src/index.js";
import { type Case, CORPUS, heddle, writeFiles } from "../harness.js";

const PLANS = join(CORPUS, "plans");
const PLANS_WITH_CLASHES = /modulus|subtree|testcraft/;

function specKit(size: number, perPhase: number): string {
  return Array.from({ length: size }, (_, index) => {
    const heading = index % perPhase === 0 ? `\n## Phase ${index / perPhase + 1}: Work\n\n` : "";
    return `${heading}- [ ] T${index + 1} [P] Implement GET /api/m${index} in \`src/m${index}.ts\`, following plan.md\n`;
  }).join("");
}

function taskMaster(size: number): string {
  const tasks = Array.from({ length: size / 5 }, (_, index) => ({
    id: index + 1,
    title: `Build module ${index}`,
    details: `Use Node.js 22.\nCreate src/m${index}/index.ts and export the parts.`,
    testStrategy: "The unit tests pass.",
    dependencies: index > 0 ? [index] : [],
    subtasks: [1, 2, 3, 4].map((id) => ({ id, title: `Add a part in src/m${index}/part${id}.ts` })),
  }));
  return JSON.stringify({ master: { tasks } }, null, 2);
}

const SHAPES: [name: string, file: string, make: (size: number) => string][] = [
  ["spec-kit tasks", "tasks.md", (size) => specKit(size, 10)],
  ["spec-kit tasks in two wide phases", "tasks.md", (size) => specKit(size, size / 2)],
  ["Task Master tasks", "tasks.json", taskMaster],
];

export default function* imports(folder: string): Iterable<Case> {
  writeFiles(folder, {});
  for (const plan of existsSync(PLANS) ? readdirSync(PLANS).filter((name) => name.includes(".tasks.")) : []) {
    const status = PLANS_WITH_CLASHES.test(plan) ? 1 : 0;
    yield { name: plan, argv: heddle("preview", join(PLANS, plan)), cwd: folder, status, target: { ratio: 4 } };
  }
  for (const [shape, file, make] of SHAPES) {
    for (const size of [100, 1000, 10_000]) {
      const text = make(size);
      const named = (how: string): Pick<Case, "name" | "enlarges"> => ({
        name: `\`${how}\`, ${size} ${shape}`,
        enlarges: size > 100 ? { name: `\`${how}\`, ${size / 10} ${shape}`, factor: 10 } : undefined,
      });
      writeFiles(folder, { [file]: text });
      yield { ...named("preview"), argv: heddle("preview", file, "--json"), cwd: folder };
      yield { ...named("import"), argv: heddle("import", file), cwd: folder };
      yield { ...named("importPlan"), call: () => importPlan(text, file, { cwd: folder }) };
    }
  }
}
