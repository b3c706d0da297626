/** Makes the picture of a subject. All of the user's text passes through here, to be cleaned and cut. */

import { type Diagnostic, formatLocation } from "../../plan/diagnostic.js";
import { oneLine, plural, truncate } from "../../plan/text.js";
import { removeSecrets } from "../../secrets/remove.js";
import type { Band, Finding, Item, Picture, Row, Subject } from "./model.js";
import { shortPath } from "./paths.js";
import { foldBands, foldedCard } from "./summary.js";
import { ascending, threadsOf } from "./threads.js";

const MOST_ROWS = 150;
const MOST_FINDINGS = 150;
const MOST_VALUES = 20;
const LONGEST_TEXT = 1000;
const SEVERITIES = ["error", "warning", "info"];

type Clean = (text: string) => string;

export function composePicture(subject: Subject): Picture {
  const { noun, verdict, diagnostics } = subject;
  const clean = cleaner();
  const count = subject.bands.reduce((sum, { members }) => sum + members.length, 0);
  const grouped: Band<Item[]>[] =
    count > MOST_ROWS
      ? foldBands(subject)
      : subject.bands.map((band) => ({ ...band, members: band.members.map((item) => [item]) }));
  const groups = grouped.flatMap(({ members }) => members);
  const rowOf = new Map(groups.flatMap((items, row) => items.map(({ id }) => [id, row] as const)));
  const rowsOf = (ids: readonly string[]): number[] => ascending(ids.flatMap((id) => rowOf.get(id) ?? []));

  const lines = subject.source?.split(/\r\n?|\n/) ?? [];
  const rows = groups.map((items, index) => makeRow(items, index, { noun, lines, clean }));
  const unplaced = [...rows];
  const waits = groups.map((items, row) => ({
    id: String(row),
    // Only a cycle makes a row wait for a later one, and that has a finding of its own.
    after: ascending(items.flatMap(({ after }) => rowsOf(after)))
      .filter((other) => other < row)
      .map(String),
  }));
  const findings = diagnostics
    .toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, MOST_FINDINGS)
    .map((diagnostic) => makeFinding(diagnostic, rowsOf(diagnostic.lanes ?? []), clean));
  const unlisted = diagnostics.length - findings.length;
  return {
    title: clean(subject.title),
    noun,
    verdict,
    caption: clean(subject.caption),
    rows,
    bands: grouped.map((band) => ({ ...band, members: unplaced.splice(0, band.members.length) })),
    threads: threadsOf(waits),
    findings,
    omissions: [
      ...(count > MOST_ROWS ? [`This is a summary of ${plural(count, noun)}; --json lists them all.`] : []),
      ...(unlisted > 0 ? [`Not shown: ${plural(unlisted, "more finding")}; --json lists them all.`] : []),
    ],
  };
}

/** Secrets go first: a cut or a joined line could hide one from the rules. */
function cleaner(): Clean {
  const known = new Map<string, string>();
  return (text) => {
    const cleaned =
      known.get(text) ?? truncate(oneLine(removeSecrets(text).replace(/\p{Bidi_Control}/gu, "")), LONGEST_TEXT);
    known.set(text, cleaned);
    return cleaned;
  };
}

function cleanList(values: readonly string[], clean: Clean): string[] {
  const shown = values.slice(0, MOST_VALUES).map(clean);
  return values.length > MOST_VALUES ? [...shown, `and ${values.length - MOST_VALUES} more`] : shown;
}

function makeRow(items: Item[], index: number, context: { noun: string; lines: string[]; clean: Clean }): Row {
  const { noun, lines, clean } = context;
  const only = items.length === 1 ? items[0] : undefined;
  const { name, title, aside, facts, location } = only?.card() ?? foldedCard(items, noun);
  const line = (location && lines[location.line - 1]) ?? "";
  return {
    index,
    name: clean(name),
    title: clean(title),
    aside: shortPath(clean(aside[0] ?? "")) + (aside.length > 1 ? ` +${aside.length - 1}` : ""),
    state: only?.state,
    facts: facts
      .map((fact) => ({ ...fact, values: cleanList(fact.values.filter(Boolean), clean) }))
      .filter(({ values }) => values.length > 0),
    location: location && { ...location, file: clean(location.file) },
    // A lone brace tells nothing, and the one line of a minified file is every lane's.
    sourceLine: line.length <= LONGEST_TEXT && /\w/.test(line) ? clean(line) : undefined,
  };
}

function makeFinding(diagnostic: Diagnostic, rows: number[], clean: Clean): Finding {
  const { code, severity, message, location, notes = [], hint, witness } = diagnostic;
  const places = notes.length === 0 && location ? [{ location, message: "" }] : notes;
  return {
    severity,
    message: clean(message),
    notes: cleanList(
      // A page would run the columns of a note together.
      places.map(({ location, message }) =>
        [location && formatLocation(location), ...message.split(/ {2,}/)].filter(Boolean).join(" · "),
      ),
      clean,
    ),
    hint: hint && clean(hint),
    rows,
    witness: code === "write-overlap" && witness ? clean(witness) : undefined,
  };
}
