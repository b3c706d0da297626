/** The small part of Pi's extension API that Heddle uses, as of Pi 0.85.1. */

export interface Context {
  cwd: string;
  /** False in Pi's print and JSON modes, where every dialog answers no. */
  hasUI: boolean;
  ui: {
    confirm(title: string, message: string, options?: { signal?: AbortSignal }): Promise<boolean>;
    notify(message: string, type: "info" | "warning" | "error"): void;
    setStatus(key: string, text: string | undefined): void;
  };
}

export interface ToolAnswer {
  content: { type: "text"; text: string }[];
  details: Record<string, never>;
}

export interface ToolDefinition {
  name: string;
  label: string;
  description: string;
  /** JSON Schema. Pi holds the arguments to it. */
  parameters: object;
  /** One sequential tool makes Pi run all the calls of that message in turn. */
  executionMode: "sequential" | "parallel";
  /** Throwing marks the result as an error. */
  execute(
    id: string,
    input: Record<string, unknown>,
    signal: AbortSignal | undefined,
    onUpdate: ((partial: ToolAnswer) => void) | undefined,
    context: Context,
  ): Promise<ToolAnswer>;
}

export interface CommandDefinition {
  description: string;
  getArgumentCompletions(prefix: string): { value: string; label: string; description: string }[];
  handler(words: string, context: Context): Promise<void>;
}

export interface ToolCall {
  toolName: string;
  input: Record<string, unknown>;
}

export interface Input {
  text: string;
  source: "interactive" | "rpc" | "extension";
}

export interface Message {
  content: string | { text?: string }[];
  /** Only the model's messages have one. */
  stopReason?: string;
}

type Handler<Event, Answer> = (event: Event, context: Context) => Answer | undefined | Promise<Answer | undefined>;

export interface Pi {
  registerTool(tool: ToolDefinition): void;
  registerCommand(name: string, command: CommandDefinition): void;
  sendMessage(
    message: { customType: string; content: string; display: boolean },
    options: { deliverAs: "followUp" },
  ): void;
  on(event: "session_start" | "turn_end", handler: (event: unknown, context: Context) => Promise<void>): void;
  on(event: "agent_end", handler: (event: { messages: Message[] }, context: Context) => Promise<void>): void;
  on(event: "tool_call", handler: Handler<ToolCall, { block: true; reason: string }>): void;
  on(event: "input", handler: Handler<Input, { action: "transform"; text: string }>): void;
}
