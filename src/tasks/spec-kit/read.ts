/** Reads a spec-kit `tasks.md`. */

import { refuse } from "../../plan/diagnostic.js";
import { some, taskOf } from "../imported/plan.js";
import type { Project } from "../imported/project.js";
import { findMentions, type Mention, withImpliedFile } from "../prose/mentions.js";
import type { Origin, Task } from "../task.js";
import { orderTasks } from "./order.js";
import { type Item, scanPlan } from "./scan.js";
import { readStated } from "./stated.js";

export function readSpecKit(text: string, file: string, project: Project): Task {
  const outline = scanPlan(text, file);
  const items = new Map(outline.phases.flatMap((phase) => phase.items.map((item) => [item.id, item] as const)));
  if (items.size === 0) {
    refuse("no-tasks", `${file} has no spec-kit task outside code fences and comments`, {
      hint: "a task is a line such as `- [ ] T001 [P] Add the model in src/user.py`",
    });
  }
  const waits = orderTasks(outline.phases, readStated(outline));
  const headings = new Map(
    Array.from(new Set([...items.values()].map(({ heading }) => heading)), (passages) => [
      passages,
      findMentions(passages, project),
    ]),
  );
  let mentions: Mention[] = [];
  const tasks = [...items.values()].map((item) => {
    const heading = headings.get(item.heading) ?? [];
    mentions = withImpliedFile(findMentions(item.passages, project), item.passages[0], {
      before: mentions,
      heading,
    });
    return {
      id: item.id,
      description: item.passages[0]?.text ?? "",
      location: item.location,
      done: item.done,
      batch: item.parallel ? item.batch : undefined,
      waits: waits.get(item) ?? [],
      mentions,
    };
  });
  return taskOf(
    {
      goalId: /(?:^|[/\\])specs[/\\](\w[\w.-]{0,99})[/\\][^/\\]+$/.exec(file)?.[1],
      title: outline.title || (tasks[0]?.description ?? ""),
      tasks,
      diagnostics: outline.diagnostics,
      orderHint: (pairs) => orderHint(pairs, items),
      pathHint: "name the files that a task writes on its line, or in a `**Files**:` bullet below it",
    },
    project,
  );
}

function orderHint(pairs: Parameters<Origin["orderHint"]>[0], items: Map<string, Item>): string {
  const marked: string[] = [];
  const notes: string[] = [];
  for (const [earlier, later] of pairs) {
    const [first, second] = [items.get(earlier), items.get(later)];
    if (first && first.batch === second?.batch && first.index < second.index) marked.push(later);
    else notes.push(`"(depends on ${earlier})" to ${later}`);
  }
  const advice = [marked.length > 0 && `remove \`[P]\` from ${some(marked)}`, notes.length > 0 && `add ${some(notes)}`];
  return advice.filter(Boolean).join(", and ");
}
