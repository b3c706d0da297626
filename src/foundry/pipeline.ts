/** Reads a pipeline note and the molds that its phases name. One run reports every fault. */

import * as v from "valibot";
import { type Document, isRecord, type KeyPath } from "../io/document.js";
import { parseFrontmatter } from "../io/frontmatter.js";
import { closedObject, validate } from "../io/schema.js";
import {
  collecting,
  type Diagnostic,
  error,
  hasErrors,
  InputError,
  type Location,
  refuse,
  warning,
} from "../plan/diagnostic.js";
import { requireStepLimit } from "../plan/limits.js";
import { didYouMean, nearest } from "../plan/nearest.js";
import { type Checkout, type Note, noteName, notePathsIn, resolveLink } from "./checkout.js";
import { linkTarget, slugOf } from "./links.js";
import { type Mold, readMold } from "./mold.js";
import { readSource, type Source } from "./source.js";

export type Arm = { kind: "mold"; mold: Mold } | { kind: "user" } | { kind: "prose"; text: string };

export type Phase = { loop: boolean; location: Location } & (
  | { kind: "mold"; mold: Mold }
  | { kind: "branch"; name: string; arms: Arm[] }
  | { kind: "gate"; text: string }
);

export interface Pipeline {
  slug: string;
  title: string;
  summary: string;
  revision?: number;
  tags: string[];
  harnessNotes: string[];
  phases: Phase[];
  source: Source;
  warnings: Diagnostic[];
}

const TEXT = v.pipe(v.string(), v.trim(), v.nonEmpty("must not be empty"));
const UNUSED = v.optional(v.unknown());
const LOOP = v.optional(v.boolean(), false);

/** Unquoted, `[[name]]` is a list in a list to YAML, and can mean nothing but the link. */
const LINK = v.pipe(
  v.unknown(),
  v.transform((value) =>
    Array.isArray(value) && Array.isArray(value[0]) && value.flat().length === 1 ? `[[${value}]]` : value,
  ),
  TEXT,
);
const ARMS = v.nullish(v.array(v.lazy((item) => (isRecord(item) ? closedObject({ fallthrough: LINK }) : LINK))), []);

const HEADER = closedObject({
  type: v.optional(v.pipe(v.string(), v.toLowerCase(), v.literal("pipeline"))),
  title: v.nullish(v.pipe(v.string(), v.trim()), ""),
  summary: v.nullish(v.pipe(v.string(), v.trim()), ""),
  tags: v.nullish(v.array(v.string()), []),
  revision: v.nullish(v.pipe(v.number(), v.integer("must be a whole number"))),
  harness_notes: v.nullish(v.array(v.string()), []),
  phases: v.pipe(v.array(v.unknown()), v.nonEmpty("must list at least one phase")),
  status: UNUSED,
  created: UNUSED,
  revised: UNUSED,
  ai_generated: UNUSED,
});

const PHASES = {
  mold: closedObject({ mold: LINK, loop: LOOP }),
  branch: closedObject({ branch: TEXT, loop: LOOP, branches: ARMS, chain: ARMS }),
  gate: closedObject({ gate: TEXT }),
};

interface Reading {
  checkout: Checkout;
  header: Document;
  diagnostics: Diagnostic[];
}

/** Many pipelines share a mold. */
const MOLDS = new WeakMap<Note, Mold>();

export function readPipeline(checkout: Checkout, path: string): Pipeline {
  const source = readSource(checkout.root, path);
  const header =
    parseFrontmatter(source.text, source.file) ??
    refuse("no-header", "the pipeline note has no YAML header", {
      location: { file: source.file, line: 1, column: 1 },
      hint: "start the file with `---`, its keys, and a closing `---`",
    });
  const diagnostics: Diagnostic[] = [];
  const keys = collecting(diagnostics, () => validate(HEADER, header));
  const listed: unknown[] = isRecord(header.value) && Array.isArray(header.value.phases) ? header.value.phases : [];
  requireStepLimit(listed.length, header.locate(["phases"]));
  const reading = { checkout, header, diagnostics };
  const phases = listed.flatMap(
    (phase, index) => collecting(diagnostics, () => readPhase(reading, phase, ["phases", index])) ?? [],
  );
  if (!keys || hasErrors(diagnostics)) throw new InputError(diagnostics);

  const slug = slugOf(noteName(path));
  const { title, summary, tags, revision, harness_notes: harnessNotes } = keys;
  return {
    slug,
    title: title || slug,
    summary,
    revision: revision ?? undefined,
    tags,
    harnessNotes,
    phases,
    source,
    warnings: diagnostics,
  };
}

export function moldsOf(phase: Phase): Mold[] {
  if (phase.kind === "gate") return [];
  return phase.kind === "mold" ? [phase.mold] : phase.arms.flatMap((arm) => (arm.kind === "mold" ? [arm.mold] : []));
}

function readPhase(reading: Reading, phase: unknown, path: KeyPath): Phase {
  const { header, diagnostics } = reading;
  const location = header.locate(path);
  if (isRecord(phase) && "mold" in phase) {
    const { mold, loop } = validate(PHASES.mold, header, path, phase);
    return { kind: "mold", mold: linkedMold(reading, mold, [...path, "mold"]), loop, location };
  }
  if (isRecord(phase) && "branch" in phase) {
    const { branch: name, loop, ...lists } = validate(PHASES.branch, header, path, phase);
    const arms = (["branches", "chain"] as const).flatMap((list) =>
      lists[list].flatMap(
        (item, index) => collecting(diagnostics, () => readArm(reading, item, [...path, list, index])) ?? [],
      ),
    );
    return { kind: "branch", name, arms, loop, location };
  }
  if (isRecord(phase) && "gate" in phase) {
    return { kind: "gate", text: validate(PHASES.gate, header, path, phase).gate, loop: false, location };
  }
  const key = isRecord(phase)
    ? Object.keys(phase).find((name) => !["loop", "chain", "branches"].includes(name))
    : undefined;
  if (key !== undefined) {
    refuse("unknown-key", `unknown key "${key}"`, {
      location: header.locate([...path, key]),
      hint: didYouMean(key, Object.keys(PHASES)),
    });
  }
  return refuse("invalid-phase", "a phase needs one of the keys mold, branch and gate", {
    location,
    hint: 'write it as `- mold: "[[name]]"`',
  });
}

function readArm(reading: Reading, item: string | { fallthrough: string }, path: KeyPath): Arm {
  const text = typeof item === "string" ? item : item.fallthrough;
  if (typeof item !== "string" && slugOf(text) !== "user-supplied")
    return { kind: "mold", mold: linkedMold(reading, text, path) };
  if (text.startsWith("[[") && text.endsWith("]]")) return { kind: "mold", mold: linkedMold(reading, text, path) };
  if (slugOf(text) === "user-supplied") return { kind: "user" };
  if (resolveLink(reading.checkout, slugOf(text))?.type === "mold") {
    const details = { location: reading.header.locate(path), hint: `write "[[${text}]]" to fetch the mold` };
    reading.diagnostics.push(
      warning("unlinked-mold", `"${text}" names a mold but is no link, so it stays free text`, details),
    );
  }
  return { kind: "prose", text };
}

function linkedMold({ checkout, header }: Reading, link: string, path: KeyPath): Mold {
  const slug = linkTarget(link);
  const note = slug ? resolveLink(checkout, slug) : undefined;
  if (note?.type === "mold") {
    const mold = MOLDS.get(note) ?? readMold(checkout, note);
    MOLDS.set(note, mold);
    return mold;
  }
  const guess = nearest(slug ?? link, notePathsIn(checkout, "content/molds").map(noteName));
  const details = {
    location: header.locate(path),
    hint: guess ? `did you mean "[[${guess}]]"?` : "add the mold under content/molds/",
  };
  if (slug === undefined) throw new InputError([error("not-a-link", `"${link}" is not a wiki link`, details)]);
  const reached = note?.source.path ?? checkout.pathsBySlug.get(slug)?.at(-1);
  if (reached === undefined) refuse("dangling-link", `${link} reaches no note`, details);
  return refuse("not-a-mold", `${link} reaches ${reached}, which has no header with \`type: mold\``, details);
}
