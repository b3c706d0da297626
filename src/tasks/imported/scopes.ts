/** Turns the paths that tasks mention into scopes that clash only where two tasks name one file. */

import { buildGraph, type Waiting } from "../../plan/graph.js";
import { findReadClashes, type ScopedStep } from "../../scope/clashes.js";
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
 * A folder says where a task works, and not which files it writes. It stays in the scope while no task
 * beside it writes there. Otherwise the task keeps its files or, having none, runs alone.
 */
export function settleScopes(
  steps: readonly (Waiting & { mentions: Mention[] })[],
  groups: Record<string, string[]>,
  probe: Repository,
): Scoped[] {
  const parse = (mentions: Mention[]): Scope =>
    parseScope(
      mentions.map(({ path }) => path),
      { probe, locate: (index) => mentions[index]?.location },
    );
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

  const graph = buildGraph<ScopedStep>([
    ...scoped.map(({ id, after, scope }) => ({
      id,
      after,
      writeScope: parse(scope),
      readScope: parse(scope.filter(isWide)),
    })),
    ...Object.entries(groups).map(([id, after]) => ({ id, after })),
  ]);
  const crowded = new Set(findReadClashes(graph).map(({ reader }) => reader.step.id));
  return scoped.map((step) => {
    if (!crowded.has(step.id)) return step;
    const files = step.scope.filter((mention) => !isWide(mention));
    return files.length > 0 ? { ...step, scope: files } : { ...step, alone: true };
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
