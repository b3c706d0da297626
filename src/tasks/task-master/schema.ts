/** The fields of a Task Master list that Heddle reads. Any other is ignored. */

import * as v from "valibot";

const id = v.pipe(
  v.union([v.string(), v.number()]),
  v.transform((value) => String(value).trim()),
  v.regex(/^\w[\w.-]{0,79}$/, "must be a number or a short name"),
);
const text = v.nullish(v.string(), "");

const entry = v.object({
  id,
  title: text,
  description: text,
  details: text,
  testStrategy: text,
  status: text,
  dependencies: v.nullish(v.array(id), []),
  relevantFiles: v.nullish(v.array(v.object({ path: v.string(), action: text })), []),
});

export const LIST_SCHEMA = v.object({
  tasks: v.array(v.object({ ...entry.entries, subtasks: v.nullish(v.array(entry), []) })),
});

export type Entry = v.InferOutput<typeof entry>;
