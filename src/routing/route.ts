/** Stage A: which domain a task belongs to, how sure that is, and which skills to read. */

import type { Authority } from "../plan/authority.js";
import { refuse } from "../plan/diagnostic.js";
import { BUILT_IN_DOMAINS, DEFAULT_AUTHORITY, type DomainProfile } from "./domains.js";
import model from "./model.json" with { type: "json" };
import { judge, type Verdict } from "./score.js";
import { type Skill, suggestSkills } from "./suggest.js";
import { classifyTask, type TaskClass } from "./task-class.js";
import { findTriggers, type RouteInput, type TriggerTable } from "./triggers.js";
import { tableOf, type Weights, withProfiles } from "./weights.js";

export type { RouteInput };

export interface RouteOptions {
  /** Domains to add, extend or replace. */
  profiles?: readonly DomainProfile[];
  /** The skills that may be suggested. */
  skills?: readonly Skill[];
}

export interface PreviewSignalRecord extends Verdict {
  /** The domain's default authority; a user's profile may have set it. */
  authority: Authority;
  task_class: TaskClass;
  /** The names of at most three skills to read, best first. A suggestion grants no authority. */
  suggested_skills: string[];
}

let builtIn: TriggerTable<Weights> | undefined;

/** Touches no file: `routeTask` finds the profiles and skills that are on disk. */
export function routeDomain(input: RouteInput, { profiles = [], skills = [] }: RouteOptions = {}): PreviewSignalRecord {
  requireUsable(input);
  builtIn ??= tableOf(model);
  const table = profiles.length > 0 ? withProfiles(builtIn, profiles) : builtIn;
  const order = [...new Set([...profiles.map(({ id }) => id), ...BUILT_IN_DOMAINS.keys()])];
  const { scores, signals, ...decision } = judge(findTriggers(input, table), order);
  const { domain_id } = decision;
  const profile = profiles.find(({ id }) => id === domain_id);
  const task_class = classifyTask(input.task_text);
  return {
    ...decision,
    // A replaced profile that names no authority must not widen `research` to writing.
    authority: profile?.authority ?? BUILT_IN_DOMAINS.get(domain_id) ?? DEFAULT_AUTHORITY,
    task_class,
    suggested_skills: suggestSkills(skills, { text: input.task_text, task_class, domain_id }, table),
    scores,
    signals,
  };
}

/** JavaScript callers and tool calls bring no types. */
function requireUsable(input: RouteInput): void {
  if (typeof input?.task_text !== "string" || input.task_text.trim() === "") {
    refuse("empty-task", "the task text is empty", { hint: "say what is to be done" });
  }
  for (const key of ["path_hints", "upstream_tags"] as const) {
    const list: unknown = input[key] ?? [];
    if (!Array.isArray(list) || list.some((item) => typeof item !== "string")) {
      refuse("wrong-type", `"${key}" must be a list of text`);
    }
  }
}
