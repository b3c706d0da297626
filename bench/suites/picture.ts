/** `--html` and `--mermaid`, on the real plans and on phased plans of 150, 1,500 and 15,000 lanes. */

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type Case, CORPUS, heddle, writeFiles } from "../harness.js";

const SIZES = [150, 1500, 15_000];
const PHASE = 5;
const TARGET = { ratio: 8 };

/** Each lane waits for the whole phase before it, and two lanes of every tenth phase clash. */
function taskOf(size: number): string {
  const lanes = Array.from({ length: size }, (_, index) => {
    const before = index - (index % PHASE) - PHASE;
    return {
      id: `T${index}`,
      description: `Write part ${index} of the service, with its tests`,
      scope: [`src/part${index % (10 * PHASE) === 1 ? index - 1 : index}.ts`],
      after: before < 0 ? [] : Array.from({ length: PHASE }, (_, offset) => `T${before + offset}`),
      acceptance: [{ run: `npm test -- part${index}` }],
    };
  });
  return JSON.stringify({ task_text: "Split the service into parts", lane_grants: lanes }, null, 1);
}

export default function* picture(folder: string): Iterable<Case> {
  for (const options of [["--html", "page.html"], ["--mermaid"]]) {
    const name = (size: number): string => `\`preview ${options[0]}\`, ${size} lanes`;
    for (const size of SIZES) {
      const cwd = writeFiles(folder, { "task.json": taskOf(size) });
      const goal = size === SIZES[0] ? { target: TARGET } : { enlarges: { name: name(size / 10), factor: 10 } };
      yield { name: name(size), argv: heddle("preview", "task.json", ...options), cwd, status: 1, ...goal };
    }
  }

  const plans = join(CORPUS, "plans");
  for (const file of existsSync(plans) ? readdirSync(plans).filter((name) => name.includes(".tasks.")) : []) {
    const argv = heddle("preview", join(plans, file), "--html", "page.html");
    // 1 if the plan has a clash, and 0 if not.
    const { status } = spawnSync(process.execPath, argv.slice(1), { cwd: folder });
    yield { name: `\`preview --html\`, ${file}`, argv, cwd: folder, status: status === 1 ? 1 : 0, target: TARGET };
  }
}
