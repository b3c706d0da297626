/** The project that a plan's paths count from. In a monorepo that is not the repository's root. */

import { dirname, relative, resolve } from "node:path";
import { isInside, statIfPresent, toPosix } from "../../io/files.js";
import { findUp } from "../../io/paths.js";
import type { Mention } from "../prose/mentions.js";
import { openRepository, openTree, type Repository } from "../repository.js";

/** Each tool keeps its settings at the top of its project. */
const MARKERS = [".specify", ".taskmaster"];

export interface Project extends Repository {
  repository: Repository;
}

export function openProject(cwd: string, file: string): Project {
  const repository = openRepository(cwd);
  const isTop = (folder: string): boolean =>
    folder === repository.root || MARKERS.some((marker) => statIfPresent(resolve(folder, marker)));
  const path = resolve(cwd, file);
  const top = isInside(repository.root, path) ? findUp(dirname(path), isTop) : undefined;
  return { ...(top && top !== repository.root ? openTree(top) : repository), repository };
}

/** Makes each path count from the repository's root, unless the plan wrote it so. */
export function fromRepositoryRoot(tasks: Mention[][], { root, repository }: Project): Mention[][] {
  if (root === repository.root) return tasks;
  const prefix = `${toPosix(relative(repository.root, root))}/`;
  return tasks.map((mentions) =>
    mentions.map((mention) =>
      mention.path.startsWith(prefix) ? mention : { ...mention, path: prefix + mention.path },
    ),
  );
}
