/** Reads the patterns that a user wrote into a scope. */

import { collecting, type Diagnostic, InputError, type Location, refuse } from "../plan/diagnostic.js";
import { MAX_PATTERN_ALTERNATIVES, requireAlternativesLimit } from "../plan/limits.js";
import { truncate } from "../plan/text.js";
import { expandBraces } from "./braces.js";
import { resolveParts } from "./path.js";

export interface Pattern {
  /** As the user wrote it, with its `!`. */
  text: string;
  /** Its place in the user's list. */
  index: number;
  /** What it stands for: normalised, in the user's letter case, with no braces, and a folder as `folder/**`. */
  globs: string[];
}

/** Plain JSON. It holds the repository's file-or-folder verdicts, so a stored scope never shifts. */
export interface Scope {
  include: Pattern[];
  exclude: Pattern[];
}

/** What the repository shows. Paths are relative to its root, with `/`. */
export interface Probe {
  kind(path: string): "file" | "folder" | undefined;
  /** Its files, in a fixed order. Asked for only to put a real name on a clash between wildcards. */
  files(): readonly string[];
}

export interface ParseOptions {
  probe?: Pick<Probe, "kind">;
  /** Where the pattern with this index was written. Called only for an error. */
  locate?: (index: number) => Location | undefined;
  /** How many alternatives the plan's braces have given so far. Shared by all its scopes. */
  tally?: { alternatives: number };
}

const MAX_PATTERN_LENGTH = 4096;
const EXTENSION = /[^/]\.[^./]+$/;

export function hasWildcard(glob: string): boolean {
  return glob.includes("*") || glob.includes("?");
}

/** Throws one `InputError` that lists every faulty pattern. */
export function parseScope(patterns: readonly string[], options: ParseOptions = {}): Scope {
  const { probe, locate, tally = { alternatives: 0 } } = options;
  const scope: Scope = { include: [], exclude: [] };
  const faults: Diagnostic[] = [];
  for (const [index, text] of patterns.entries()) {
    const fail: Fail = (code, fault, hint) =>
      refuse(code, `the pattern ${JSON.stringify(truncate(text, 80))} ${fault}`, { location: locate?.(index), hint });
    const trimmed = text.trim();
    const excludes = trimmed.startsWith("!");
    const globs = collecting(faults, () => globsOf(excludes ? trimmed.slice(1).trimStart() : trimmed, probe, fail));
    if (globs) (excludes ? scope.exclude : scope.include).push({ text, index, globs });
    if (globs && text.includes("{")) tally.alternatives += globs.length;
    requireAlternativesLimit(tally.alternatives);
  }
  if (faults.length > 0) throw new InputError(faults);
  return scope;
}

type Fail = (code: string, fault: string, hint: string) => never;

function globsOf(pattern: string, probe: ParseOptions["probe"], fail: Fail): string[] {
  if (pattern === "") fail("bad-pattern", "is empty", "name a path, or write ** for the whole repository");
  if (pattern.length > MAX_PATTERN_LENGTH) {
    fail("pattern-too-complex", `is longer than ${MAX_PATTERN_LENGTH} characters`, "split it into several patterns");
  }
  if (/\p{Cc}/u.test(pattern)) {
    fail("bad-pattern", "holds a control character", "give each pattern its own list item, and write / between names");
  }
  const alternatives = expandBraces(pattern);
  if (alternatives === "unclosed") fail("bad-pattern", "has a { that is never closed", "add the missing }");
  if (alternatives === "too-many") {
    fail("pattern-too-complex", `has more than ${MAX_PATTERN_ALTERNATIVES} alternatives`, "use * for some of them");
  }
  const globs = alternatives.flatMap((alternative) => normalise(alternative, probe, fail));
  return globs.length > 1 ? [...new Set(globs)] : globs;
}

function normalise(pattern: string, probe: ParseOptions["probe"], fail: Fail): string[] {
  // The empty choice of `{,a}` names nothing; it must not grant the whole repository.
  if (pattern === "") return [];
  const parts = resolveParts(pattern);
  if (!parts) fail("scope-outside-repository", "leaves the repository", "write it relative to the repository's root");
  if (pattern.includes("..") && climbsFromAnyDepth(pattern)) {
    fail("scope-outside-repository", "has .. after **, so it may leave the repository", "write it without ..");
  }
  if (parts.length === 0) return ["**"];
  const path = parts.join("/");
  if (/[\\/]\.{0,2}$/.test(pattern)) return [`${path}/**`];
  if (hasWildcard(path)) return [path];
  const kind = probe?.kind(path) ?? (EXTENSION.test(path) ? "file" : undefined);
  if (kind === undefined) return [path, `${path}/**`];
  return [kind === "file" ? path : `${path}/**`];
}

function climbsFromAnyDepth(pattern: string): boolean {
  const parts = pattern.split(/[\\/]/);
  return parts.includes("**") && parts.includes("..", parts.indexOf("**"));
}
