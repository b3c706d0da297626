/** Reads a Task Master `tasks.json`. */

import type { KeyPath } from "../../io/document.js";
import { type JsonDocument, parseJsonDocument } from "../../io/json-document.js";
import { validate } from "../../io/schema.js";
import { isMachineCheck } from "../../plan/check.js";
import { type Diagnostic, refuse, warning } from "../../plan/diagnostic.js";
import { requireStepLimit } from "../../plan/limits.js";
import { addTo } from "../../plan/lists.js";
import { oneLine } from "../../plan/text.js";
import { parseVerification } from "../../plan/verification.js";
import { type ImportedTask, idKeeper, some, taskOf } from "../imported/plan.js";
import type { Project } from "../imported/project.js";
import { splitLines } from "../prose/lines.js";
import { findMentions, type Mention } from "../prose/mentions.js";
import type { Origin, Task } from "../task.js";
import { type Entry, LIST_SCHEMA } from "./schema.js";
import { DEFAULT_TAG, pickTag } from "./tag.js";

const DONE = ["done", "completed"];
const CANCELLED = ["cancelled", "canceled"];
const OPEN = ["", "pending", "in-progress", "review", "blocked", "deferred"];
const TITLES_IN_GOAL = 20;

export function readTaskMaster(text: string, file: string, project: Project, asked: string | undefined): Task {
  const document = parseJsonDocument(text, file);
  const { tag, path, list } = pickTag(document.value, file, asked);
  const entries = validate(LIST_SCHEMA, document, path, list).tasks;
  if (entries.length === 0)
    refuse("no-tasks", `the tag "${tag}" of ${file} has no tasks`, {
      hint: "add some, or pick another tag with --tag",
    });
  requireStepLimit(entries.reduce((count, { subtasks }) => count + 1 + subtasks.length, 0));
  const diagnostics: Diagnostic[] = [];
  const keepId = idKeeper(diagnostics);
  const taskIds = new Set(entries.map(({ id }) => id));

  function read(entry: Entry, id: string, at: KeyPath, parent?: ImportedTask): ImportedTask {
    const location = document.locate([...at, "id"]);
    const status = entry.status.trim().toLowerCase().replace(/[ _]/, "-");
    if (![...OPEN, ...DONE, ...CANCELLED].includes(status)) {
      diagnostics.push(
        warning(
          "unknown-status",
          `task ${id} has the unknown status "${oneLine(entry.status)}", so it counts as pending`,
          {
            location: document.locate([...at, "status"]),
            hint: 'write "done" if it is finished',
          },
        ),
      );
    }
    const cancelled = CANCELLED.includes(status) || (parent?.cancelled && !DONE.includes(status));
    return {
      id: keepId(id, location),
      description: entry.title || entry.description,
      location,
      done: cancelled || DONE.includes(status) || (parent?.done ?? false),
      cancelled,
      waits: [],
      mentions: cancelled ? [] : mentionsOf(entry, at, document, project),
      criterion: criterionOf(entry.testStrategy),
    };
  }

  const tasks = entries.flatMap((entry, index) => {
    const at = [...path, "tasks", index];
    const parent = read(entry, entry.id, at);
    const dotted = (id: string): string => (id.startsWith(`${entry.id}.`) ? id : `${entry.id}.${id}`);
    const siblings = new Set(entry.subtasks.map(({ id }) => dotted(id)));
    const inherited = entry.dependencies.filter((id) => !siblings.has(id));
    const subtasks = entry.subtasks.map((subtask, place) => {
      const own = dotted(subtask.id);
      // A plain id means a sibling. Where no other sibling has it, it can only mean a task.
      const stated = subtask.dependencies.flatMap((id) => {
        if (id.includes(".")) return id;
        if (siblings.has(dotted(id)) && dotted(id) !== own) return dotted(id);
        if (id === entry.id) return [];
        return taskIds.has(id) ? id : dotted(id);
      });
      return { ...read(subtask, own, [...at, "subtasks", place], parent), waits: [inherited, stated] };
    });
    return [{ ...parent, waits: [inherited, subtasks.map(({ id }) => id)] }, ...subtasks];
  });

  return taskOf(
    {
      title: entries
        .slice(0, TITLES_IN_GOAL)
        .map(({ title }) => oneLine(title))
        .filter(Boolean)
        .join("; "),
      tasks,
      diagnostics,
      name: tag === DEFAULT_TAG ? file : `${file} (${tag})`,
      orderHint,
      pathHint: 'list the files that a task writes in its "relevantFiles"',
    },
    project,
  );
}

/** In a subtask a plain id means a sibling, so a wait for a whole task goes to the subtask's parent. */
function orderHint(pairs: Parameters<Origin["orderHint"]>[0]): string {
  const added = new Map<string, string[]>();
  for (const [earlier, later] of pairs) {
    addTo(added, earlier.includes(".") ? later : (later.split(".")[0] ?? later), `"${earlier}"`);
  }
  const changes = Array.from(added, ([id, waits]) => `${[...new Set(waits)].join(" and ")} to task ${id}`);
  return `in "dependencies", add ${some(changes)}`;
}

/** What `relevantFiles` says of a file overrules the prose. */
function mentionsOf(entry: Entry, at: KeyPath, document: JsonDocument, project: Project): Mention[] {
  const listed = entry.relevantFiles.flatMap(({ path, action }, index): Mention | [] => {
    const relative = path
      .trim()
      .replaceAll("\\", "/")
      .replace(`${project.root}/`, "")
      .replace(/^\.?\//, "");
    const location = document.locate([...at, "relevantFiles", index, "path"]);
    return relative
      ? { path: relative, writes: action.toLowerCase() !== "reference", words: path, location, exact: true }
      : [];
  });
  const passages = (["title", "description", "details"] as const).flatMap((key) => {
    const locate = document.locateInString([...at, key]);
    return splitLines(entry[key]).lines.map(({ text, offset, fenced }) => ({
      text,
      fenced,
      at: (column: number) => locate(offset + column),
    }));
  });
  const known = new Set(listed.flatMap(({ path }) => [path, path.slice(path.lastIndexOf("/") + 1)]));
  return [...listed, ...findMentions(passages, project).filter(({ path }) => !known.has(path))];
}

/** Without its backticks, prose that happens to fit the verification grammar cannot become a command. */
function criterionOf(strategy: string): string {
  const text = oneLine(strategy);
  return parseVerification(text).some(isMachineCheck) ? text.replaceAll("`", "") : text;
}
