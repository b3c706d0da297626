/** Reads the text of a task file, YAML or JSON. */

import { parseYaml } from "../io/yaml.js";
import { checkTask } from "./check.js";
import type { Task } from "./task.js";

export function readTask(text: string, file: string): Task {
  const { value, locate } = parseYaml(text, file);
  return checkTask(value, locate);
}
