/** Diagnostics as text. */

import { type Diagnostic, formatLocation } from "../plan/diagnostic.js";
import { plural } from "../plan/text.js";
import { columns, plain, type Style } from "./style.js";

const LOOKS = { error: "red", warning: "yellow", info: "cyan" } as const;
const MOST_DIAGNOSTICS = 100;
const MOST_NOTES = 20;

/** Errors come first. `--json` has whatever a long list leaves out. */
export function renderDiagnostics(diagnostics: readonly Diagnostic[], style: Style = plain): string {
  const shown = diagnostics
    .toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"))
    .slice(0, MOST_DIAGNOSTICS);
  const blocks = shown.map((diagnostic) => renderDiagnostic(diagnostic, style));
  const hidden = diagnostics.length - shown.length;
  if (hidden > 0) blocks.push(`and ${plural(hidden, "more diagnostic")}; --json lists them all`);
  return blocks.join("\n");
}

function renderDiagnostic({ code, severity, message, location, notes = [], hint }: Diagnostic, style: Style): string {
  const lines = [`${style(LOOKS[severity], `${severity}[${code}]`)}: ${message}`];
  const isInNotes = notes.some(
    (note) => note.location?.file === location?.file && note.location?.line === location?.line,
  );
  if (location && !isInNotes) lines.push(`  ${formatLocation(location)}:${location.column}`);
  const rows = notes.slice(0, MOST_NOTES).map((note) => {
    const text = note.message.replaceAll("\n", "\n  ");
    return note.location ? [formatLocation(note.location), text] : [text];
  });
  lines.push(...columns(rows));
  if (notes.length > MOST_NOTES) lines.push(`  and ${notes.length - MOST_NOTES} more`);
  if (hint) lines.push(`  ${style("cyan", "hint")}: ${hint}`);
  return lines.join("\n");
}
