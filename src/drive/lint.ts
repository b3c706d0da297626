/** Lints a notebook, and mends what is mechanical. */

import { displayPath } from "../io/files.js";
import { applyEdits } from "../loom/edit.js";
import { type Finding, lintText } from "../loom/lint.js";
import { skimNotebook } from "../loom/notebook.js";
import { splitCommand } from "../plan/command.js";
import { collecting, type Diagnostic } from "../plan/diagnostic.js";
import { findPlan, notebookPath, readNotebookText } from "./open.js";
import type { LintOptions } from "./options.js";
import { commandsOfSteps } from "./order.js";
import type { LintResult } from "./results.js";
import { writeNotebook } from "./write.js";

/** These belong to the file, whichever plan is named. */
const WHOLE_FILE = ["crlf", "unclosed-block"];

/** Reads the whole notebook unless a plan is named, since Loom does. */
export async function lintNotebook(options: LintOptions = {}): Promise<LintResult> {
  const path = notebookPath(options);
  const file = displayPath(path);
  const fixable = (text: string): Finding[] => lint(text, file, options.plan).filter(({ fix }) => fix);
  let text = readNotebookText(path);
  let mended: Finding[] = [];
  if (options.fix) {
    const mend = (now = readNotebookText(path)): string => {
      mended = fixable(now);
      const edits = mended.flatMap(({ fix = [] }) => fix);
      return applyEdits(now, edits);
    };
    text = await writeNotebook(path, mend, (now) => fixable(now).length === 0);
  }
  const diagnostics = lint(text, file, options.plan).map(({ diagnostic }) => diagnostic);
  const fixed = mended.map(({ diagnostic: { code, location } }) => ({ code, line: location.line }));
  return { ok: diagnostics.length === 0, notebook: file, fixed, diagnostics };
}

function lint(text: string, file: string, letter: string | undefined): Finding[] {
  const notebook = skimNotebook(text, file);
  const findings = lintText(text, file);
  for (const step of notebook.plans.flatMap(({ steps }) => steps)) {
    const faults: Diagnostic[] = [];
    for (const command of commandsOfSteps([step])) collecting(faults, () => splitCommand(command));
    findings.push(...faults.map((fault) => ({ diagnostic: { ...fault, location: step.location } })));
  }
  if (letter === undefined) return findings;
  const { heading, lastLine } = findPlan(notebook, file, letter).section;
  return findings.filter(
    ({ diagnostic: { code, location } }) =>
      WHOLE_FILE.includes(code) || (heading.number <= location.line && location.line <= lastLine),
  );
}
