/** Compares what a cast would write with what is there. `--check` reports this list, and casting mends it. */

import { join } from "node:path";
import { readSource, type Source } from "../foundry/source.js";
import { listFolder, statIfPresent } from "../io/files.js";
import { sha256 } from "../io/hash.js";
import { BOM } from "../loom/scan.js";
import { renderRouter } from "../loom/skill.js";
import { collecting } from "../plan/diagnostic.js";
import type { Bundle } from "./bundle.js";
import { bundleFiles, bundlePaths, ROUTER_FILE, SKILL_PREFIX, SKILLS_FOLDER } from "./layout.js";
import { type Assembly, readAssembly, readHistory, renderAssembly, renderProvenance } from "./records.js";
import type { Drift } from "./result.js";

export interface Survey {
  drift: Drift[];
  router: string;
  /** The bundles that Heddle wrote for pipelines which are gone. */
  abandoned: string[];
}

/** Where `bundles` are only some of the checkout's, the others stay as they are, in the router too. */
export function findDrift(root: string, bundles: readonly Bundle[], extent: "all" | "some"): Survey {
  const names = new Set(bundles.map(({ route }) => route.name));
  const others = listFolder(join(root, SKILLS_FOLDER))
    .filter(({ name }) => name.startsWith(SKILL_PREFIX) && !names.has(name))
    .map(({ name }) => ({ name, assembly: readAssembly(root, name) }));
  // A copy under another name is the user's.
  const ours = others.flatMap(({ name, assembly }) => (assembly?.harness_name === name ? [assembly] : []));
  const drift = [
    ...bundles.flatMap((bundle) => bundleDrift(root, bundle)),
    ...[...names].flatMap((name) => orphansIn(root, name, bundleFiles(name))),
    ...(extent === "all" ? others.flatMap(({ name }) => orphansIn(root, name, [])) : []),
  ];

  const router = renderRouter([...bundles, ...(extent === "some" ? ours : [])].map(({ route }) => route));
  const changed = [...new Set(drift.flatMap((item) => item.changed))];
  const isStale = drift.some(({ state }) => state !== "edited" && state !== "corrupt");
  drift.push(...compare(root, ROUTER_FILE, router, changed, () => (isStale ? "stale" : "edited")));
  return { drift, router, abandoned: extent === "all" ? ours.map(({ harness_name }) => harness_name) : [] };
}

function bundleDrift(root: string, bundle: Bundle): Drift[] {
  const recorded = readAssembly(root, bundle.route.name);
  const history = readHistory(root, bundle.route.name);
  const paths = bundlePaths(bundle.route.name);
  const changed = recorded ? changedInputs(recorded, bundle) : [];
  const assembly = renderAssembly(bundle);
  // With the same inputs, another skill means that a different Heddle wrote this one.
  const isStale = changed.length > 0 || (recorded !== undefined && recorded.skill_hash !== sha256(bundle.skill));
  const recordState = isStale ? "stale" : "edited";
  const isAsCast = (found: Source): boolean => !recorded || found.hash === recorded.skill_hash;
  return [
    ...compare(root, paths.skill, bundle.skill, changed, (found) => (isAsCast(found) ? "stale" : "edited")),
    ...compare(root, paths.assembly, assembly, changed, () => (recorded ? recordState : "corrupt")),
    ...compare(root, paths.provenance, history && renderProvenance(bundle, assembly, history), changed, () =>
      history ? recordState : "corrupt",
    ),
  ];
}

/** The files in a bundle's folder that are not `expected`. Hidden files belong to editors and systems. */
function orphansIn(root: string, name: string, expected: readonly string[]): Drift[] {
  const { folder } = bundlePaths(name);
  return listFolder(join(root, folder))
    .filter((entry) => !entry.name.startsWith("."))
    .map((entry): Drift => ({ file: `${folder}/${entry.name}`, state: "orphaned", changed: [] }))
    .filter(({ file }) => !expected.includes(file));
}

function compare(
  root: string,
  file: string,
  wanted: string | undefined,
  changed: string[],
  why: (found: Source) => Drift["state"],
): Drift[] {
  if (!statIfPresent(join(root, file))) return [{ file, state: "missing", changed: [] }];
  const found = collecting([], () => readSource(root, file, { keepBom: true }));
  if (!found) return [{ file, state: "corrupt", changed: [] }];
  // Loom finds no header behind a BOM.
  if (found.text.startsWith(BOM)) return [{ file, state: "edited", changed }];
  return found.text === wanted ? [] : [{ file, state: why(found), changed }];
}

function changedInputs(recorded: Assembly, { inputs, options }: Bundle): string[] {
  const files = new Set([...Object.keys(recorded.inputs), ...Object.keys(inputs)]);
  const names = Object.keys(options) as (keyof Bundle["options"])[];
  return [
    ...[...files].filter((file) => recorded.inputs[file] !== inputs[file]),
    ...names.filter((name) => recorded.options[name] !== options[name]).map((name) => `the option --${name}`),
  ];
}
