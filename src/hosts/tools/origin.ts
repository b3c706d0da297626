/** Finds the pipeline that a model or a person named, without letting a path lead out of the workspace. */

import { resolve } from "node:path";
import { SKILL_PREFIX } from "../../cast/layout.js";
import { confine } from "../../drive/open.js";
import { statIfPresent } from "../../io/files.js";
import { type Diagnostic, error, InputError } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";
import { HOW_TO_GET_PIPELINES, type Offer, offeredPipelines } from "../setup/pipelines.js";

/** `name` is a pipeline, its skill, the path that the skill was fetched by, or a SKILL.md in the workspace. */
export function originOf(name: string, workspace: string): Offer["origin"] {
  const file = resolve(workspace, name);
  if (/\.md$/i.test(name) && statIfPresent(file)) return { pipeline: confine(file, workspace) };

  const faults: Diagnostic[] = [];
  const offers = new Map(offeredPipelines(faults).map(({ slug, origin }) => [slug, origin]));
  const typed =
    name
      .trim()
      .toLowerCase()
      .replace(/\/skill\.md$/, "")
      .split("/")
      .at(-1) ?? "";
  const origin = offers.get(typed) ?? offers.get(typed.replace(SKILL_PREFIX, ""));
  if (origin) return origin;
  const hint = didYouMean(typed, offers.keys()) ?? `none is installed: ${HOW_TO_GET_PIPELINES}`;
  throw new InputError([error("unknown-pipeline", `there is no pipeline "${name}"`, { hint }), ...faults]);
}
