/** A tool for a model, described once for every host that offers it. */

import type { RunOptions } from "../../checks/run.js";
import type { AskPerson } from "../../plan/decision.js";
import type { Result } from "../../plan/diagnostic.js";

/** What a host lends to a tool. */
export interface ToolHost extends Omit<RunOptions, "permit"> {
  /** The folder that the tool is confined to, and whose approvals count. */
  workspace: string;
  /** Absent where no person can be asked. */
  ask?: AskPerson;
  /** What a person types before `approve` or `retry`: `/heddle`, or `heddle plan`. */
  prefix: string;
  /** The tools that the model has. Default: `PLAN_TOOLS`. */
  tools?: readonly Tool[];
}

export interface Reply {
  /** False if the answer is no, or the call was unusable. */
  ok: boolean;
  text: string;
  /** What the CLI prints with `--json`. Absent if the call was unusable. */
  result?: Result;
}

export type Parameter = { description: string } & (
  | { type: "string" | "boolean" }
  | { type: "array"; items: { type: "string" } }
);

export interface Tool {
  name: string;
  title: string;
  description: string;
  /** JSON Schema. The host holds the input to it before it calls `run`. */
  schema: { type: "object"; properties: Record<string, Parameter>; required: string[]; additionalProperties: false };
  readOnly: boolean;
  run(input: Record<string, unknown>, host: ToolHost): Promise<Reply>;
}

export function schemaOf(properties: Record<string, Parameter>, required: string[] = []): Tool["schema"] {
  return { type: "object", properties, required, additionalProperties: false };
}

export function listOf(description: string): Parameter {
  return { type: "array", items: { type: "string" }, description };
}
