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
  const tops = new Map<string, number>();
  for (const path of paths) tops.set(topOf(path), (tops.get(topOf(path)) ?? 0) + 1);
  const names = new Set([...paths].map(nameOf));
  let inRepository: Endings | undefined;

  function place({ path, beside }: Mention, inTask: Endings): string {
    const isBare = !path.includes("/");
    const own = isBare && inTask.get(path);
    if (own) return own;
    if (path.startsWith("*.")) return `**/${path}`;
    if (path.endsWith("/") || repository.kind(path) || NAMES.root_files.includes(path.toLowerCase())) return path;
    // A path is whole if its first folder is a top folder of the repository, or of other paths of the plan.
    if (
      !isBare &&
      (repository.kind(topOf(path)) || (tops.get(topOf(path)) ?? 0) > 1 || NAMES.top_folders.includes(topOf(path)))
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

/** Cuts the author's own folder off absolute paths. It is the one that most often leaves a path known otherwise. */
function fromRoot(tasks: readonly Mention[][], repository: Repository): Mention[][] {
  const paths = new Set(tasks.flat().map(({ path }) => path));
  const votes = new Map<string, number>();
  for (const path of [...paths].filter((path) => path.startsWith("/"))) {
    const cuts = Array.from(path.matchAll(/\/(?=.)/g), ({ index }) => index + 1).slice(1);
    const cut =
      cuts.find((at) => paths.has(path.slice(at)) || repository.kind(path.slice(at).replace(/\/$/, ""))) ??
      cuts.slice(1).find((at) => NAMES.folders.includes(topOf(path.slice(at)).toLowerCase()));
    if (cut) votes.set(path.slice(0, cut), (votes.get(path.slice(0, cut)) ?? 0) + 1);
  }
  const [root] = [...votes].sort(([, a], [, b]) => b - a)[0] ?? [];
  return tasks.map((mentions) =>
    mentions.flatMap((mention) => {
      if (!mention.path.startsWith("/")) return mention;
      const path = root && mention.path.startsWith(root) ? mention.path.slice(root.length) : "";
      return path ? { ...mention, path } : [];
    }),
  );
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
