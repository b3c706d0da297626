/** What the tools of Claude Code and Codex do, as actions for the guard. */

import type { Action } from "../../guard/action.js";
import { patchPaths } from "../../guard/patch.js";
import { searchedPaths } from "../../guard/places.js";
import { isRecord } from "../../io/document.js";

/** Undefined for a tool that the guard has no rule for. `unreadable` if the input lacks what the rule needs. */
export function actionOf(tool: string, given: unknown): Action | "unreadable" | undefined {
  const input = isRecord(given) ? given : {};
  const texts = (...keys: string[]): string[] =>
    keys.flatMap((key) => input[key]).filter((value): value is string => typeof value === "string" && value !== "");
  const write = (paths: string[]): Action | "unreadable" =>
    paths.length > 0 ? { kind: "write", paths } : "unreadable";

  switch (tool.replace(/^mcp__filesystem[\w-]*?__/, "filesystem:")) {
    case "Write":
    case "Edit":
    case "MultiEdit":
    case "NotebookEdit":
      return write(texts("file_path", "notebook_path"));
    case "apply_patch":
      return write(texts("command").flatMap(patchPaths));
    case "filesystem:write_file":
    case "filesystem:edit_file":
    case "filesystem:move_file":
      return write(texts("path", "source", "destination"));
    case "Read":
    case "filesystem:read_file":
    case "filesystem:read_text_file":
    case "filesystem:read_multiple_files":
      return { kind: "read", paths: texts("file_path", "path", "paths") };
    case "Grep":
      return { kind: "read", paths: searchedPaths(input.path, input.glob) };
    case "Glob":
      return { kind: "read", paths: searchedPaths(input.path, input.pattern) };
    case "Bash":
    case "PowerShell":
    case "Monitor":
      // A monitor may watch a socket instead.
      if (typeof input.command !== "string") return tool === "Monitor" ? undefined : "unreadable";
      return { kind: "shell", command: input.command, dialect: tool === "PowerShell" ? "powershell" : "posix" };
    default:
      return undefined;
  }
}
