/** Shortens a path from its start, since its end tells the most. */

/** Only whole folders are dropped, so a long file name stays long. */
export function shortPath(path: string, length = 32): string {
  if (path.length <= length) return path;
  const fitting = path.slice(0, -1).indexOf("/", path.length - length + 1);
  const cut = fitting < 0 ? path.lastIndexOf("/", path.length - 2) : fitting;
  return cut > 0 ? `…${path.slice(cut)}` : path;
}
