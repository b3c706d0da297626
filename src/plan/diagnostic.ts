/** The one message type of Heddle, and the one error that it throws. */

/** Lines and columns count from 1. */
export interface Location {
  file: string;
  line: number;
  column: number;
}

export interface Note {
  message: string;
  location?: Location;
}

export interface Diagnostic {
  /** Stable and kebab-case, for programs to match on. */
  code: string;
  severity: "error" | "warning" | "info";
  message: string;
  location?: Location;
  notes?: Note[];
  /** What to do next. */
  hint?: string;
  lanes?: string[];
  witness?: string;
}

/** What every operation returns. `ok: false` means that the answer is no, which is exit 1. */
export interface Result {
  ok: boolean;
  diagnostics: Diagnostic[];
}

export type Details = Omit<Diagnostic, "code" | "severity" | "message">;

export function error(code: string, message: string, details: Details = {}): Diagnostic {
  return { code, severity: "error", message, ...details };
}

export function warning(code: string, message: string, details: Details = {}): Diagnostic {
  return { code, severity: "warning", message, ...details };
}

export function hasErrors(diagnostics: readonly Diagnostic[]): boolean {
  return diagnostics.some((diagnostic) => diagnostic.severity === "error");
}

export function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
}

export function formatLocation({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** The input or the call is unusable, which is exit 2. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly diagnostics: Diagnostic[];

  constructor(diagnostics: Diagnostic[]) {
    const lines = diagnostics
      .filter(({ severity }) => severity === "error")
      .map(({ location, message }) => (location ? `${formatLocation(location)}: ${message}` : message));
    super(lines.join("\n"));
    this.diagnostics = diagnostics;
  }
}

/** Stops the operation with one error. */
export function refuse(code: string, message: string, details?: Details): never {
  throw new InputError([error(code, message, details)]);
}

/** Runs `read` and files its refusal in `diagnostics`, so that one run can report every fault. */
export function collecting<T>(diagnostics: Diagnostic[], read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    for (const diagnostic of thrown.diagnostics) diagnostics.push(diagnostic);
    return undefined;
  }
}
