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
 * A folder says where a task works, and not which files it writes. So a task whose folder others write in
 * does not clash with them: it runs alone. If it shares a named file too, only its files count, so that this shows.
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

  const isFile = (mention: Mention): boolean => !isWide(mention);
  /** The steps that name a path of the first kind where a step beside them names one of the second. */
  function meeting(own: (step: Scoped) => Mention[], others: (step: Scoped) => Mention[]): Set<string> {
    const graph = buildGraph<ScopedStep>([
      ...scoped.map((step) => ({ ...step, readScope: parse(own(step)), writeScope: parse(others(step)) })),
      ...Object.entries(groups).map(([id, after]) => ({ id, after })),
    ]);
    return new Set(findReadClashes(graph).map(({ reader }) => reader.step.id));
  }
  const filesOf = ({ scope }: Scoped): Mention[] => scope.filter(isFile);
  const crowded = meeting(
    ({ scope }) => scope.filter(isWide),
    ({ scope }) => scope,
  );
  const namesBoth = (step: Scoped): boolean => crowded.has(step.id) && step.scope.some(isFile);
  const clashing = scoped.some(namesBoth)
    ? meeting((step) => (namesBoth(step) ? filesOf(step) : []), filesOf)
    : undefined;
  return scoped.map((step) => {
    if (!crowded.has(step.id)) return step;
    return clashing?.has(step.id) ? { ...step, scope: filesOf(step) } : { ...step, alone: true };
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
