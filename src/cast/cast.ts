/** `heddle cast`: builds every bundle in memory, finds the drift, and then reports it or mends it. */

import { rmdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findRoot, openCheckout, PIPELINES_FOLDER } from "../foundry/checkout.js";
import { foundryCommit } from "../foundry/commit.js";
import { accessing, displayPath, listFolder } from "../io/files.js";
import { removeLeftovers, writeAtomic } from "../io/write.js";
import { type Diagnostic, error, refuse } from "../plan/diagnostic.js";
import { buildBundles } from "./build.js";
import type { Bundle } from "./bundle.js";
import { findDrift, type Survey } from "./drift.js";
import { bundleFiles, bundlePaths, ROUTER_FILE } from "./layout.js";
import { readHistory, renderAssembly, renderProvenance } from "./records.js";
import type { CastOptions, CastResult, Drift } from "./result.js";

const EXPLANATIONS: Record<Drift["state"], string> = {
  missing: "is missing",
  stale: "is stale",
  edited: "was edited",
  corrupt: "is corrupt",
  orphaned: "is orphaned: no pipeline casts it",
};

export async function castPipelines(options: CastOptions = {}): Promise<CastResult> {
  const root = findRoot(options.cwd ?? ".", options.root);
  const { bundles, warnings } = buildBundles(openCheckout(root), options);
  const survey = findDrift(root, bundles, options.pipelines?.length ? "some" : "all");
  if (bundles.length === 0 && survey.abandoned.length === 0) {
    refuse("no-pipelines", `${displayPath(join(root, PIPELINES_FOLDER))} holds no pipeline note`, {
      hint: "add one as <slug>/index.md",
    });
  }
  const skills = bundles.map(({ route: { name, path }, plan, skill }) => ({
    name,
    path,
    steps: plan.steps.length,
    bytes: Buffer.byteLength(skill),
  }));
  if (options.check) {
    const { drift } = survey;
    const diagnostics = [...drift.map((item) => explain(item, survey)), ...warnings];
    return { ok: drift.length === 0, root, skills, written: [], removed: [], drift, diagnostics };
  }

  const written = await publish(root, bundles, survey);
  const removed = removeAbandoned(root, survey);
  const drift = survey.drift.filter((item) => isForeign(item, survey));
  const left = drift.map((item) => ({ ...explain(item, survey), severity: "warning" as const }));
  return { ok: true, root, skills, written, removed, drift, diagnostics: [...warnings, ...left] };
}

async function publish(root: string, bundles: Bundle[], { drift, router }: Survey): Promise<string[]> {
  const outdated = new Set(drift.map(({ file }) => file));
  const written: string[] = [];
  const write = (file: string, text: string): void => {
    if (!outdated.has(file)) return;
    removeLeftovers(join(root, file));
    writeAtomic(join(root, file), text);
    written.push(file);
  };
  const commit = outdated.size > 0 ? await foundryCommit(root) : undefined;
  const now = { mold: { commit: commit ?? null }, cast_at: new Date().toISOString() };
  for (const bundle of bundles) {
    const paths = bundlePaths(bundle.route.name);
    const assembly = renderAssembly(bundle);
    write(paths.skill, bundle.skill);
    write(paths.assembly, assembly);
    // Last, so that a cast which is cut short shows as drift.
    write(paths.provenance, renderProvenance(bundle, assembly, { ...readHistory(root, bundle.route.name), ...now }));
  }
  write(ROUTER_FILE, router);
  return written;
}

function removeAbandoned(root: string, survey: Survey): string[] {
  const files = survey.drift
    .filter((item) => item.state === "orphaned" && !isForeign(item, survey))
    .map(({ file }) => file);
  for (const file of files) accessing("write", join(root, file), () => rmSync(join(root, file)));
  for (const name of survey.abandoned) {
    const folder = join(root, bundlePaths(name).folder);
    if (listFolder(folder).length === 0) accessing("write", folder, () => rmdirSync(folder));
  }
  return files;
}

/** An orphan that Heddle did not write, and so never removes. */
function isForeign({ file, state }: Drift, { abandoned }: Survey): boolean {
  return state === "orphaned" && !abandoned.some((name) => bundleFiles(name).includes(file));
}

function explain(drift: Drift, survey: Survey): Diagnostic {
  return error(`drift-${drift.state}`, `${drift.file} ${EXPLANATIONS[drift.state]}`, {
    notes: drift.changed.map((input) => ({ message: `${input} changed` })),
    hint: isForeign(drift, survey) ? "Heddle did not write it, so move or remove it yourself" : "run `heddle cast`",
  });
}
