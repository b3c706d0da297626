/** Reads the paths out of a Codex patch. */

/** Codex trims a header, so an indented one counts, even where it may be a line of context. */
const HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):(.*)$/s;

/** Every file that the patch adds, changes, deletes or moves to. */
export function patchPaths(patch: string): string[] {
  const paths = new Set<string>();
  for (const line of patch.split("\n")) {
    const path = HEADER.exec(line.trim())?.[1]?.trim();
    if (path) paths.add(path);
  }
  return [...paths];
}
