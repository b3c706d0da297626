/** Where the lanes' agent definitions lie. They go when their goal does. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { listFolder, readBytes } from "../io/files.js";
import { removeEmptyFolders } from "../io/write.js";

export const AGENTS_FOLDER = ".claude/agents/heddle";
/** Tells Heddle's files from one that a user put beside them. */
export const AGENT_MARK = "# Written by `heddle start --agents`, and removed when the goal ends.";

export function removeAgentFiles(root: string): void {
  const folder = join(root, AGENTS_FOLDER);
  const files = listFolder(folder).flatMap((entry) => (entry.isFile() ? join(folder, entry.name) : []));
  const ours = files.filter((file) => readBytes(file).includes(AGENT_MARK));
  for (const file of ours) rmSync(file);
  if (ours[0]) removeEmptyFolders(ours[0], root);
}
