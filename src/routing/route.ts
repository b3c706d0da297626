/** Stage A: which domain a task belongs to, how sure that is, and which skills to read. */

import { refuse } from "../plan/diagnostic.js";
import { type Authority, BUILT_IN_DOMAINS, DEFAULT_AUTHORITY, FALLBACK_DOMAIN } from "./domains.js";

export interface RouteInput {
  task_text: string;
  path_hints?: readonly string[];
  upstream_tags?: readonly string[];
}

export interface PreviewSignalRecord {
  domain_id: string;
  confidence: "confident" | "tentative" | "fallback";
  ambiguous: boolean;
  /** The domain's default authority; a user's profile may have set it. */
  authority: Authority;
  suggested_skills: string[];
  signals: { domain_id: string; kind: string; match: string; weight: number }[];
}

/** For now, only a domain's own name routes to it. */
export function routeDomain({ task_text }: RouteInput): PreviewSignalRecord {
  if (task_text.trim() === "") refuse("empty-task", "the task text is empty", { hint: "say what is to be done" });
  const named = [...BUILT_IN_DOMAINS.keys()].find((id) => task_text.includes(id));
  return {
    domain_id: named ?? FALLBACK_DOMAIN,
    confidence: named ? "tentative" : "fallback",
    ambiguous: false,
    authority: BUILT_IN_DOMAINS.get(named ?? FALLBACK_DOMAIN) ?? DEFAULT_AUTHORITY,
    suggested_skills: [],
    signals: named ? [{ domain_id: named, kind: "keyword", match: named, weight: 4 }] : [],
  };
}
