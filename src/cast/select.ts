/** Finds a checkout's pipelines, and those among them that the user named. */

import { join } from "node:path";
import { type Checkout, noteName, notePathsIn, PIPELINES_FOLDER } from "../foundry/checkout.js";
import { slugOf } from "../foundry/links.js";
import { displayPath } from "../io/files.js";
import { type Diagnostic, error, InputError } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { SKILL_PREFIX } from "./layout.js";

/** The Agent Skills rule for a name. */
const SKILL_NAME = /^(?=.{1,64}$)[a-z0-9]+(?:-[a-z0-9]+)*$/;

export interface PipelineNote {
  slug: string;
  /** From the root. */
  path: string;
}

/** With no names, every pipeline. A name is a slug, a skill's name or the path of a note. */
export function selectPipelines(checkout: Checkout, names: readonly string[] = []): PipelineNote[] {
  const all = notePathsIn(checkout, PIPELINES_FOLDER).map((path) => ({ slug: slugOf(noteName(path)), path }));
  const slugs = new Set(all.map(({ slug }) => slug));
  const errors: Diagnostic[] = [];
  const wanted = new Set(
    names.map((name) => {
      const typed = slugOf(noteName(name.replaceAll("\\", "/")));
      const slug = slugs.has(typed) ? typed : typed.replace(SKILL_PREFIX, "");
      if (!slugs.has(slug))
        errors.push(error("unknown-pipeline", `there is no pipeline "${name}"`, { hint: didYouMean(slug, slugs) }));
      return slug;
    }),
  );
  const selected = all.filter(({ slug }) => names.length === 0 || wanted.has(slug));

  const seen = new Map<string, string>();
  for (const { slug, path } of selected) {
    const location = { file: displayPath(join(checkout.root, path)), line: 1, column: 1 };
    const twin = seen.get(slug);
    if (!SKILL_NAME.test(SKILL_PREFIX + slug)) {
      const hint = "rename the note: at most 55 letters and digits from a-z and 0-9, with single dashes between them";
      errors.push(
        error("invalid-skill-name", `"${SKILL_PREFIX}${slug}" is not a valid name for a skill`, { location, hint }),
      );
    } else if (twin) {
      errors.push(
        error("duplicate-pipeline", `${twin} is the pipeline "${slug}" too`, {
          location,
          hint: "remove or rename one of them",
        }),
      );
    }
    seen.set(slug, path);
  }
  if (errors.length > 0) throw new InputError(errors);
  return selected;
}
