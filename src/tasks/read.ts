/** Reads the text of a plan, in whichever format it is. */

import { checkTask } from "./check.js";
import type { Task } from "./task.js";

export interface ReadOptions {
  /** A folder of the repository, which places the bare file names of an imported plan. */
  cwd: string;
  /** Which list of a Task Master file to read. */
  tag?: string;
}

export async function readTask(text: string, file: string, _options: ReadOptions): Promise<Task> {
  const { parseYaml } = await import("../io/yaml.js");
  const { value, locate } = parseYaml(text, file);
  return checkTask(value, locate);
}
