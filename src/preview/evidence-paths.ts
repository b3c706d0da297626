/** Where a goal's evidence goes. No id or path can lead outside the repository. */

import { join, relative } from "node:path";
import { isInside } from "../io/files.js";
import { realPath } from "../io/paths.js";
import { type Location, refuse } from "../plan/diagnostic.js";
import { shortHash } from "../plan/text.js";
import { hasWildcard } from "../scope/parse.js";
import { fold, resolveParts } from "../scope/path.js";
import { protectionOf } from "../scope/protected.js";
import type { Repository } from "../tasks/repository.js";
import type { PreviewInputs } from "../tasks/task.js";

const GOALS = ".omk/goals/";
const PORTABLE_NAME = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,59}(?<!\.)$/u;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** The default differs from task to task, so that one goal never overwrites another's evidence. */
export function goalIdOf({ goal_id, task_text }: PreviewInputs): string {
  return goal_id ?? `goal-${shortHash(task_text.trim())}`;
}

export function evidenceFolder(goalId: string): string {
  return `${GOALS}${fileName(goalId)}/evidence/`;
}

export function synthesisPath(goalId: string): string {
  return `${GOALS}${fileName(goalId)}/SYNTHESIS.md`;
}

/** Gives each lane's id its file. `api` and `API` get two, which macOS and Windows can tell apart too. */
export function evidenceNamer(goalId: string, { root }: Repository): (laneId: string) => string {
  const folder = evidenceFolder(goalId);
  if (!isInside(realPath(root), realPath(join(root, folder)))) {
    refuse("invalid-evidence-path", `the evidence folder ${folder} leads outside the repository`, {
      hint: "replace the symbolic link on its way with a folder",
    });
  }
  const taken = new Set<string>();
  return (laneId) => {
    const folded = fold(laneId);
    const name = taken.has(folded) ? hashedName(laneId) : fileName(laneId);
    taken.add(folded);
    return `${folder}${name}.md`;
  };
}

/** A grant's own evidence path, normalised. */
export function ownEvidencePath(written: string, repository: Repository, location: Location | undefined): string {
  const fail = (fault: string): never =>
    refuse("invalid-evidence-path", `the evidence path ${JSON.stringify(written)} ${fault}`, {
      location,
      hint: "name a file, from the repository's root, or leave evidence_output_path out",
    });
  const path = resolveParts(written.trim())?.join("/") ?? fail("leads outside the repository");
  if (hasWildcard(path) || /\p{Cc}/u.test(path)) fail("holds a wildcard or a control character");
  const root = realPath(repository.root);
  const target = realPath(join(root, path));
  if (!isInside(root, target)) fail("leads outside the repository");
  if (/[\\/]\s*$/.test(written) || repository.kind(path) === "folder") fail("is a folder");
  if (isReserved(path) || isReserved(relative(root, target))) fail("is a protected file");
  return path;
}

function isReserved(path: string): boolean {
  const folded = fold(path).replaceAll("\\", "/");
  return folded.startsWith(GOALS) ? folded.endsWith("/synthesis.md") : protectionOf(path) !== undefined;
}

function fileName(id: string): string {
  return PORTABLE_NAME.test(id) && !WINDOWS_DEVICE.test(id) ? id : hashedName(id);
}

function hashedName(id: string): string {
  const words = id.match(/[\p{L}\p{N}]{1,16}/gu) ?? [];
  return [...words.slice(0, 3), shortHash(id)].join("-");
}
