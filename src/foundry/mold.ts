/** Reads a mold: what its note declares, and what its cast says about validation and tools. */

import { posix } from "node:path";
import * as v from "valibot";
import { parseJsonDocument } from "../io/json-document.js";
import { validate } from "../io/schema.js";
import { type Checkout, type Note, sourceIfPresent } from "./checkout.js";
import { linkTarget } from "./links.js";
import type { Source } from "./source.js";
import { referencedTool, TOOL, type ToolEntry } from "./tools.js";

export interface Output {
  id: string;
  kind: string;
  file: string;
}

export interface Input {
  id: string;
  /** Inputs that share a role are alternatives. */
  role?: string;
}

export interface Mold {
  name: string;
  summary: string;
  loopEndState?: string;
  inputs: Input[];
  outputs: Output[];
  /** What a step fetches: the cast, or the note if there is none. */
  skill: Source;
  isCast: boolean;
  /** The bullets of the cast's Validation section. */
  hints: string[];
  /** From `_verify.json`, with `{artifact_path}` still in them. */
  validators: { artifact: string; file?: string; argv: string[] }[];
  declaredTools: ToolEntry[];
  referencedTools: string[];
  sources: Source[];
}

/** Loom would take `{#` for an anchor, and a plan's files stay in its run folder. */
export const ARTIFACT_FILE = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (file) => file !== "" && !/\p{Cc}|[\u2028\u2029]|\{#|^[/\\]|^[A-Z]:|(?:^|[/\\])\.\.(?:[/\\]|$)/iu.test(file),
    "must be a path inside the run folder, on one line and without `{#`",
  ),
);

const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullish(v.array(item), []);

/** Open, since a mold has many keys that casting for Loom does not use. */
const HEADER = v.object({
  summary: v.nullish(v.string(), ""),
  loop_endstate: v.nullish(v.string()),
  input_artifacts: listOf(v.object({ id: v.string(), role: v.nullish(v.string()) })),
  output_artifacts: listOf(
    v.object({ id: v.string(), kind: v.nullish(v.string(), ""), default_filename: v.nullish(ARTIFACT_FILE) }),
  ),
  references: listOf(v.object({ kind: v.optional(v.unknown()), ref: v.optional(v.unknown()) })),
});

const VERIFY = v.object({
  entries: listOf(
    v.object({
      artifact_id: v.string(),
      direction: v.string(),
      default_filename: v.nullish(ARTIFACT_FILE),
      validator_bin: v.string(),
      args: listOf(v.string()),
    }),
  ),
});

export function readMold(checkout: Checkout, note: Note): Mold {
  const header = validate(HEADER, note.header);
  const cast = findCast(checkout, note.name);
  const sidecar = (name: string): Source | undefined =>
    cast && sourceIfPresent(checkout.root, `${posix.dirname(cast.path)}/${name}`);
  const verify = sidecar("_verify.json");
  const required = sidecar("_required_tools.json");
  const entries = verify ? validate(VERIFY, parseJsonDocument(verify.text, verify.file)).entries : [];
  // A cast's list of tools is made from these references, so they matter only where it is missing.
  const referenced = (required ? [] : header.references)
    .filter(({ kind }) => kind === "cli-tool" || kind === "cli-command")
    .flatMap(({ ref }) => referencedTool(checkout, linkTarget(String(ref)) ?? ""));
  return {
    name: note.name,
    summary: header.summary,
    loopEndState: header.loop_endstate?.trim() || undefined,
    inputs: header.input_artifacts.map(({ id, role }) => ({ id, role: role ?? undefined })),
    outputs: header.output_artifacts.flatMap(({ id, kind, default_filename: file }) =>
      file ? [{ id, kind: kind.toLowerCase(), file }] : [],
    ),
    skill: cast ?? note.source,
    isCast: cast !== undefined,
    hints: cast ? validationHints(cast.text) : [],
    validators: entries
      .filter(({ direction }) => direction === "output")
      .map((entry) => ({
        artifact: entry.artifact_id,
        file: entry.default_filename ?? undefined,
        argv: [entry.validator_bin, ...entry.args],
      })),
    declaredTools: required ? validate(v.array(TOOL), parseJsonDocument(required.text, required.file)) : [],
    referencedTools: referenced.map(({ name }) => name),
    sources: [note.source, cast, verify, required, ...referenced.map(({ source }) => source)].filter(
      (source) => source !== undefined,
    ),
  };
}

function findCast({ root, castPaths }: Checkout, name: string): Source | undefined {
  for (const path of castPaths) {
    const cast = sourceIfPresent(root, path.split("{mold}").join(name));
    if (cast) return cast;
  }
  return undefined;
}

/** The caster writes this section itself, as one bullet for each hint. A later one is the mold's own prose. */
function validationHints(cast: string): string[] {
  const section = cast.split(/^## +/m).find((part) => /^Validation *\n/i.test(part)) ?? "";
  return [...section.matchAll(/^[-*] +(.*(?:\n +\S.*)*)/gm)]
    .map(([, hint = ""]) => hint.trim())
    .filter((hint) => !/^none\b(?: declared)?\.?$/i.test(hint));
}
