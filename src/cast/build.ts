/** Builds the bundles that a call names, each with its own options. With an error in any, none is returned. */

import { join, resolve } from "node:path";
import type { Checkout } from "../foundry/checkout.js";
import { type Profile, profilePath, readProfile } from "../foundry/profile.js";
import { statIfPresent } from "../io/files.js";
import {
  collecting,
  type Diagnostic,
  hasErrors,
  InputError,
  refuse,
  warning,
  withoutRepeats,
} from "../plan/diagnostic.js";
import { ROUTINGS } from "../plan/sequence.js";
import { type Bundle, type BundleOptions, buildBundle, DEFAULT_OPTIONS } from "./bundle.js";
import { SKILL_PREFIX } from "./layout.js";
import { readAssembly } from "./records.js";
import type { CastOptions } from "./result.js";
import { selectPipelines } from "./select.js";

export function buildBundles(checkout: Checkout, call: CastOptions): { bundles: Bundle[]; warnings: Diagnostic[] } {
  if (call.routing !== undefined && !ROUTINGS.includes(call.routing)) {
    refuse("bad-option", `the routing cannot be "${call.routing}"`, { hint: `use one of: ${ROUTINGS.join(", ")}` });
  }
  if (call.repo !== undefined && !/^\w[\w.-]*$/.test(call.repo)) {
    refuse("bad-option", `"${call.repo}" cannot name a skills repo`, { hint: "use letters, digits, dots and dashes" });
  }
  const reported: Diagnostic[] = [];
  const profiles = new Map<string | null, Profile>();
  const bundles = selectPipelines(checkout, call.pipelines).flatMap(({ slug, path }) => {
    const options = optionsFor(checkout.root, slug, call, reported);
    const profile = profiles.get(options.profile) ?? readProfile(checkout.root, options.profile ?? undefined);
    profiles.set(options.profile, profile);
    return collecting(reported, () => buildBundle(checkout, path, profile, options)) ?? [];
  });
  // A broken mold is found once for each phase that names it.
  const diagnostics = withoutRepeats([...reported, ...bundles.flatMap((bundle) => bundle.warnings)]);
  if (hasErrors(diagnostics)) throw new InputError(diagnostics);
  return { bundles, warnings: diagnostics };
}

/** What the call leaves out stays as it was last cast, so that neither a check nor a recast needs a flag repeated. */
function optionsFor(root: string, slug: string, call: CastOptions, warnings: Diagnostic[]): BundleOptions {
  const last = readAssembly(root, SKILL_PREFIX + slug)?.options ?? DEFAULT_OPTIONS;
  const options = { routing: call.routing ?? last.routing, repo: call.repo ?? last.repo, profile: last.profile };
  if (call.profile !== undefined)
    return { ...options, profile: profilePath(root, resolve(call.cwd ?? ".", call.profile)) };
  if (last.profile === null || statIfPresent(join(root, last.profile))) return options;
  warnings.push(
    warning("profile-gone", `the profile ${last.profile} is gone, so the built-in one applies`, {
      hint: "give its new place with --profile",
    }),
  );
  return { ...options, profile: null };
}
