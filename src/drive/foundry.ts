/** What a plan needs of a Foundry checkout. It is loaded only when one is given, since it brings the caster. */

import { resolve } from "node:path";
import { buildBundles } from "../cast/build.js";
import type { Bundle } from "../cast/bundle.js";
import { findRoot, openCheckout } from "../foundry/checkout.js";
import { foundryCommit } from "../foundry/commit.js";
import type { Binding } from "../loom/binding.js";
import type { Skill } from "./skill.js";

interface Place {
  cwd?: string;
  root?: string;
}

export async function buildSkill(pipeline: string, place: Place): Promise<Skill> {
  const root = findRoot(resolve(place.cwd ?? "."), place.root);
  const { skill, warnings } = build(root, pipeline);
  return { name: pipeline, text: skill, commit: await foundryCommit(root), warnings };
}

/** The pipeline, if its note has changed, and the molds whose casts have. */
export function changedCasts(bound: Binding, place: Place): string[] {
  const { binding } = build(findRoot(resolve(place.cwd ?? "."), place.root), bound.pipeline);
  const molds = Object.keys(bound.casts).filter((mold) => bound.casts[mold] !== binding.casts[mold]);
  return binding.noteHash === bound.noteHash ? molds : [bound.pipeline, ...molds];
}

function build(root: string, pipeline: string): Bundle {
  const { bundles, warnings } = buildBundles(openCheckout(root), { pipelines: [pipeline] });
  // One name selects one pipeline, or is refused.
  return { ...(bundles[0] as Bundle), warnings };
}
