/** A real git repository with a goal of two parallel lanes and a reviewer. */

import type { Grant, LaneStatus } from "../../src/index.js";
import { type Project, project, type RunSettings } from "../support/project.js";

export const API: Grant = { id: "api", scope: ["src/api/**", "!src/api/gen/**"], acceptance: [{ run: "true" }] };
export const UI: Grant = { id: "ui", scope: ["src/ui/**"], reads: ["shared.txt"], acceptance: [{ run: "true" }] };
export const REVIEW: Grant = { id: "review", role: "reviewer", after: ["api", "ui"], acceptance: ["Nothing is open"] };
export const EVIDENCE = ".omk/goals/login/evidence";

export function taskFile(lanes: Grant[]): string {
  return JSON.stringify({ goal_id: "login", task_text: "Add login", lane_grants: lanes });
}

export function repository(lanes: Grant[] = [API, UI, REVIEW], files: Record<string, string> = {}): Project {
  return project({
    "task.yaml": taskFile(lanes),
    "src/api/a.ts": "one\n",
    "src/ui/u.ts": "two\n",
    "shared.txt": "shared\n",
    "README.md": "readme\n",
    ".gitignore": "*.log\n",
    ...files,
  }).commit();
}

export function start(repo: Project, settings?: RunSettings): Project {
  const { status, stderr } = repo.run(["start", "task.yaml"], settings);
  if (status !== 0) throw new Error(stderr);
  return repo;
}

export function started(lanes?: Grant[], files?: Record<string, string>): Project {
  return start(repository(lanes, files));
}

export function states(repo: Project, settings?: RunSettings): string {
  const lanes: LaneStatus[] = repo.json(["status"], settings).lanes;
  return lanes.map(({ id, state }) => `${id} ${state}`).join(", ");
}

export function changes(repo: Project, settings?: RunSettings): string[] {
  const found: { change: string; path: string }[] = repo.json(["audit"], settings).changes;
  return found.map(({ change, path }) => `${change} ${path}`);
}
