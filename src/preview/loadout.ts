/** Stage C's policy: a lane's authority, and the tools, skills, servers and hooks that go with it. */

import type { Authority } from "../plan/authority.js";
import POLICY from "../tasks/policy.json" with { type: "json" };
import type { Grant } from "../tasks/task.js";

export interface Loadout {
  authority: Authority;
  tools: string[];
  /** What its shell is for: `none`, `read-only-shell`, `tests-only` or `scoped-shell`. */
  shell: string;
  skills: string[];
  mcp: string[];
  hooks: string[];
}

export interface ComposedLoadout {
  loadout: Loadout;
  mayWrite: boolean;
  /** What the grant names and the lane does not get, such as `MCP server "github"`. */
  stripped: string[];
}

const ALL_TOOLS = [...POLICY.reading_tools, ...POLICY.writing_tools];
const TWINS = new Map(Object.entries(POLICY.read_only_twins));
const WRITING_WORDS = new Set(POLICY.writing_skill_words);

/** The domain is a guess, so it speaks only for a grant that says nothing of what it may do. */
export function takesDefault({ role, authority, scope }: Grant): boolean {
  return !role && !authority && !scope;
}

export function composeLoadout(grant: Grant, domainAuthority: Authority): ComposedLoadout {
  const role = grant.role && POLICY.roles[grant.role];
  const authority = takesDefault(grant)
    ? domainAuthority
    : lower(grant.authority ?? "write-scoped", (role?.authority ?? "write-scoped") as Authority);
  const mayWrite = rankOf(authority) >= POLICY.lowest_writing_rank && (role?.writes ?? true);
  const { skills = [], mcp = [], hooks = [] } = grant;
  const loadout: Loadout = {
    authority,
    tools: (mayWrite ? ALL_TOOLS : POLICY.reading_tools).slice(),
    shell: mayWrite ? POLICY.authorities[authority].shell : "none",
    skills: unique(mayWrite ? skills : skills.filter((skill) => !suggestsWriting(skill))),
    mcp: unique(mayWrite ? mcp : mcp.flatMap((server) => readOnlyForm(server) ?? [])),
    hooks: POLICY.always_on_hooks.concat(unique(hooks.filter((hook) => !POLICY.always_on_hooks.includes(hook)))),
  };
  return { loadout, mayWrite, stripped: mayWrite ? [] : strippedFrom(grant) };
}

function strippedFrom({ scope = [], skills = [], mcp = [] }: Grant): string[] {
  return [
    ...(scope.length > 0 ? ["write scope"] : []),
    ...skills.filter(suggestsWriting).map((skill) => `skill "${skill}"`),
    ...mcp.filter((server) => !readOnlyForm(server)).map((server) => `MCP server "${server}"`),
  ];
}

function rankOf(authority: Authority): number {
  return POLICY.authorities[authority].rank;
}

function lower(preferred: Authority, other: Authority): Authority {
  return rankOf(other) < rankOf(preferred) ? other : preferred;
}

function suggestsWriting(skill: string): boolean {
  return skill
    .toLowerCase()
    .split(/[^a-z]/)
    .some((word) => WRITING_WORDS.has(word));
}

/** A server that is not known to be read-only may write. */
function readOnlyForm(server: string): string | undefined {
  const name = server.toLowerCase();
  return POLICY.read_only_servers.includes(name) || /[-_]read[-_]?only$/.test(name) ? server : TWINS.get(name);
}

function unique(names: string[]): string[] {
  return names.length > 1 ? [...new Set(names)] : names;
}
