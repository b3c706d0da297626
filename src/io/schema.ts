/** Holds a document to a schema, and reports every fault with its line and the nearest valid name. */

import * as v from "valibot";
import { type Diagnostic, error, InputError, withoutRepeats } from "../plan/diagnostic.js";
import { didYouMean } from "../plan/nearest.js";
import { truncate } from "../plan/text.js";
import type { Document, KeyPath } from "./document.js";
import { findSlip } from "./slips.js";

/** A value that a program passed has no places. */
type Checked = Pick<Document, "value"> & Partial<Document>;
type Issue = v.BaseIssue<unknown>;

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "a mapping",
  null: "empty",
  undefined: "empty",
};

const TYPE_HINTS: Record<string, string> = {
  string: "write one value, in quotes if it could be read as anything else",
  Array: "write it as a list, such as [one, two]",
  Object: "write it as `key: value` lines",
};

/**
 * A mapping with no other keys. `strictObject` stops at the first unknown key; this reports each,
 * and the issue's message carries the known keys to `describe`.
 */
export function closedObject<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<
  v.InferInput<v.ObjectSchema<Entries, undefined>>,
  v.InferOutput<v.ObjectSchema<Entries, undefined>>
> {
  return v.objectWithRest(entries, v.never(Object.keys(entries).join(" "))) as never;
}

/** One of some lower-case words, typed in any letter case. The metadata is for the JSON Schema. */
export function keyword<const Word extends string>(words: readonly Word[]): v.GenericSchema<string, Word> {
  return v.pipe(
    v.string(),
    v.metadata({ enum: words }),
    v.transform((word) => word.toLowerCase()),
    v.picklist(words),
  );
}

/** Validates the whole document or, given `path`, the `value` that lies there. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  document: Checked,
  path: KeyPath = [],
  value: unknown = document.value,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, value);
  if (parsed.success) return parsed.output;
  const faults = parsed.issues.flatMap((issue) => describe(issue, path, document));
  throw new InputError(withoutRepeats(faults));
}

function describe(issue: Issue, parent: KeyPath, document: Checked): Diagnostic[] {
  const path = [...parent, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  // Of a union's options, the one that looked inside the value is the one that the user meant.
  const inner = issue.issues?.filter((option) => option.path !== undefined) ?? [];
  if (inner.length > 0) return inner.flatMap((option) => describe(option, path, document));

  // Valibot takes a list for a mapping, and then faults each of its keys.
  if (issue.path?.at(-1)?.type === "object" && Array.isArray(issue.path.at(-1)?.input)) {
    const asList = { ...issue, kind: "schema", type: "object", expected: "Object", received: "Array", path: undefined };
    return describe(asList as Issue, path.slice(0, -1), document);
  }

  const location = document.locate?.(path);
  const name = path.length > 0 ? `"${formatPath(path)}"` : "the file";
  const key = String(path.at(-1));
  const misread = issue.type === "never" ? key : issue.kind === "schema" && issue.input;
  const slip = typeof misread === "string" ? findSlip(misread) : undefined;
  if (slip) return [error("invalid-yaml", `broken YAML: ${slip.cause}`, { location, hint: slip.hint })];
  if (issue.type === "never") {
    return [
      error("unknown-key", `unknown key "${key}"`, { location, hint: didYouMean(key, issue.message.split(" ")) }),
    ];
  }
  if (issue.path?.at(-1)?.origin === "key" && issue.input === undefined) {
    return [error("missing-key", `${name} is missing`, { location, hint: `add the key "${key}"` })];
  }
  // The message of a validation action continues the sentence: "must not be empty".
  if (issue.kind !== "schema") return [error("invalid-value", `${name} ${issue.message}`, { location })];

  const expected = (issue.expected ?? "").replace(/^\((.*)\)$/, "$1").split(" | ");
  const received = TYPE_NAMES[issue.received] ?? truncate(issue.received, 60);
  if (issue.type === "picklist" || issue.type === "literal") {
    const hint = didYouMean(
      String(issue.input),
      expected.map((choice) => choice.replaceAll('"', "")),
    );
    return [error("invalid-value", `${name} cannot be ${received}`, { location, hint })];
  }
  const wanted = expected.map((type) => TYPE_NAMES[type] ?? type).join(" or ");
  const hint = TYPE_HINTS[expected[0] ?? ""] ?? `write ${wanted} there, without quotes`;
  return [error("wrong-type", `${name} must be ${wanted}, but is ${received}`, { location, hint })];
}

function formatPath(path: KeyPath): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index > 0 ? `.${key}` : key)).join("");
}
