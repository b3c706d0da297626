/** The views of `install`, `doctor` and `trust`, and the list of pipelines. */

import { oneLine, plural } from "../plan/text.js";
import { columns, type Style } from "./style.js";

export interface Change {
  what: string;
  file: string;
  action: "added" | "updated" | "removed" | "unchanged";
}

export interface Finding {
  name: string;
  status: "ok" | "warning" | "failed";
  detail: string;
  /** Present unless the status is `ok`. */
  fix?: string;
}

const LOOKS = { ok: "green", warning: "yellow", failed: "red" } as const;

export function renderInstall({ changes, next }: { changes: Change[]; next: string[] }, style: Style): string {
  return [
    ...columns(
      changes.map(({ action, what, file }) => [action, what, style("dim", file)]),
      "",
    ),
    ...(next.length > 0 ? next : ["Nothing to change."]),
  ].join("\n");
}

export function renderDoctor({ findings }: { findings: Finding[] }, style: Style): string {
  const rows = findings.flatMap(({ name, status, detail, fix }) => [
    [status, name, style(LOOKS[status], detail)],
    ...(fix ? [["", "", `fix: ${fix}`]] : []),
  ]);
  return columns(rows, "").join("\n");
}

export function renderPipelines(pipelines: { slug: string; description: string }[]): string {
  const entries = pipelines.map(({ slug, description }) => `${slug}\n  ${oneLine(description)}`);
  return [...entries, "Start one with `/heddle start PIPELINE`. `/heddle help` lists the rest."].join("\n");
}

export function renderTrust({
  ok,
  commands,
  approved,
}: {
  ok: boolean;
  commands: string[];
  approved: string[];
}): string {
  if (!ok) return "";
  if (approved.length > 0) {
    return [`Approved ${plural(approved.length, "command")}:`, ...columns(approved.map((it) => [it]))].join("\n");
  }
  return commands.length > 0 ? "Every command is approved already." : "There is no command to approve.";
}
