/** Holds a task to its schema and its limits, and reports every fault in one run. */

import { type Document, isRecord, type KeyPath } from "../io/document.js";
import { validate } from "../io/schema.js";
import { collecting, type Diagnostic, error, InputError } from "../plan/diagnostic.js";
import { requireStepLimit } from "../plan/limits.js";
import { TASK_SCHEMA } from "./schema.js";
import type { Task } from "./task.js";

/** `locate` is absent for a value that a program passed. */
export function checkTask(value: unknown, locate?: Document["locate"]): Task {
  const place: Task["locate"] = locate ?? (() => undefined);
  const lists = [["payload_shape", "subtasks"], ["lane_grants"]].map((path) => ({ path, items: listAt(value, path) }));
  for (const { path, items } of lists) requireStepLimit(items.length, items.length > 0 ? place(path) : undefined);

  const faults = lists.flatMap(({ path, items }) => findDuplicates(items, path, place));
  // An empty file lacks its task text, which says more than that it is no mapping.
  const document = { value: value ?? {}, locate };
  const inputs = collecting(faults, () => validate(TASK_SCHEMA, document));
  if (inputs && faults.length === 0) return { inputs, locate: place };
  throw new InputError(faults.sort((a, b) => (a.location?.line ?? 0) - (b.location?.line ?? 0)));
}

function listAt(value: unknown, path: readonly string[]): unknown[] {
  const found = path.reduce((part, key) => (isRecord(part) ? part[key] : undefined), value);
  return Array.isArray(found) ? found : [];
}

/** Reads the unchecked list, so that another fault cannot hide a duplicate. */
function findDuplicates(items: unknown[], path: KeyPath, locate: Task["locate"]): Diagnostic[] {
  const firstUses = new Map<string, number>();
  return items.flatMap((item, index) => {
    if (!isRecord(item) || (typeof item.id !== "string" && typeof item.id !== "number")) return [];
    const id = String(item.id);
    const first = firstUses.get(id) ?? index;
    firstUses.set(id, first);
    if (first === index) return [];
    return error("duplicate-id", `the id "${id}" is used twice in "${path.join(".")}"`, {
      location: locate([...path, index, "id"]),
      notes: [{ message: "first used here", location: locate([...path, first, "id"]) }],
      hint: "rename one of them, or merge the two",
    });
  });
}
