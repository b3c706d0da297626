/** Makes a goal the active one, and closes it. Each is one rename, so a kill leaves all of it or none. */

import { mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { accessing, errorCode, statIfPresent } from "../io/files.js";
import { jsonText, makeFolder, writeAtomic } from "../io/write.js";
import type { Consent } from "../plan/decision.js";
import { refuse } from "../plan/diagnostic.js";
import { removeAgentFiles } from "./agent-files.js";
import type { Baseline } from "./baseline.js";
import type { GoalPlace, GoalRecord } from "./goal.js";
import { activeFolder, closedFolder, FORMAT_VERSION, RECORDS } from "./store.js";

/** A folder that ignores itself stays out of `git status` and `git add`, with no edit to the user's files. */
export function keepFromGit(folder: string, patterns = "*\n"): void {
  const path = join(folder, ".gitignore");
  if (!statIfPresent(path)) writeAtomic(path, patterns);
}

export function activateGoal(root: string, goal: GoalRecord, baseline: Baseline): void {
  const records = join(root, RECORDS);
  // The domains are the user's own file, to be committed.
  keepFromGit(records, "*\n!/domains.yaml\n");
  const draft = accessing("write", records, () => mkdtempSync(join(records, "starting-")));
  try {
    // On one line, since every hook call parses it.
    writeAtomic(join(draft, "goal", "goal.json"), `${JSON.stringify(goal)}\n`);
    writeAtomic(join(draft, "goal", "baseline.json"), jsonText(baseline));
    accessing("write", records, () => moveIn(join(draft, "goal"), activeFolder(root)));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function moveIn(draft: string, folder: string): void {
  try {
    renameSync(draft, folder);
  } catch (thrown) {
    if (errorCode(thrown) !== "ENOTEMPTY" && errorCode(thrown) !== "EEXIST") throw thrown;
    refuse("goal-active", "another goal was started at the same moment", { hint: "see `heddle status`" });
  }
}

/** Reads no record, so it works however damaged they are. `consent` is null where no person had to decide. */
export function closeGoal(
  { folder, home }: GoalPlace,
  ending: "finished" | "abandoned" | "replaced",
  consent: Consent | null,
): void {
  const closed_at = new Date().toISOString();
  const archive = join(closedFolder(home), `${closed_at.replaceAll(":", "-")}-${ending}`);
  accessing("write", folder, () => {
    // A file that stands where a folder of ours belongs must not lock recovery out.
    if (statIfPresent(closedFolder(home))?.isFile()) rmSync(closedFolder(home));
    makeFolder(closedFolder(home));
    if (statIfPresent(folder)?.isFile()) rmSync(folder);
    else renameSync(folder, archive);
  });
  writeAtomic(join(archive, "closed.json"), jsonText({ format_version: FORMAT_VERSION, ending, closed_at, consent }));
  removeAgentFiles(home);
}
