/** Host events, typed against Claude Code's SDK, and what the hook answers. No command in an event is ever run. */

import { expect } from "vitest";
import type {
  HookInput,
  PreToolUseHookInput,
  StopHookInput,
  SubagentStopHookInput,
  SyncHookJSONOutput,
} from "../hosts/node_modules/@anthropic-ai/claude-agent-sdk/sdk.js";
import type * as Sdk from "../hosts/node_modules/@anthropic-ai/claude-agent-sdk/sdk-tools.js";
import type { Project, RunSettings } from "../support/project.js";

interface Inputs {
  Write: Sdk.FileWriteInput;
  Edit: Sdk.FileEditInput;
  MultiEdit: { file_path: string; edits: Omit<Sdk.FileEditInput, "file_path">[] };
  NotebookEdit: Sdk.NotebookEditInput;
  Read: Sdk.FileReadInput;
  Grep: Sdk.GrepInput;
  Glob: Sdk.GlobInput;
  Bash: Sdk.BashInput;
  PowerShell: Sdk.BashInput;
  Monitor: Sdk.MonitorInput;
  WebSearch: Sdk.WebSearchInput;
  apply_patch: { command: string };
  mcp__filesystem__move_file: { source: string; destination: string };
}

/** One agent of a host. Each method gives the reason of a denial, or undefined for no opinion. */
export class HostAgent {
  constructor(
    private readonly repo: Project,
    private readonly type?: string,
    private readonly settings: RunSettings = {},
  ) {}

  private get base() {
    const subagent = this.type === undefined ? {} : { agent_id: "a1", agent_type: this.type };
    return { session_id: "s1", transcript_path: "", cwd: this.repo.path(this.settings.cwd), ...subagent };
  }

  before<Tool extends keyof Inputs>(tool_name: Tool, tool_input: Inputs[Tool]): PreToolUseHookInput {
    return { ...this.base, hook_event_name: "PreToolUse", tool_name, tool_input, tool_use_id: "t1" };
  }

  send(event: HookInput | string): SyncHookJSONOutput | undefined {
    const input = typeof event === "string" ? event : JSON.stringify(event);
    const { status, stdout, stderr } = this.repo.run(["hook"], { ...this.settings, input });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout === "" ? undefined : JSON.parse(stdout);
  }

  use<Tool extends keyof Inputs>(tool: Tool, input: Inputs[Tool]) {
    return denialIn(this.send(this.before(tool, input)));
  }

  /** The path is joined to the root as it is, with its `..`. */
  write(path: string) {
    return this.use("Write", { file_path: /^[/~]/.test(path) ? path : `${this.repo.root}/${path}`, content: "" });
  }

  bash(command: string) {
    return this.use("Bash", { command });
  }

  stop(last_assistant_message: string | undefined, stop_hook_active = false) {
    const { base, type } = this;
    const shared = { ...base, last_assistant_message, stop_hook_active };
    const event: StopHookInput | SubagentStopHookInput = type
      ? { ...shared, hook_event_name: "SubagentStop", agent_id: "a1", agent_type: type, agent_transcript_path: "" }
      : { ...shared, hook_event_name: "Stop" };
    return this.send(event);
  }
}

/** Any answer but a denial fails the test, so every test proves that the hook never says `allow`. */
export function denialIn(answer: SyncHookJSONOutput | undefined): string | undefined {
  if (answer === undefined) return undefined;
  const output = answer.hookSpecificOutput;
  const permissionDecisionReason = output?.hookEventName === "PreToolUse" ? output.permissionDecisionReason : "";
  const denial: SyncHookJSONOutput = {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason },
  };
  expect(answer).toEqual(denial);
  return String(permissionDecisionReason);
}

export function codeOf(reason: string | undefined): string | undefined {
  return reason && (/\[([\w-]+)\]/.exec(reason)?.[1] ?? reason);
}
