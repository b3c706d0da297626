/** What a domain is, and the built-in ones. */

import type { Authority } from "../plan/authority.js";

export const DEFAULT_AUTHORITY: Authority = "write-scoped";
export const FALLBACK_DOMAIN = "general";

/** Triggers of the default weight, or each with its weight in points. */
export type Triggers = string[] | Record<string, number>;

/** A user's domain. One with the id of a built-in domain replaces it, unless it sets `extend`. */
export interface DomainProfile {
  id: string;
  extend?: boolean;
  authority?: Authority;
  keywords?: Triggers;
  regexes?: Triggers;
  extensions?: Triggers;
  paths?: Triggers;
}

/** Each built-in domain with its authority. A tie goes to the earlier one. */
export const BUILT_IN_DOMAINS: ReadonlyMap<string, Authority> = new Map([
  ["frontend-ui", DEFAULT_AUTHORITY],
  ["visual-qa", DEFAULT_AUTHORITY],
  ["korean-document", DEFAULT_AUTHORITY],
  ["backend-api", DEFAULT_AUTHORITY],
  ["data-science", "execute-tests"],
  ["security-audit", "security-review"],
  ["devops-infra", DEFAULT_AUTHORITY],
  ["research", "read-only"],
  ["mobile", DEFAULT_AUTHORITY],
  ["docs-writing", DEFAULT_AUTHORITY],
  ["qa-testing", "execute-tests"],
  ["grok-harness", DEFAULT_AUTHORITY],
  ["ai-agent-ops", DEFAULT_AUTHORITY],
  [FALLBACK_DOMAIN, DEFAULT_AUTHORITY],
]);
