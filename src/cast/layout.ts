/** Where a cast's files lie, from the root of the checkout. */

/** There is no `_target.yml` here: with one, Foundry's own caster would try to cast every mold for Loom. */
export const SKILLS_FOLDER = "casts/loom/skills";
export const ROUTER_FILE = "casts/loom/ROUTER.md";
export const SKILL_PREFIX = "pipeline-";

export interface BundlePaths {
  folder: string;
  skill: string;
  assembly: string;
  provenance: string;
}

export function bundlePaths(name: string): BundlePaths {
  const folder = `${SKILLS_FOLDER}/${name}`;
  return {
    folder,
    skill: `${folder}/SKILL.md`,
    assembly: `${folder}/_assembly.json`,
    provenance: `${folder}/_provenance.json`,
  };
}

export function bundleFiles(name: string): string[] {
  const { skill, assembly, provenance } = bundlePaths(name);
  return [skill, assembly, provenance];
}
