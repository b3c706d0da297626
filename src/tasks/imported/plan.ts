/** What each importer reads from its format, and how that becomes a task. */

import type { KeyPath } from "../../io/document.js";
import { type Diagnostic, type Location, warning } from "../../plan/diagnostic.js";
import { oneLine } from "../../plan/text.js";
import type { Mention } from "../prose/mentions.js";
import { placeNames } from "../prose/place.js";
import type { Grant, Origin, Task } from "../task.js";
import { fromRepositoryRoot, type Project } from "./project.js";
import { settleScopes } from "./scopes.js";
import { nameWaits } from "./waits.js";

const MOST_IN_HINT = 12;

export interface ImportedTask {
  id: string;
  description: string;
  location: Location;
  done: boolean;
  /** It will never run, and so writes nothing. */
  cancelled?: boolean;
  /** Lists of the ids that it waits for. Tasks that wait for the same phase share one list. */
  waits: (readonly string[])[];
  mentions: Mention[];
  criterion?: string;
  batch?: string;
}

export interface ImportedPlan extends Pick<Origin, "name" | "orderHint" | "pathHint" | "diagnostics"> {
  goalId?: string;
  title: string;
  tasks: ImportedTask[];
}

export function taskOf({ goalId, title, tasks, ...origin }: ImportedPlan, project: Project): Task {
  const { waits, groups } = nameWaits(tasks);
  const written = tasks.map((task) => task.mentions);
  const mentions = fromRepositoryRoot(placeNames(written, project), project);
  const steps = tasks.map(({ id }, index) => ({ id, after: waits[index] ?? [], mentions: mentions[index] ?? [] }));
  const scopes = settleScopes(steps, groups, project.repository);
  const sources = new Map(scopes.map(({ id, scope }) => [id, scope]));
  const isGroup = (id: string): boolean => Object.hasOwn(groups, id);

  const subtasks = tasks.map(({ id, description }, index) => {
    const depends_on = waits[index]?.filter((other) => !isGroup(other)) ?? [];
    return { id, description: oneLine(description), ...(depends_on.length > 0 && { depends_on }) };
  });
  const lane_grants = tasks.map(({ id, done, cancelled, criterion, batch }, index): Grant => {
    const [scope = [], reads = []] = (["scope", "reads"] as const).map((key) =>
      scopes[index]?.[key].map(({ path }) => path),
    );
    const after = waits[index]?.filter(isGroup) ?? [];
    return {
      id,
      // With no authority, a guessed domain could make a task that names no path read-only.
      ...(scope.length > 0 || cancelled ? { scope } : { authority: "write-scoped" }),
      ...(reads.length > 0 && { reads }),
      ...(after.length > 0 && { after }),
      ...(scopes[index]?.alone && { alone: true }),
      ...(batch && { batch }),
      ...(criterion && { acceptance: [criterion] }),
      ...(done && { done }),
    };
  });

  function locate(path: KeyPath): Location | undefined {
    const [index, key, item] = path.slice(path[0] === "lane_grants" ? 1 : 2);
    if (typeof index !== "number") return undefined;
    const mention = key === "scope" || key === "reads" ? scopes[index]?.[key][Number(item)] : undefined;
    return (mention ?? tasks[index])?.location;
  }

  return {
    inputs: {
      ...(goalId && { goal_id: goalId }),
      task_text: oneLine(title) || "An imported plan",
      payload_shape: { subtasks },
      lane_grants,
      ...(Object.keys(groups).length > 0 && { groups }),
    },
    locate,
    origin: {
      ...origin,
      sourcesOf: (id) => sources.get(id)?.map(({ path, words, location }) => ({ path, words, location })) ?? [],
    },
  };
}

/** Hands out ids. One that a plan uses twice gets a suffix, so that both tasks are still checked. */
export function idKeeper(diagnostics: Diagnostic[]): (id: string, location: Location) => string {
  const uses = new Map<string, { count: number; location: Location }>();
  return (id, location) => {
    const first = uses.get(id);
    if (!first) {
      uses.set(id, { count: 1, location });
      return id;
    }
    const renamed = `${id}~${++first.count}`;
    diagnostics.push(
      warning("duplicate-id", `the id ${id} is used again, so this task is called ${renamed}`, {
        location,
        notes: [{ message: "first used here", location: first.location }],
        hint: "give it an id of its own",
      }),
    );
    return renamed;
  };
}

/** The first few changes that a hint asks for. */
export function some(changes: readonly string[]): string {
  const hidden = changes.length - MOST_IN_HINT;
  return changes.slice(0, MOST_IN_HINT).join(", ") + (hidden > 0 ? ` and ${hidden} more` : "");
}
