/** OpenSpec and Task Master beside the commands that do the same job, on one plan in each tool's own format. */

import { join, resolve } from "node:path";
import { type Case, heddle, writeFiles } from "../harness.js";

/** A folder outside the project in which both are installed; see docs/benchmarks.md. */
const PEERS = process.env.HEDDLE_PEERS;
const OFFLINE = {
  DO_NOT_TRACK: "1",
  OPENSPEC_TELEMETRY: "0",
  OPENSPEC_NO_UPDATE_CHECK: "1",
  TASKMASTER_SKIP_AUTO_UPDATE: "1",
};

/** A chain of tasks, of which the first half is done. */
function plans(size: number): Record<string, string> {
  const tasks = Array.from({ length: size }, (_, index) => ({
    id: index + 1,
    title: `Write src/part-${index + 1}.ts`,
    description: "Turn the last part into the next one",
    status: index < size / 2 ? "done" : "pending",
    priority: "medium",
    dependencies: index > 0 ? [index] : [],
  }));
  const boxes = tasks.map(({ id, title, status }) => `- [${status === "done" ? "x" : " "}] ${id}. ${title}\n`).join("");
  return {
    "notebook.md": `## Plan A: Parts [local]\n\n${boxes}`,
    "openspec/changes/parts/proposal.md": "## Why\n\nThe parts are missing.\n",
    "openspec/changes/parts/tasks.md": `## 1. Parts\n\n${boxes}`,
    ".taskmaster/tasks/tasks.json": JSON.stringify({ master: { tasks, metadata: {} } }, null, 2),
    ".taskmaster/config.json": JSON.stringify({ global: { anonymousTelemetry: false } }),
  };
}

export default function* peers(folder: string): Iterable<Case> {
  if (PEERS === undefined) return;
  for (const size of [20, 200]) {
    const files = plans(size);
    const cwd = join(folder, String(size));
    const next = size / 2 + 1;
    const jobs: [ours: string, theirs: string][] = [
      ["plan status", "openspec list"],
      ["plan next", "task-master next"],
      ["plan done --note Seen", `task-master set-status --id ${next} --status done`],
      ["preview .taskmaster/tasks/tasks.json", "task-master validate-dependencies"],
    ];
    const reset = (): void => void writeFiles(cwd, files);
    for (const [ours, theirs] of jobs) {
      const [program = "", ...args] = theirs.split(" ");
      const peer = { name: `\`${theirs}\`, ${size} tasks`, cwd, reset };
      yield { ...peer, argv: [process.execPath, resolve(PEERS, "node_modules/.bin", program), ...args], env: OFFLINE };
      const target = { ratio: 0, plus: { name: peer.name, times: 0.5 } };
      yield { name: `\`heddle ${ours}\`, ${size} tasks`, argv: heddle(...ours.split(" ")), cwd, reset, target };
    }
  }
}
