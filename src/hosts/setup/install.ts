/** `heddle install`: brings a host's settings in line with what Heddle needs, or back to what they were. */

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { locateGoal } from "../../evidence/goal.js";
import { readTextIfPresent } from "../../io/files.js";
import { realPath } from "../../io/paths.js";
import { updateFile } from "../../io/update.js";
import { removeEmptyFolders } from "../../io/write.js";
import { type Result, warning } from "../../plan/diagnostic.js";
import type { Change } from "../../report/setup.js";
import type { InstallOptions } from "./host.js";
import { hostNamed } from "./hosts.js";
import { writeReceipt } from "./receipt.js";
import { type Job, type Revision, revise } from "./revise.js";

export interface InstallResult extends Result {
  host: string;
  changes: Change[];
  /** What is left for the user to do. */
  next: string[];
}

const DURING_GOAL = warning("goal-active", "the audit of the active goal will see these changes", {
  hint: "start the goal again, or let git ignore these files",
});

export async function install(options: InstallOptions): Promise<InstallResult> {
  const { cwd, undo = false } = options;
  const name = options.host.toLowerCase();
  const host = hostNamed(options.host);
  const wanted = host.additions(options);
  // A dry run first, so that one broken file leaves all of them untouched.
  const drafts = Array.from(new Map(wanted.map(({ file, format }) => [file, format])), ([file, format]) => {
    const job = { file, format, additions: wanted.filter((it) => it.file === file), undo };
    return { job, draft: revise(job, readTextIfPresent(file, { keepBom: true })) };
  });
  const changes: Change[] = [];
  for (const { job, draft } of drafts) {
    const revision = draft.text === undefined ? draft : await rewrite(job, draft);
    // Only the dry run saw the folders as they were.
    writeReceipt(job.file, { ...revision.receipt, folder: draft.receipt.folder });
    changes.push(...revision.changes);
  }
  changes.push(...(host.ownFiles?.(options) ?? []));
  for (const { job, draft } of drafts.toReversed()) {
    if (draft.text === null) removeEmptyFolders(job.file, draft.receipt.folder ?? cwd);
  }

  const faults = undo ? [] : host.examine(cwd).filter(({ status }) => status !== "ok");
  const diagnostics = faults.map(({ name, detail, fix }) => warning("not-ready", `${name}: ${detail}`, { hint: fix }));
  const steps = [`Restart ${name} for this to take effect.`, ...((!undo && host.nextSteps) || [])];
  const changed = changes.filter(({ action }) => action !== "unchanged");
  if (changed.some(({ file }) => locateGoal(dirname(file)))) diagnostics.push(DURING_GOAL);
  return { ok: true, host: name, changes, next: changed.length > 0 ? steps : [], diagnostics };
}

async function rewrite(job: Job, draft: Revision): Promise<Revision> {
  let revision = draft;
  await updateFile(job.file, (text) => {
    revision = revise(job, text);
    if (revision.text === null) rmSync(realPath(job.file));
    return revision.text ?? undefined;
  });
  return revision;
}
