/** What Claude Code and Codex share: hooks of one shape, an MCP server and a skill, all in the project's folder. */

import { join, resolve } from "node:path";
import { checkoutsAround } from "../../evidence/checkout.js";
import { isRecord } from "../../io/document.js";
import { readText } from "../../io/files.js";
import { packagePath } from "../../io/paths.js";
import { type Settings, WHOLE_FILE } from "./format.js";
import type { Addition, Slot } from "./host.js";
import { JSON_LIST, removeAt } from "./json-format.js";
import { directLaunch, type Launch, repoint, scriptOf, starts } from "./launch.js";

export const EVENTS = ["PreToolUse", "Stop", "SubagentStop"] as const;
export type HookEvent = (typeof EVENTS)[number];

/** Its paths are from the project's root. */
export interface Harness {
  name: string;
  /** Each gets the same hooks. Those of the first are the ones that `doctor` runs. */
  hooksFiles: [string, ...string[]];
  launchHook(verb: "hook"): Launch;
  /** Those that edit, read or run a shell. */
  tools: string[];
  server: Slot & { options: Record<string, unknown> };
  skillsFolder: string;
  /** The part of an event that asks to write `file`. */
  writing(file: string): { tool_name: string; tool_input: Record<string, string> };
  /** Why the host would skip hooks that are in order, if it would. */
  obstacle(root: string): { detail: string; fix: string } | undefined;
  nextSteps: string[];
}

export function projectRoot(cwd: string): string {
  return checkoutsAround(cwd).next().value?.root ?? resolve(cwd);
}

/** A group is a matcher with its handlers. */
export function handlersOf(group: unknown): unknown[] {
  return isRecord(group) && Array.isArray(group.hooks) ? group.hooks : [];
}

/** The guard also knows the tools of MCP's filesystem server. */
export function matcherOf(tools: string[]): string {
  return `^(${tools.join("|")}|mcp__filesystem.*)$`;
}

export function hookAddition(
  { hooksFiles, launchHook, tools }: Harness,
  root: string,
  event: HookEvent,
  file = hooksFiles[0],
): Addition {
  const keys = ["hooks", event];
  const handlersIn = (settings: Settings): unknown[][] => JSON_LIST.entries(settings, keys).map(handlersOf);
  return {
    what: `the ${event} hook`,
    file: join(root, file),
    format: JSON_LIST,
    keys,
    entry: {
      ...(event === "PreToolUse" && { matcher: matcherOf(tools) }),
      hooks: [{ type: "command", ...launchHook("hook") }],
    },
    isMetBy: (group) => handlersOf(group).some((handler) => starts("hook", handler)),
    adopt: (settings) =>
      handlersIn(settings)
        .flat()
        .reduce((held: Settings, handler) => repoint(held, "hook", handler), settings),
    evict: function evict(settings, vacancy): Settings {
      for (const [group, handlers] of handlersIn(settings).entries()) {
        const index = handlers.findIndex((handler) => scriptOf("hook", handler));
        const path = handlers.length > 1 ? [group, "hooks", index] : [group];
        if (index >= 0) return evict(removeAt(settings, [...keys, ...path], vacancy), vacancy);
      }
      return settings;
    },
  };
}

export function serverAddition({ server: { file, format, keys, options } }: Harness, root: string): Addition {
  const entryIn = (settings: Settings): unknown => format.entries(settings, keys)[0];
  return {
    what: "the MCP server",
    file: join(root, file),
    format,
    keys,
    entry: { ...directLaunch("mcp"), ...options },
    isMetBy: () => true,
    adopt: (settings) => repoint(settings, "mcp", entryIn(settings)),
    evict: (settings, vacancy) =>
      scriptOf("mcp", entryIn(settings)) ? format.remove(settings, keys, 0, vacancy) : settings,
  };
}

/** A skill that the user has edited is theirs. */
export function skillAddition({ skillsFolder }: Harness, root: string): Addition {
  const entry = readText(packagePath("data/skill/SKILL.md")).replaceAll("\r\n", "\n");
  return {
    what: "the skill",
    file: join(root, skillsFolder, "heddle", "SKILL.md"),
    format: WHOLE_FILE,
    keys: [],
    entry,
    isMetBy: () => true,
    evict: (settings) =>
      WHOLE_FILE.entries(settings, []).includes(entry) ? WHOLE_FILE.remove(settings, [], 0) : settings,
  };
}
