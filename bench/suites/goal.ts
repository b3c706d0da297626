/** A running goal in repositories of up to 50,000 files beside `git status`, and goals of up to 1,000 lanes. */

import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readBaseline } from "../../src/evidence/baseline.js";
import { writeEvidence } from "../../src/evidence/documents.js";
import { fingerprints, readTree } from "../../src/evidence/fingerprint.js";
import type { Goal } from "../../src/evidence/goal.js";
import { type LaneRecord, laneRecordPath, readLaneRecord } from "../../src/evidence/lane-record.js";
import { requireGoal } from "../../src/evidence/open.js";
import { auditGoal, goalStatus, verifyLane } from "../../src/index.js";
import { type Case, heddle, type ProcessCase, runOnce, writeFiles } from "../harness.js";

const FOLDERS = 1000;

/** Every lane has changed a file and passed, which is when `status` has the most to compare. */
async function runningGoal(cwd: string, files: number, lanes: number): Promise<string> {
  const lane_grants = Array.from({ length: lanes }, (_, index) => ({
    id: `lane-${index}`,
    scope: [`p${index}/**`],
    acceptance: [{ run: "true" }],
  }));
  const sources = Array.from({ length: files }, (_, index) => [`p${index % FOLDERS}/f${index}.ts`, `${index}\n`]);
  const task = JSON.stringify({ task_text: "Split the service", lane_grants });
  writeFiles(cwd, { ...Object.fromEntries(sources), "task.json": task });
  // Git reads again each file that is as young as its index.
  await sleep(1100);
  const settings = ["user.name=Bench", "user.email=bench@example.com", "gc.auto=0"].flatMap((pair) => ["-c", pair]);
  for (const step of ["init -q", "add -A", "commit -qm Begin"]) {
    execFileSync("git", [...settings, ...step.split(" ")], { cwd });
  }
  runOnce({ name: "start", argv: heddle("start", "task.json"), cwd });
  writeFiles(cwd, Object.fromEntries(lane_grants.map(({ id }, index) => [`p${index}/new.ts`, id])));
  await verifyLane({ cwd, lane: "lane-0" });
  await copyPass(requireGoal(cwd));
  return cwd;
}

/** Gives every lane the first one's pass, under its own fingerprint: 1,000 real calls would take minutes. */
async function copyPass(goal: Goal): Promise<void> {
  const prints = fingerprints(goal, await readTree(goal, readBaseline(goal)));
  const first = goal.lanes[0] && readLaneRecord(goal, goal.lanes[0]);
  for (const lane of goal.lanes) {
    const record = { ...first, lane: lane.id, fingerprint: prints.get(lane.id) } as LaneRecord;
    writeFileSync(laneRecordPath(goal, lane), JSON.stringify(record));
    writeEvidence(goal, lane, record);
  }
}

export default async function* goal(folder: string): AsyncIterable<Case> {
  const series = [
    { unit: "files", sizes: [500, 5000, 50_000], shape: (size: number): [number, number] => [size, 2] },
    { unit: "lanes", sizes: [10, 100, 1000], shape: (size: number): [number, number] => [500, size] },
  ];
  for (const { unit, sizes, shape } of series) {
    const [smallest = 1] = sizes;
    for (const size of sizes) {
      const cwd = await runningGoal(join(folder, `${size}-${unit}`), ...shape(size));
      const named = (what: string): Pick<Case, "name" | "enlarges"> => ({
        name: `${what}, ${size} ${unit}`,
        enlarges: size > smallest ? { name: `${what}, ${smallest} ${unit}`, factor: size / smallest } : undefined,
      });
      const cli = (...args: string[]): ProcessCase => ({ ...named(`\`${args[0]}\``), argv: heddle(...args), cwd });
      const gitStatus = { name: `\`git status\`, ${size} ${unit}`, argv: ["git", "status"], cwd };
      const target = size === 50_000 ? { ratio: 3, plus: { name: gitStatus.name, times: 2 } } : undefined;
      yield gitStatus;
      yield { ...cli("status"), target };
      yield { ...cli("audit"), target };
      yield cli("verify", "lane-0");
      yield cli("claim", "All done.");
      yield { ...named("`goalStatus`"), call: () => goalStatus({ cwd }) };
      yield { ...named("`auditGoal`"), call: () => auditGoal({ cwd }) };
      const reopen = (): void => cpSync(join(cwd, ".heddle/kept"), join(cwd, ".heddle/goal"), { recursive: true });
      cpSync(join(cwd, ".heddle/goal"), join(cwd, ".heddle/kept"), { recursive: true });
      yield { ...cli("finish"), reset: reopen };
      yield { ...cli("abandon", "--yes"), reset: reopen };
      yield cli("start", "task.json", "--yes");
    }
  }
}
