/** Reads the text of a plan: a task file, a spec-kit `tasks.md` or a Task Master `tasks.json`. */

import type { Document } from "../io/document.js";
import { collecting, refuse } from "../plan/diagnostic.js";
import { openProject } from "./imported/project.js";
import { TASK_LINE } from "./spec-kit/task-line.js";
import type { Task } from "./task.js";

const OPENS_OBJECT = /^\s*\{/;

export interface ReadOptions {
  /** A folder of the repository, which places the bare file names of an imported plan. */
  cwd: string;
  /** Which list of a Task Master file to read. Default: the current one. */
  tag?: string;
}

/** The content decides the format, and only that format's reader is loaded. */
export async function readTask(written: string, file: string, { cwd, tag }: ReadOptions): Promise<Task> {
  const text = written.replace(/^\ufeff/, "");
  const hasTaskText = /^["']?task_text["']?\s?:|[{,]\s{0,40}"task_text"\s?:/m.test(text);
  if (!hasTaskText && OPENS_OBJECT.test(text) && /"tasks"\s*:/.test(text)) {
    const { readTaskMaster } = await import("./task-master/read.js");
    return readTaskMaster(text, file, openProject(cwd, file), tag);
  }
  if (tag !== undefined) {
    refuse("unknown-tag", `${file} is no Task Master file, so it has no tags`, { hint: "leave --tag out" });
  }
  const isMarkdown = /\.(?:md|markdown)$/i.test(file);
  if (hasTaskText ? isMarkdown && TASK_LINE.test(text) : isMarkdown || TASK_LINE.test(text)) {
    const { readSpecKit } = await import("./spec-kit/read.js");
    return readSpecKit(text, file, openProject(cwd, file));
  }
  const { checkTask } = await import("./check.js");
  const { value, locate } = await parseTaskFile(text, file);
  return checkTask(value, locate);
}

/** YAML reads JSON too, and words its faults, but takes several times as long. */
async function parseTaskFile(text: string, file: string): Promise<Document> {
  if (OPENS_OBJECT.test(text)) {
    const { parseJsonDocument } = await import("../io/json-document.js");
    const json = collecting([], () => parseJsonDocument(text, file));
    if (json && !json.repeatsKey()) return json;
  }
  return (await import("../io/yaml.js")).parseYaml(text, file);
}
