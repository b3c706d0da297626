/** A bundle's two records. `_provenance.json` has Foundry's closed shape; `_assembly.json` holds the rest. */

import { join } from "node:path";
import * as v from "valibot";
import { moldsOf } from "../foundry/pipeline.js";
import { readText } from "../io/files.js";
import { sha256 } from "../io/hash.js";
import { parseJson } from "../io/json.js";
import { jsonText } from "../io/write.js";
import { collecting } from "../plan/diagnostic.js";
import { ROUTINGS } from "../plan/sequence.js";
import type { Bundle } from "./bundle.js";
import { bundlePaths } from "./layout.js";

const FORMAT_VERSION = 1;
const GENERATOR = "heddle";

const ASSEMBLY = v.object({
  format_version: v.literal(FORMAT_VERSION),
  generator: v.literal(GENERATOR),
  harness_name: v.string(),
  options: v.object({ routing: v.picklist(ROUTINGS), repo: v.string(), profile: v.nullable(v.string()) }),
  route: v.object({
    name: v.string(),
    title: v.string(),
    summary: v.string(),
    source: v.optional(v.string()),
    target: v.optional(v.string()),
    when: v.string(),
    repo: v.string(),
    path: v.string(),
  }),
  inputs: v.record(v.string(), v.string()),
  skill_hash: v.string(),
});

/** The part of a record that no input decides: when it was cast, and the notes that Foundry carries over. */
const PROVENANCE = v.object({
  mold: v.object({ commit: v.nullable(v.pipe(v.string(), v.hexadecimal())) }),
  cast_at: v.pipe(v.string(), v.isoTimestamp()),
  cast_agent: v.optional(v.string()),
  cast_date: v.optional(v.string()),
  cast_revision: v.optional(v.pipe(v.number(), v.integer())),
  cast_history: v.optional(
    v.array(v.object({ rev: v.pipe(v.number(), v.integer()), date: v.string(), note: v.string() })),
  ),
  open_questions: v.optional(v.array(v.string())),
  validation_results: v.optional(v.array(v.record(v.string(), v.unknown()))),
});

export type Assembly = v.InferOutput<typeof ASSEMBLY>;
export type CastHistory = v.InferOutput<typeof PROVENANCE>;

/** Undefined if the record is missing or corrupt. */
export function readAssembly(root: string, name: string): Assembly | undefined {
  return readRecord(ASSEMBLY, join(root, bundlePaths(name).assembly));
}

export function readHistory(root: string, name: string): CastHistory | undefined {
  return readRecord(PROVENANCE, join(root, bundlePaths(name).provenance));
}

function readRecord<Schema extends v.GenericSchema>(schema: Schema, path: string): v.InferOutput<Schema> | undefined {
  const parsed = v.safeParse(
    schema,
    collecting([], () => parseJson(readText(path), path)),
  );
  return parsed.success ? parsed.output : undefined;
}

export function renderAssembly({ pipeline, route, options, tools, inputs, skill }: Bundle): string {
  return jsonText({
    format_version: FORMAT_VERSION,
    generator: GENERATOR,
    source_pipeline: pipeline.slug,
    source_revision: pipeline.revision,
    harness_name: route.name,
    options,
    route,
    required_tools: tools,
    phases: pipeline.phases.map((phase, index) => ({
      phase: index + 1,
      kind: phase.kind,
      loop: phase.loop,
      molds: moldsOf(phase).map(({ name }) => name),
    })),
    inputs,
    skill_hash: sha256(skill),
  });
}

/** `refs` is empty: it lists files copied into the bundle, and its kinds include neither a mold nor a cast. */
export function renderProvenance({ pipeline }: Bundle, assembly: string, history: CastHistory): string {
  const { mold, cast_at, ...carried } = history;
  const { slug, source, revision } = pipeline;
  return jsonText({
    provenance_schema_version: 4,
    cast_target: "loom",
    mold: { name: slug, path: source.path, revision, content_hash: source.hash, commit: mold.commit },
    cast_method: `${GENERATOR}, from the inputs and options in _assembly.json (sha256 ${sha256(assembly)})`,
    cast_at,
    refs: [],
    ...carried,
  });
}
