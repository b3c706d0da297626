/** Finds the Agent Skills on disk, and reads their headers. */

import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isRecord } from "../io/document.js";
import { displayPath, listFolder, readHead, statIfPresent } from "../io/files.js";
import { findUp, realPath } from "../io/paths.js";
import { collecting, type Diagnostic, refuse, warning } from "../plan/diagnostic.js";
import type { Skill } from "./suggest.js";

/** Where Claude Code, Codex and Pi look, under a project and under the home folder. */
const USUAL_FOLDERS = [".claude/skills", ".agents/skills", ".codex/skills", ".pi/skills", ".pi/agent/skills"];
const HEADER_BYTES = 32 * 1024;
const DEEPEST = 4;

/** A skill that cannot be read is left out, with a warning in `diagnostics`. The first of a name wins. */
export async function findSkills(cwd: string, folders: readonly string[], diagnostics: Diagnostic[]): Promise<Skill[]> {
  const roots = folders.length > 0 ? folders.map((folder) => requireFolder(resolve(cwd, folder))) : usualFolders(cwd);
  const faults: Diagnostic[] = [];
  const visited = new Set<string>();
  const files = roots.flatMap((root) => skillFiles(root, DEEPEST, visited, faults));
  const skills = new Map<string, Skill>();
  for (const file of files) {
    const { parseFrontmatter } = await import("../io/frontmatter.js");
    const skill = collecting(faults, () => skillOf(parseFrontmatter(headerOf(file), displayPath(file))?.value, file));
    if (skill && !skills.has(skill.name)) skills.set(skill.name, skill);
  }
  for (const { message, location, hint } of faults) {
    diagnostics.push(warning("unreadable-skill", `a skill is left out: ${message}`, { location, hint }));
  }
  return [...skills.values()];
}

function requireFolder(path: string): string {
  if (statIfPresent(path)?.isDirectory()) return path;
  return refuse("no-skills-folder", `${displayPath(path)} is not a folder`, {
    hint: "name a folder that holds skills, each as NAME/SKILL.md",
  });
}

/** Those of each folder from `cwd` up to the repository's root, then the user's. */
function usualFolders(cwd: string): string[] {
  const bases: string[] = [];
  findUp(cwd, (folder) => {
    bases.push(folder);
    return statIfPresent(join(folder, ".git")) !== undefined;
  });
  return [...bases, homedir()].flatMap((base) => USUAL_FOLDERS.map((folder) => join(base, folder)));
}

function skillFiles(folder: string, depth: number, visited: Set<string>, faults: Diagnostic[]): string[] {
  const entries = collecting(faults, () => listFolder(folder)) ?? [];
  // Hosts share skills through symbolic links, which may also form a loop.
  if (entries.length === 0 || visited.has(realPath(folder))) return [];
  visited.add(realPath(folder));
  const own = entries.find(
    (entry) => entry.name.toLowerCase() === "skill.md" && (entry.isFile() || entry.isSymbolicLink()),
  );
  if (own) return [join(folder, own.name)];
  return entries
    .filter((entry) => depth > 0 && !entry.isFile() && !/^(?:\.|node_modules$)/.test(entry.name))
    .flatMap(({ name }) => skillFiles(join(folder, name), depth - 1, visited, faults));
}

/** The cut may fall inside a character, so the decoding is lenient. */
function headerOf(file: string): string {
  return new TextDecoder().decode(readHead(file, HEADER_BYTES));
}

function skillOf(header: unknown, file: string): Skill {
  if (!isRecord(header) || typeof header.description !== "string") {
    refuse("no-description", "its header has no description", {
      location: { file: displayPath(file), line: 1, column: 1 },
      hint: "start the file, saved as UTF-8, with `name:` and `description:` between two `---` lines",
    });
  }
  return {
    name: typeof header.name === "string" ? header.name : basename(dirname(file)),
    description: header.description,
  };
}
