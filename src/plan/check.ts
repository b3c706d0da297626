/** Checks: what must hold before a step counts as done. */

export type FileTest =
  | "exists"
  | "not-empty"
  | "json"
  /** A mapping or list with something in it. */
  | "yaml"
  | "yaml-or-empty"
  /** A Planemo JSON report with at least one passed test and no failed one. */
  | "tests-passed"
  /** YAML in which no key or value is `TODO` or `TODO_name`. */
  | "no-placeholder";

export interface FileCheck {
  kind: "file";
  path: string;
  test: FileTest;
  /** An absent file passes. */
  ifPresent: boolean;
}

export interface CommandCheck {
  kind: "command";
  command: string;
}

/** Prose that code cannot test, so someone must attest it. */
export interface Criterion {
  kind: "criterion";
  text: string;
}

export type MachineCheck = FileCheck | CommandCheck;
export type Check = MachineCheck | Criterion;

/** A result is checked when Heddle ran the check, and attested when it has only someone's word. */
export type Basis = "checked" | "attested";

export function fileCheck(path: string, test: FileTest, ifPresent = false): FileCheck {
  return { kind: "file", path, test, ifPresent };
}

export function isMachineCheck(check: Check): check is MachineCheck {
  return check.kind !== "criterion";
}

export function commandsOf(checks: readonly Check[]): string[] {
  return checks.flatMap((check) => (check.kind === "command" ? [check.command] : []));
}
