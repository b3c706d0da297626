/** The verification grammar: checks as plain English that reads back into the same checks. */

import { type Check, type FileTest, fileCheck, type MachineCheck } from "./check.js";
import { codeSpan, findCodeSpans, oneLine } from "./text.js";

const FILE_PHRASES: Record<FileTest, string> = {
  exists: "exists",
  "not-empty": "is not empty",
  json: "parses as JSON",
  yaml: "parses as YAML",
  "yaml-or-empty": "is empty or YAML",
  "tests-passed": "reports passing tests",
  "no-placeholder": "has no TODO placeholder",
};
const COMMAND_PHRASE = "succeeds";
const IF_PRESENT = " if present";

const TESTS_BY_PHRASE = new Map(
  Object.entries(FILE_PHRASES).map(([test, phrase]) => [phrase.toLowerCase(), test as FileTest]),
);

export function formatCheck(check: Check): string {
  switch (check.kind) {
    case "file":
      return `${codeSpan(check.path)} ${FILE_PHRASES[check.test]}${check.ifPresent ? IF_PRESENT : ""}`;
    case "command":
      return `${codeSpan(check.command)} ${COMMAND_PHRASE}`;
    case "criterion":
      return check.text;
  }
}

export function formatVerification(checks: readonly Check[]): string {
  return checks.map(formatCheck).join("; ");
}

/** Neighbouring clauses outside the grammar stay one criterion, since prose has semicolons too. */
export function parseVerification(line: string): Check[] {
  const checks: Check[] = [];
  for (const clause of splitClauses(line)) {
    const check = parseClause(clause);
    const previous = checks.at(-1);
    if (check) checks.push(check);
    else if (previous?.kind === "criterion") previous.text += `; ${clause}`;
    else checks.push({ kind: "criterion", text: clause });
  }
  return checks;
}

/** Reads one clause, in any letter case and with or without a full stop. */
function parseClause(clause: string): MachineCheck | undefined {
  const [subject] = findCodeSpans(clause);
  if (subject?.start !== 0 || subject.text === "") return undefined;
  const phrase = oneLine(clause.slice(subject.end)).toLowerCase().replace(/\.$/, "");
  if (phrase === COMMAND_PHRASE) return { kind: "command", command: subject.text };
  const ifPresent = phrase.endsWith(IF_PRESENT);
  const test = TESTS_BY_PHRASE.get(ifPresent ? phrase.slice(0, -IF_PRESENT.length).replace(/,$/, "") : phrase);
  return test && fileCheck(subject.text, test, ifPresent);
}

/** Splits at the semicolons that lie outside code spans. */
function splitClauses(line: string): string[] {
  const spans = findCodeSpans(line);
  const clauses: string[] = [];
  let start = 0;
  let spanIndex = 0;
  for (let index = line.indexOf(";"); index >= 0; index = line.indexOf(";", index + 1)) {
    let span = spans[spanIndex];
    while (span && span.end <= index) span = spans[++spanIndex];
    if (span && span.start < index) continue;
    clauses.push(line.slice(start, index));
    start = index + 1;
  }
  clauses.push(line.slice(start));
  return clauses.map((clause) => clause.trim()).filter((clause) => clause !== "");
}
