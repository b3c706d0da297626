/** Picks one list of tasks from a Task Master file. */

import { dirname, join, resolve } from "node:path";
import { isRecord, type KeyPath } from "../../io/document.js";
import { readTextIfPresent } from "../../io/files.js";
import { parseJson } from "../../io/json.js";
import { refuse } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";

export const DEFAULT_TAG = "master";

/** The tag asked for, else Task Master's current one, else its default, else the only one. */
export function pickTag(
  value: unknown,
  file: string,
  asked: string | undefined,
): { tag: string; path: KeyPath; list: unknown } {
  const lists = new Map<string, { path: KeyPath; list: unknown }>();
  for (const [key, list] of Object.entries(isRecord(value) ? value : {})) {
    if (isRecord(list) && "tasks" in list) lists.set(key, { path: [key], list });
  }
  if (lists.size === 0) lists.set(DEFAULT_TAG, { path: [], list: value });
  const tags = [...lists.keys()];
  const tag = asked ?? (tags.length === 1 ? tags[0] : undefined) ?? currentTag(file) ?? DEFAULT_TAG;
  const found =
    lists.get(tag) ??
    refuse("unknown-tag", `${file} has no tag "${tag}"`, {
      notes: [{ message: `its tags: ${tags.join(", ")}` }],
      hint: (asked && didYouMean(tag, tags)) || "pick one with --tag",
    });
  return { tag, ...found };
}

/** `.taskmaster/state.json` lies beside the folder of `.taskmaster/tasks/tasks.json`. */
function currentTag(file: string): string | undefined {
  const path = join(dirname(file), "..", "state.json");
  const text = /[/\\]\.taskmaster[/\\]tasks$/.test(resolve(dirname(file))) ? readTextIfPresent(path) : undefined;
  const state = text === undefined ? undefined : parseJson(text, path);
  return isRecord(state) && typeof state.currentTag === "string" ? state.currentTag : undefined;
}
