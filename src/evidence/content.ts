/** Names a file's content as git would, so that staging or committing the file does not change the name. */

import { type BigIntStats, lstatSync, readlinkSync } from "node:fs";
import { git, type RawPath, rawOf, tryGit } from "./git.js";

/** Git's object id, with `link:` or `commit:` in front where it is no plain file. Null for an absent one. */
export type Content = string | null;

function placeOf(root: string, path: RawPath): Buffer {
  return Buffer.from(`${rawOf(root)}/${path}`, "latin1");
}

export function statsOf(root: string, path: RawPath): BigIntStats | undefined {
  try {
    return lstatSync(placeOf(root, path), { bigint: true, throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** It changes with every write, since no program can set `ctime`. */
export function stampOf({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return `${ino} ${size} ${mtimeNs} ${ctimeNs}`;
}

/** What the working tree holds at each path. A folder holds no content. `options` go to `git hash-object`. */
export async function readContents(
  root: string,
  paths: Iterable<RawPath>,
  ...options: string[]
): Promise<Map<RawPath, Content>> {
  const contents = new Map<RawPath, Content>();
  let files: RawPath[] = [];
  const links: RawPath[] = [];
  for (const path of paths) {
    const stats = statsOf(root, path);
    if (stats?.isFile()) files.push(path);
    else if (stats?.isSymbolicLink()) links.push(path);
    else contents.set(path, null);
  }
  while (files.length > 0) {
    // Git applies the repository's line-ending rules and filters, as it would on a commit.
    const { stdout } = await tryGit(root, ["hash-object", "--stdin-paths", ...options], files.map(quotedLine).join(""));
    const ids = stdout.split("\n").slice(0, -1);
    for (const [index, id] of ids.entries()) contents.set(files[index] as RawPath, id);
    // Git stops at a file that it cannot read, or that another lane has just removed.
    const stuck = files[ids.length];
    if (stuck !== undefined) {
      const stats = statsOf(root, stuck);
      contents.set(stuck, stats ? `unreadable:${stampOf(stats)}` : null);
    }
    files = files.slice(ids.length + 1);
  }
  if (links.length > 0) for (const [path, content] of await readLinks(root, links)) contents.set(path, content);
  return contents;
}

/** Which of these objects hold a CRLF. */
export async function withCrlf(root: string, ids: string[]): Promise<Set<string>> {
  const { stdout } = await tryGit(root, ["cat-file", "--batch"], ids.map((id) => `${id}\n`).join(""));
  const found = new Set<string>();
  const header = /(\w+) blob (\d+)\n/g;
  for (let match = header.exec(stdout); match; match = header.exec(stdout)) {
    const [, id = "", size] = match;
    const end = header.lastIndex + Number(size);
    if (stdout.slice(header.lastIndex, end).includes("\r\n")) found.add(id);
    header.lastIndex = end;
  }
  return found;
}

/** `hash-object` follows links, where git itself stores their targets. */
async function readLinks(root: string, links: RawPath[]): Promise<[RawPath, Content][]> {
  const { createHash } = await import("node:crypto");
  const algorithm = (await git(root, "rev-parse", "--show-object-format")).trim();
  return links.map((path) => {
    try {
      const target = readlinkSync(placeOf(root, path), "buffer");
      return [path, `link:${createHash(algorithm).update(`blob ${target.length}\0`).update(target).digest("hex")}`];
    } catch {
      return [path, null];
    }
  });
}

function quotedLine(path: RawPath): string {
  return `"${path.replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"\n`;
}
