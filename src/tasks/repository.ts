/** The repository that scopes speak of. It is only looked at: a preview starts no program, not even git. */

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { listFolder, statIfPresent } from "../io/files.js";
import { findUp } from "../io/paths.js";
import { collecting } from "../plan/diagnostic.js";
import type { Probe } from "../scope/parse.js";

export interface Repository extends Probe {
  root: string;
}

/** Files only lend their names to witnesses, so the search for them may stop early and skip what tools made. */
const MOST_ENTRIES = 50_000;
const SKIPPED_FOLDERS = new Set([".git", "node_modules", ".venv", "__pycache__"]);

export function openRepository(cwd: string): Repository {
  return openTree(findUp(cwd, (folder) => existsSync(join(folder, ".git"))) ?? resolve(cwd));
}

export function openTree(root: string): Repository {
  let files: string[] | undefined;
  const kinds = new Map<string, ReturnType<Probe["kind"]>>([["", "folder"]]);

  /** Most planned paths do not exist yet, and a missing folder answers for all that lie below it. */
  function kind(path: string): ReturnType<Probe["kind"]> {
    if (kinds.has(path)) return kinds.get(path);
    if (kind(path.slice(0, Math.max(path.lastIndexOf("/"), 0))) !== "folder") return undefined;
    const stats = collecting([], () => statIfPresent(join(root, path)));
    kinds.set(path, stats && (stats.isDirectory() ? "folder" : "file"));
    return kinds.get(path);
  }

  return {
    root,
    kind,
    files() {
      files ??= listFiles(root);
      return files;
    },
  };
}

/** The shallowest first. A folder that cannot be read has none. */
function listFiles(root: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_ENTRIES) break;
    for (const entry of collecting([], () => listFolder(join(root, folder))) ?? []) {
      if (!entry.isDirectory()) files.push(folder + entry.name);
      else if (!SKIPPED_FOLDERS.has(entry.name)) folders.push(`${folder}${entry.name}/`);
    }
  }
  return files;
}
