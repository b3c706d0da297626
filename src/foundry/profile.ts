/** The profile: what Foundry says only in prose, as data. A user's file lies over the built-in one, key by key. */

import { relative } from "node:path";
import * as v from "valibot";
import { isRecord } from "../io/document.js";
import { toPosix } from "../io/files.js";
import { packagePath } from "../io/paths.js";
import { closedObject, keyword, validate } from "../io/schema.js";
import { parseYaml } from "../io/yaml.js";
import { ARTIFACT_FILE } from "./mold.js";
import { readSource, type Source } from "./source.js";

/** The name under which records list the built-in profile, wherever Heddle is installed. */
const BUILT_IN = "heddle:data/foundry-profile.yaml";

const LINE = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^.+$/, "must be one line"),
  v.excludes("{#", "must not hold `{#`, which Loom takes for an anchor"),
);
const TEXT = v.nullish(LINE);
const LINES = v.nullish(v.array(LINE));

const ARTIFACT = closedObject({
  file: v.nullish(ARTIFACT_FILE),
  validate: TEXT,
  may_be: v.nullish(keyword(["absent", "empty"])),
});

const MOLD = closedObject({
  instruction: TEXT,
  verify: LINES,
  oracle: TEXT,
  last_round_outputs: LINES,
  at_end: LINES,
  mended_by: TEXT,
  after_failure_of: TEXT,
  approval: TEXT,
  tools: LINES,
});

const PROFILE = closedObject({
  artifacts: v.nullish(v.record(v.string(), ARTIFACT), {}),
  molds: v.nullish(v.record(v.string(), MOLD), {}),
  sources: v.nullish(v.record(v.string(), LINE), {}),
  targets: v.nullish(v.record(v.string(), LINE), {}),
  pipelines: v.nullish(v.record(v.string(), closedObject({ when: TEXT, source: TEXT })), {}),
});

export type MoldRules = v.InferOutput<typeof MOLD>;
type Tables = v.InferOutput<typeof PROFILE>;

export interface Profile extends Tables {
  files: Source[];
}

/** `overlay` is a path from the root. */
export function readProfile(root: string, overlay?: string): Profile {
  const builtIn = { ...readSource(packagePath(), "data/foundry-profile.yaml"), path: BUILT_IN };
  const files = overlay === undefined ? [builtIn] : [builtIn, readSource(root, overlay)];
  const layers = files.map(({ text, file }) => validate(v.nullish(PROFILE, {}), parseYaml(text, file)));
  return { ...(layers.reduce<unknown>(overlaid, {}) as Tables), files };
}

export function profilePath(root: string, file: string): string {
  return toPosix(relative(root, file));
}

/** Tables have no prototype, since their keys are users' names and a mold may be called `constructor`. */
function overlaid(under: unknown, over: unknown): unknown {
  if (!isRecord(over)) return over;
  const merged: Record<string, unknown> = Object.assign(Object.create(null), isRecord(under) ? under : {});
  for (const [key, value] of Object.entries(over)) merged[key] = overlaid(merged[key], value);
  return merged;
}
