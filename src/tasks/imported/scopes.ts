/** Turns the paths that tasks mention into scopes that clash only where two tasks name one file. */

import { buildGraph, type Waiting } from "../../plan/graph.js";
import { findReadClashes } from "../../scope/clashes.js";
import { hasWildcard, parseScope, type Scope } from "../../scope/parse.js";
import type { Mention } from "../prose/mentions.js";
import type { Repository } from "../repository.js";

interface Scoped {
  id: string;
  scope: Mention[];
  reads: Mention[];
  alone?: boolean;
}

/**
 * A folder says where a task works, and not which files it writes. So a task whose folder others write in
 * does not clash with them: it runs alone. If it shares a named file too, only its files count, so that this shows.
 */
export function settleScopes(
  steps: readonly (Waiting & { mentions: Mention[] })[],
  groups: Record<string, string[]>,
  probe: Repository,
): Scoped[] {
  const parse = (mentions: Mention[]): Scope | undefined => {
    const paths = mentions.map(({ path }) => path);
    return paths.length > 0 ? parseScope(paths, { probe, locate: (index) => mentions[index]?.location }) : undefined;
  };
  const isWide = ({ path }: Mention): boolean => path.endsWith("/") || hasWildcard(path) || isBareFolder(path, probe);
  const scoped = steps.map(({ id, after, mentions }) => {
    const written = firstOfEach(mentions.filter(({ writes }) => writes));
    const paths = new Set(written.map(({ path }) => path));
    const above = new Set([...paths].flatMap(foldersAbove));
    return {
      id,
      after,
      scope: written.filter(({ path }) => !above.has(path) && !above.has(`${path}/`)),
      reads: firstOfEach(mentions.filter((mention) => !paths.has(mention.path) && !isWide(mention))),
    };
  });
  if (!scoped.some(({ scope }) => scope.some(isWide))) return scoped;

  const graph = buildGraph<Scoped & Waiting>([
    ...scoped,
    ...Object.entries(groups).map(([id, after]) => ({ id, after, scope: [], reads: [] })),
  ]);
  /** The steps whose `own` paths meet the `others` of a step beside them. */
  function meeting(own: (step: Scoped) => Mention[], others: (step: Scoped) => Mention[]): Set<string> {
    const found = findReadClashes(graph, {
      readsOf: (step) => parse(own(step)),
      writesOf: (step) => parse(others(step)),
    });
    return new Set(found.map(({ reader }) => reader.step.id));
  }
  const filesOf = ({ scope }: Scoped): Mention[] => scope.filter((mention) => !isWide(mention));
  const crowded = meeting(
    ({ scope }) => scope.filter(isWide),
    ({ scope }) => scope,
  );
  const clashing = meeting((step) => (crowded.has(step.id) ? filesOf(step) : []), filesOf);
  return scoped.map((step) => {
    if (!crowded.has(step.id)) return step;
    return clashing.has(step.id) ? { ...step, scope: filesOf(step) } : { ...step, alone: true };
  });
}

/** As `src/models`, with no closing slash. */
function isBareFolder(path: string, probe: Repository): boolean {
  const kind = probe.kind(path);
  return kind ? kind === "folder" : /\/[a-z][^./]*$/.test(path);
}

function firstOfEach(mentions: Mention[]): Mention[] {
  const seen = new Set<string>();
  return mentions.filter(({ path }) => !seen.has(path) && seen.add(path));
}

function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\/(?=.)/g), ({ index }) => path.slice(0, index + 1));
}
