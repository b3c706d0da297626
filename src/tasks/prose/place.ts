/** Gives a bare or shortened file name its whole path, from its task, the repository or the rest of the plan. */

import type { Repository } from "../repository.js";
import type { Mention } from "./mentions.js";
import NAMES from "./names.json" with { type: "json" };

/** For each ending of a path, the one path that has it, or null if several do. */
type Endings = Map<string, string | null>;

/** Takes and returns the mentions of each task. */
export function placeNames(written: readonly Mention[][], repository: Repository): Mention[][] {
  const tasks = fromRoot(written, repository);
  const paths = new Set(tasks.flatMap(filesOf));
  const inPlan = endingsOf(paths);
  const names = new Set([...paths].map(nameOf));
  let inRepository: Endings | undefined;

  function place({ path, beside = "" }: Mention, inTask: Endings): string {
    const isBare = !path.includes("/");
    // In "src/README.md and README.md" the two are not one.
    const own = isBare && inTask.get(path);
    if (own && own !== beside + path) return own;
    if (path.startsWith("*.") || (NAMES.in_every_folder.includes(path) && !beside)) return `**/${path}`;
    if (path.endsWith("/") || repository.kind(path) || NAMES.root_files.includes(path.toLowerCase())) return path;
    // A path is whole if its first folder is a top folder. Tests often mirror the layout of the code.
    const top = topOf(path);
    if (
      !isBare &&
      (repository.kind(top) || NAMES.top_folders.includes(top) || /^tests?\//.test(inPlan.get(path) ?? ""))
    )
      return path;
    if (isBare && beside && !beside.startsWith("/") && (repository.kind(beside + path) || !inPlan.get(path)))
      return beside + path;
    inRepository ??= endingsOf(repository.files().filter((file) => names.has(nameOf(file))));
    const found = [inPlan.get(path), inRepository.get(path)];
    return found.find(Boolean) ?? (isBare && found.includes(null) ? `**/${path}` : path);
  }

  return tasks.map((mentions) => {
    const inTask = endingsOf(filesOf(mentions));
    return mentions.map((mention) => (mention.exact ? mention : { ...mention, path: place(mention, inTask) }));
  });
}

/** Cuts the author's own folder off absolute paths. */
function fromRoot(tasks: readonly Mention[][], repository: Repository): Mention[][] {
  const root = rootOf(new Set(tasks.flat().map(({ path }) => path)), repository);
  return tasks.map((mentions) =>
    mentions.flatMap((mention) => {
      if (!mention.path.startsWith("/")) return mention;
      const path = root && mention.path.startsWith(root) ? mention.path.slice(root.length) : "";
      return path ? { ...mention, path } : [];
    }),
  );
}

/** The folder that most often leaves a path known otherwise. Failing that, the deepest that all have above a usual folder. */
function rootOf(paths: Set<string>, repository: Repository): string | undefined {
  const votes = new Map<string, number>();
  let shared: string[] | undefined;
  for (const path of [...paths].filter((path) => path.startsWith("/"))) {
    const folders = Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)).slice(1);
    const below = (folder: string): string => path.slice(folder.length);
    const known = folders.find(
      (folder) => folder !== path && (paths.has(below(folder)) || repository.kind(below(folder).replace(/\/$/, ""))),
    );
    if (known) votes.set(known, (votes.get(known) ?? 0) + 1);
    const usual = folders.findIndex(
      (folder, at) => at > 0 && NAMES.folders.includes(topOf(below(folder)).toLowerCase()),
    );
    const common = (shared ?? folders).filter((folder, at) => folder === folders[at] && (usual < 0 || at <= usual));
    // A path elsewhere on the machine has no say.
    if (!shared || common.length >= Math.min(shared.length, 3)) shared = common;
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0] ?? shared?.at(-1);
}

function filesOf(mentions: readonly Mention[]): string[] {
  return mentions.map(({ path }) => path).filter((path) => !path.endsWith("/") && !path.includes("*"));
}

function endingsOf(paths: Iterable<string>): Endings {
  const endings: Endings = new Map();
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) {
      const ending = path.slice(index + 1);
      const other = endings.get(ending);
      if (other === undefined || (other !== null && path.endsWith(`/${other}`))) endings.set(ending, path);
      else if (other !== path && !other?.endsWith(`/${path}`)) endings.set(ending, null);
    }
  }
  return endings;
}

function topOf(path: string): string {
  return path.split("/", 1)[0] ?? "";
}

function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
