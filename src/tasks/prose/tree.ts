/** Reads the paths of a folder tree that is drawn with `├──` and `└──`. */

import type { Repository } from "../repository.js";
import { type Candidate, findCandidates } from "./candidates.js";
import NAMES from "./names.json" with { type: "json" };

const BRANCH = /^([\s│|]{0,200}[├└]─+ ?)([^\s#]{1,200})/;
const ROOT = /^\s*([\w./-]{1,200}\/)\s*$/;

/** Takes each line's index in turn, and gives its leaf, nothing for a folder with branches, or undefined outside a tree. */
export function treeReader(
  lines: readonly { text: string }[],
  repository: Repository,
): (index: number) => Candidate[] | undefined {
  let above: { depth: number; path: string }[] = [];
  return (index) => {
    const text = lines[index]?.text ?? "";
    const [, stem, name = ""] = BRANCH.exec(text) ?? [];
    const nextDepth = BRANCH.exec(lines[index + 1]?.text ?? "")?.[1]?.length ?? 0;
    if (stem === undefined) {
      const root = nextDepth > 0 ? ROOT.exec(text)?.[1] : undefined;
      if (!/^[\s│|]*$/.test(text)) above = root && isFolder(root, repository) ? [{ depth: 0, path: root }] : [];
      return root ? [] : undefined;
    }
    above = above.filter(({ depth }) => depth < stem.length);
    const path = (above.at(-1)?.path ?? "") + name;
    if (nextDepth > stem.length) {
      above.push({ depth: stem.length, path: path.replace(/\/?$/, "/") });
      return [];
    }
    const [leaf] = findCandidates(`\`${path}\``, repository);
    return leaf ? [{ ...leaf, start: stem.length, end: stem.length + name.length }] : [];
  };
}

/** A tree's first line is as often the name of the project. */
function isFolder(root: string, repository: Repository): boolean {
  const path = root.slice(0, -1);
  return path.includes("/") || NAMES.folders.includes(path) || repository.kind(path) === "folder";
}
