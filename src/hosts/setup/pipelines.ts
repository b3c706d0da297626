/** The pipelines that Loom's user can start: those of a configured checkout, then those in Loom's cache. */

import { join } from "node:path";
import { buildBundles } from "../../cast/build.js";
import { bundlePaths, SKILL_PREFIX, SKILLS_FOLDER } from "../../cast/layout.js";
import { selectPipelines } from "../../cast/select.js";
import { findRoot, openCheckout } from "../../foundry/checkout.js";
import { isRecord } from "../../io/document.js";
import { listFolder, readTextIfPresent } from "../../io/files.js";
import { parseFrontmatter } from "../../io/frontmatter.js";
import { collecting, type Diagnostic, refuse } from "../../plan/diagnostic.js";
import { configuredCheckout, skillsRepos } from "./loom-home.js";

export const HOW_TO_GET_PIPELINES =
  "run `git clone https://github.com/galaxyproject/foundry`, then `heddle install loom --root foundry`";

export interface Offer {
  slug: string;
  description: string;
  /** The text of its skill. */
  skill: string;
  /** What `plan add` needs to find it. */
  origin: { pipeline: string; root?: string };
}

/** A broken pipeline is filed in `diagnostics`, and hides none of the others. */
export function offeredPipelines(diagnostics: Diagnostic[]): Offer[] {
  const cached = collecting(diagnostics, () => cachedPipelines(diagnostics)) ?? [];
  const checkedOut = collecting(diagnostics, () => checkedOutPipelines(diagnostics)) ?? [];
  const bySlug = new Map([...cached.toReversed(), ...checkedOut].map((offer) => [offer.slug, offer]));
  return [...bySlug.values()].sort((a, b) => (a.slug < b.slug ? -1 : 1));
}

function checkedOutPipelines(diagnostics: Diagnostic[]): Offer[] {
  const root = configuredCheckout();
  if (root === undefined) return [];
  if (!collecting([], () => findRoot(root, root))) {
    const hint = "run `heddle install loom --root DIR` with its new place";
    refuse("no-foundry-root", `${root} is no longer a Foundry checkout`, { hint });
  }
  const checkout = openCheckout(root);
  return selectPipelines(checkout).flatMap(({ slug }) => {
    const built = collecting(diagnostics, () => buildBundles(checkout, { pipelines: [slug] }));
    return (built?.bundles ?? []).map(({ skill }) => offerOf(slug, skill, { pipeline: slug, root }));
  });
}

function cachedPipelines(diagnostics: Diagnostic[]): Offer[] {
  return skillsRepos()
    .filter(({ enabled }) => enabled)
    .flatMap(({ cacheFolder }) =>
      listFolder(join(cacheFolder, SKILLS_FOLDER)).flatMap(({ name }) => {
        const file = join(cacheFolder, bundlePaths(name).skill);
        const skill = name.startsWith(SKILL_PREFIX) && readTextIfPresent(file);
        if (!skill) return [];
        return collecting(diagnostics, () => offerOf(name.slice(SKILL_PREFIX.length), skill, { pipeline: file })) ?? [];
      }),
    );
}

function offerOf(slug: string, skill: string, origin: Offer["origin"]): Offer {
  const header = parseFrontmatter(skill, origin.pipeline)?.value;
  return { slug, description: isRecord(header) ? String(header.description ?? "") : "", skill, origin };
}
