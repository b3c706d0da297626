/** Finds what Loom would silently misread. Its three parsers disagree, so a notebook must suit them all. */

import { type Diagnostic, error, type Location } from "../plan/diagnostic.js";
import type { Edit } from "./edit.js";
import {
  ANCHOR,
  ANY_CHECKBOX,
  CHECKBOX,
  outline,
  PLAN_HEADING,
  ROUTING_TAG,
  SECTION_HEADING,
  type Section,
} from "./outline.js";
import { BOM, endOf, type Line, scan } from "./scan.js";

export interface Finding {
  diagnostic: Diagnostic & { location: Location };
  /** Present where mending is mechanical. */
  fix?: Edit[];
}

type Report = (line: Line, code: string, message: string, remedy: string | Edit[]) => void;

/** `/execute` stops to ask about a step with less. */
const SHORTEST_DESCRIPTION = 8;
const MEANT_AS_PLAN = /^\s*#{1,6}\s*Plan(?:\s+[A-Z]{1,2}\s*(?:[:—–-]|$)|:)/;
const ANCHORS = new RegExp(ANCHOR.source, "g");
const TAGS = new RegExp(` ?${ROUTING_TAG.source}`, "gi");

export function lintText(text: string, file: string): Finding[] {
  const findings: Finding[] = [];
  const report: Report = (line, code, message, remedy) => {
    const location = { file, line: line.number, column: 1 };
    const [hint, fix] = typeof remedy === "string" ? [remedy] : ["`heddle plan lint --fix` mends this", remedy];
    findings.push({ diagnostic: { ...error(code, message, { hint }), location }, fix });
  };
  const { lines, unclosed } = scan(text);
  lintEncoding(text, lines, report);
  lintHiddenLines(lines, report);
  lintFenceCount(lines, report);
  lintAnchors(lines, report);
  for (const section of outline(lines)) lintPlan(section, report);
  for (const line of unclosed) {
    report(line, "unclosed-block", `this ${line.context} never ends, and hides what follows`, "close it");
  }
  return findings.sort((a, b) => a.diagnostic.location.line - b.diagnostic.location.line);
}

function lintEncoding(text: string, lines: Line[], report: Report): void {
  const [first] = lines;
  if (first && text.startsWith(BOM) && PLAN_HEADING.test(first.text)) {
    report(first, "bom", "a BOM hides this heading from Loom", [{ start: 0, end: BOM.length, text: "" }]);
  }
  const foreign = lines.filter(({ ending }) => ending.startsWith("\r"));
  const edits = foreign.map((line) => ({ start: endOf(line), end: endOf(line) + line.ending.length, text: "\n" }));
  if (foreign[0]) report(foreign[0], "crlf", "Loom reads no step or block whose lines end in CRLF", edits);
}

/** `/execute` knows neither fences nor comments. */
function lintHiddenLines(lines: Line[], report: Report): void {
  const remedy = "remove it, or start the line with `> `";
  let isInPlan = false;
  for (const line of lines) {
    const { text, context } = line;
    const isPlan = PLAN_HEADING.test(text);
    if (context === "prose") {
      if (SECTION_HEADING.test(text)) isInPlan = isPlan;
      if (!isPlan && MEANT_AS_PLAN.test(text)) {
        report(line, "unread-heading", "Loom does not take this for a plan", "write it as `## Plan A: Title [local]`");
      }
    } else if (isPlan) {
      report(line, "hidden-heading", `Loom takes this heading in a ${context} for a real plan`, remedy);
    } else if (isInPlan && SECTION_HEADING.test(text)) {
      report(line, "hidden-heading", `Loom ends the plan at this heading in a ${context}`, remedy);
    } else if (isInPlan && CHECKBOX.test(text)) {
      report(line, "hidden-checkbox", `Loom takes this checkbox in a ${context} for a real step`, remedy);
    }
  }
}

/** Loom's evidence gate counts fence marks without matching them, so an odd one inside a fence misleads it. */
function lintFenceCount(lines: Line[], report: Report): void {
  let unpaired: Line | undefined;
  for (const line of lines) {
    if (/^\s*(?:```|~~~)/.test(line.text)) unpaired = unpaired ? undefined : line;
    else if (unpaired && line.context === "prose" && CHECKBOX.test(line.text)) {
      const message = `Loom takes this mark for the start of a fence that hides the step on line ${line.number}`;
      report(unpaired, "odd-fence", message, "pair every ``` and ~~~ that starts a line, inside other fences too");
      return;
    }
  }
}

function lintAnchors(lines: Line[], report: Report): void {
  const seen = new Map<string, number>();
  for (const line of lines) {
    if (line.context === "fence" || !line.text.includes("{#")) continue;
    for (const [, anchor = ""] of line.text.matchAll(ANCHORS)) {
      const first = seen.get(anchor);
      if (first === undefined) seen.set(anchor, line.number);
      else {
        const message = `the anchor "${anchor}" is on line ${first} too, and Loom keeps only the last`;
        report(line, "duplicate-anchor", message, "rename the one that no Galaxy run refers to");
      }
    }
  }
}

function lintPlan({ heading, items, strays, prose }: Section, report: Report): void {
  const tag = [...heading.text.matchAll(TAGS)].at(-1);
  const rest = tag && heading.text.slice(tag.index + tag[0].length).trimEnd();
  if (tag && rest) {
    const edit = { start: heading.start + tag.index, end: endOf(heading), text: `${rest} ${tag[0].trim()}` };
    report(heading, "tag-not-last", `Loom ignores ${tag[0].trim()}, because text follows it`, [edit]);
  }
  if (items.length + strays.length === 0) {
    const remedy = "reword the heading, or put steps below it with no `## ` heading between";
    report(heading, "empty-plan", "Loom takes this for a plan, and it has no step", remedy);
  }
  for (const line of strays) {
    const [old = "", margin, marker = "", box = ""] = ANY_CHECKBOX.exec(line.text) ?? [];
    const text = `${margin}- [${box.trim() || " "}] ${marker.length > 1 ? `${marker.slice(0, -1)}. ` : ""}`;
    const edit = { start: line.start, end: line.start + old.length, text };
    // Only the writer knows whether a box such as `[~]` means pending or done.
    const remedy = /^[xX!]?$/.test(box.trim()) ? [edit] : "make the box `[ ]`, `[x]` or `[!]`";
    report(line, "unread-checkbox", "Loom reads only steps that start with `- [ ] `", remedy);
  }
  for (const line of prose) {
    if (ANCHOR.test(line.text) && !line.text.startsWith("#") && !ANY_CHECKBOX.test(line.text)) {
      report(line, "stray-anchor", "Loom takes this `{#…}` for an anchor", "remove the braces");
    }
  }
  for (const { line, box, headline } of items) {
    if (/^(?: {4}|\t)/.test(line.text)) {
      const message = "Loom runs this indented step, but cannot bind a Galaxy run to it";
      report(line, "deep-checkbox", message, "indent it by at most 3 spaces");
    }
    if (box === " " && descriptionLength(headline) < SHORTEST_DESCRIPTION) {
      const remedy = `write at least ${SHORTEST_DESCRIPTION} characters after the title`;
      report(line, "short-description", "/execute stops at this step, because it says too little", remedy);
    }
  }
}

/** As Loom counts: without the number, the bold title, the anchor and the dash. */
function descriptionLength(headline: string): number {
  const parts = [/^\d+\.\s*/, /\*\*[^*]+\*\*/, ANCHOR, /^[\s—:|-]+/];
  return parts.reduce((text, part) => text.replace(part, ""), headline).trim().length;
}
