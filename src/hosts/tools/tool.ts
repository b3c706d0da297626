/** A tool for a model, described once for every host that offers it. */

import type { RunOptions } from "../../checks/run.js";
import type { AskPerson } from "../../plan/decision.js";

/** What a host lends to a tool. */
export interface ToolHost extends Omit<RunOptions, "permit"> {
  /** The folder that the tool is confined to, and whose approvals count. */
  workspace: string;
  /** Absent where no person can be asked. */
  ask?: AskPerson;
  /** What a person types before `approve` or `retry`: `/heddle`, or `heddle plan`. */
  prefix: string;
}

export interface Reply {
  /** False if the answer is no, or the call was unusable. */
  ok: boolean;
  text: string;
}

export interface Parameter {
  type: "string" | "boolean";
  description: string;
}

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
