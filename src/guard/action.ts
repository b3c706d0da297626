/** What an agent is about to do, in terms that every host shares. */

import { type Diagnostic, InputError } from "../plan/diagnostic.js";

export type Dialect = "posix" | "powershell";

export type Action =
  | { kind: "write"; paths: string[] }
  /** A path may hold wildcards. */
  | { kind: "read"; paths: string[] }
  | { kind: "shell"; command: string; dialect: Dialect };

export interface Agent {
  /** Where it stands now. */
  cwd: string;
  /** Where its session began, if it may have left since. */
  project?: string;
  /** The host's name for its subagent. */
  type?: string;
}

/** The guard denies by throwing, so that a fault of its own denies too. This is what the agent is told. */
export function reasonOf(thrown: unknown): string {
  if (thrown instanceof InputError) return thrown.diagnostics.map(explain).join("\n");
  return `Heddle itself failed: ${thrown}. Tell the user; \`heddle abandon\` lifts the guard.`;
}

function explain({ code, message, hint }: Diagnostic): string {
  return `Heddle [${code}]: ${message}.${hint ? ` To go on, ${hint}.` : ""}`;
}
