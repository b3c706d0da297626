/** Holds the paths that a model names to the workspace. */

import { resolve } from "node:path";
import { isAllowed } from "../../drive/open.js";
import { statIfPresent } from "../../io/files.js";
import { refuse } from "../../plan/diagnostic.js";

/** The absolute path. Links are followed to judge it. */
export function pathIn(workspace: string, name: string): string {
  const path = resolve(workspace, name);
  if (isAllowed(path, workspace)) return path;
  return refuse("outside-workspace", `${name} leads outside the workspace`, { hint: `name a path in ${workspace}` });
}

export function folderIn(workspace: string, name = "."): string {
  const path = pathIn(workspace, name);
  if (statIfPresent(path)?.isDirectory()) return path;
  return refuse("cannot-read", `${name} is no folder`, { hint: "check the path" });
}
