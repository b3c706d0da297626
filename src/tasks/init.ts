/** Starts a task file from the commented example that Heddle ships. */

import { resolve } from "node:path";
import { displayPath, readText, statIfPresent } from "../io/files.js";
import { packagePath } from "../io/paths.js";
import { writeAtomic } from "../io/write.js";
import { type Result, refuse } from "../plan/diagnostic.js";

export interface InitResult extends Result {
  file: string;
}

export function initTask({ cwd, file = "task.yaml" }: { cwd: string; file?: string }): InitResult {
  const path = resolve(cwd, file);
  if (!/\.ya?ml$/i.test(file)) {
    refuse("bad-name", "a new task file is YAML, since it has comments", { hint: "end its name in .yaml" });
  }
  if (!writeAtomic(path, readText(packagePath("data", "task.template.yaml")), () => !statIfPresent(path))) {
    refuse("file-exists", `${displayPath(path)} exists already`, { hint: "name another file: heddle init other.yaml" });
  }
  return { ok: true, diagnostics: [], file: displayPath(path) };
}
