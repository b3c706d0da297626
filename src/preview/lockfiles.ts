/** Warns when one lane may change a manifest while another changes its lockfile. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import type { Graph } from "../plan/graph.js";
import { findReadClashes } from "../scope/clashes.js";
import { compileScope, matchingPattern } from "../scope/match.js";
import { hasWildcard, type Pattern, type Probe, type Scope } from "../scope/parse.js";
import { fold, foldPath } from "../scope/path.js";
import type { Origin } from "../tasks/task.js";
import type { Lane } from "./lane.js";
import LOCKFILES from "./lockfiles.json" with { type: "json" };
import { idsOf, nameLanes, patternNotes } from "./wording.js";

const MANIFESTS = Object.entries(LOCKFILES);
const MANIFEST_NAMES = new Set(Object.keys(LOCKFILES).map(fold));

/** A lane that changes a manifest depends on its lockfile as if it read it. */
export function lockfileWarnings(graph: Graph<Lane>, probe: Probe, origin?: Origin): Diagnostic[] {
  const readsOf = ({ writeScope }: Lane): Scope | undefined => writeScope && lockfilesOf(writeScope, probe);
  return findReadClashes(graph, { probe, readsOf, detailed: graph.order.length }).map(
    ({ reader, writers, witness }) => {
      const others = writers.map(({ step }) => step);
      const notes = patternNotes([reader, ...writers]);
      const message = `lane "${reader.step.id}" may change a manifest while ${nameLanes(others)} may change its lockfile ${witness}`;
      return warning("manifest-and-lockfile", message, {
        location: notes[0]?.location,
        notes,
        hint:
          origin?.orderHint(others.map(({ id }) => [reader.step.id, id])) ??
          "give both files to one lane, or order the lanes with `after`",
        lanes: idsOf([reader.step, ...others]),
        witness,
      });
    },
  );
}

/** The lockfiles of a scope's manifests. Each stands under the pattern that holds the manifest. */
function lockfilesOf(scope: Scope, probe: Probe): Scope | undefined {
  const include = scope.include.flatMap((pattern): Pattern | [] => {
    const globs = pattern.globs.flatMap((glob) => lockfilesUnder(glob, scope, probe));
    return globs.length > 0 ? { ...pattern, globs } : [];
  });
  return include.length > 0 ? { include, exclude: [] } : undefined;
}

function lockfilesUnder(glob: string, scope: Scope, probe: Probe): string[] {
  const fixedFolder = folderOf(glob.replace(/[*?].*/, ""));
  const name = glob.slice(folderOf(glob).length);
  // A wildcard could stand for any manifest, so only those that are there count.
  const isNamed = !hasWildcard(name);
  if (isNamed ? !MANIFEST_NAMES.has(fold(name)) : !probe.kind(fixedFolder.slice(0, -1))) return [];
  const folder = isNamed ? folderOf(glob) : fixedFolder;
  const own = compileScope({ include: [{ text: glob, index: 0, globs: [glob] }], exclude: scope.exclude });
  return MANIFESTS.flatMap(([manifest, lockfiles]) => {
    const path = folder + manifest;
    if (!matchingPattern(own, foldPath(path)) || !(isNamed || probe.kind(path))) return [];
    // A workspace keeps one lockfile, in a folder above its members.
    const above = Array.from(fixedFolder.matchAll(/\//g), ({ index }) => fixedFolder.slice(0, index + 1));
    return [...new Set(["", ...above, folder])].flatMap((place) => lockfiles.map((lockfile) => place + lockfile));
  });
}

/** With its closing slash; empty at the root. */
function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}
