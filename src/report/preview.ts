/** A preview on one screen: the verdict, the domain, the waves with their lanes, and the evidence. */

import type { Diagnostic } from "../plan/diagnostic.js";
import { oneLine, plural, truncate } from "../plan/text.js";
import { formatCheck } from "../plan/verification.js";
import type { Lane } from "../preview/lane.js";
import type { Preview, PreviewResult } from "../preview/orchestrate.js";
import { renderDiagnostics } from "./diagnostics.js";
import { columns, type Style } from "./style.js";

/** Past this many lanes, only their ids are shown. */
const MOST_DETAILED_LANES = 12;
const MOST_WAVES = 10;
const MOST_LISTED = 8;
const MOST_DIAGNOSTICS = 10;
const LONGEST_CELL = 100;

export function renderPreview({ result: preview, lanes }: Preview, style: Style): string {
  const errors = preview.diagnostics.filter(({ severity }) => severity === "error");
  const remarks = preview.diagnostics.filter(({ severity }) => severity !== "error");
  const sections = [
    [verdict(preview, errors, style), "This is a preview: nothing has run, and nothing was written."],
    someDiagnostics(errors, "error", style),
    columns(overview(preview), ""),
    lanes.length > MOST_DETAILED_LANES ? waveSummary(preview) : laneDetails(lanes, preview.waves, style),
    lanes.length > 0 ? columns(evidenceRows(preview), "") : [],
    someDiagnostics(remarks, "warning", style),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
}

function verdict({ lanes, waves }: PreviewResult, errors: Diagnostic[], style: Style): string {
  const size = plural(lanes.length, "lane");
  if (errors.length === 0) {
    const finding = lanes.length > 0 ? `${size} in ${plural(waves.length, "wave")}, no clash` : "no lanes to check";
    return `${style("green", "Ready")}: ${finding}.`;
  }
  const clashes = errors.filter(({ code }) => code === "write-overlap").length;
  const others = errors.length - clashes;
  const faults = [clashes > 0 && plural(clashes, "clash", "clashes"), others > 0 && plural(others, "error")];
  return `${style("red", "Not ready")}: ${faults.filter(Boolean).join(" and ")} in ${size}.`;
}

function someDiagnostics(diagnostics: Diagnostic[], noun: string, style: Style): string[] {
  if (diagnostics.length === 0) return [];
  const hidden = diagnostics.length - MOST_DIAGNOSTICS;
  const shown = renderDiagnostics(diagnostics.slice(0, MOST_DIAGNOSTICS), style);
  return hidden > 0 ? [shown, `and ${plural(hidden, `more ${noun}`)}; --json lists them all`] : [shown];
}

function overview({ goal_id, signal, topology, dispatch, lanes }: PreviewResult): string[][] {
  const rows = [
    ["Goal", goal_id],
    ["Domain", `${signal.domain_id} (${signal.confidence}${signal.ambiguous ? ", ambiguous" : ""})`],
  ];
  const finished = lanes.filter(({ done }) => done).map(({ id }) => id);
  if (finished.length > 0)
    rows.push(["Finished", `${finished.length} of ${lanes.length}, attested by the plan: ${list(finished)}`]);
  if (signal.suggested_skills.length > 0) rows.push(["Skills", list(signal.suggested_skills)]);
  rows.push(["Topology", `${topology.local}, as Heddle reads the graph`]);
  if (topology.skipped_reason !== "not-granted") {
    const skipped = `skipped (${topology.skipped_reason}): ${topology.skipped_detail}`;
    rows.push(["AdaptOrch", topology.topology ? `advises ${topology.topology}` : skipped]);
  }
  if (dispatch.expected_run_ids !== null) {
    const runs = `${plural(dispatch.expected_run_ids, "run")} for each dispatch`;
    rows.push(["Dispatch", `${dispatch.cardinality_mode}: ${runs}${dispatch.hypothesis ? " (a hypothesis)" : ""}`]);
  }
  return rows;
}

function laneDetails(lanes: Lane[], waves: string[][], style: Style): string[] {
  if (lanes.length === 0) return ["Add lane_grants to say who may write where; `heddle init` writes an example."];
  const groups = waves.length > 0 ? waves.map((ids) => lanes.filter(({ id }) => ids.includes(id))) : [lanes];
  const width = Math.max(...lanes.map(({ id }) => id.length));
  return groups.flatMap((group, index) => [
    style("bold", waves.length > 0 ? `Wave ${index + 1}` : "Lanes"),
    ...group.flatMap((lane) =>
      laneRows(lane).map(
        ([label, text], row) => `  ${(row > 0 ? "" : lane.id).padEnd(width)}  ${label.padEnd(6)}  ${text}`,
      ),
    ),
  ]);
}

function laneRows({ writes, reads, after, loadout, checks, runsAlone, unscoped, done }: Lane): [string, string][] {
  const scope = writes.length > 0 ? list(writes) : `nothing (${loadout.authority})`;
  const rows: [string, string][] = [["writes", unscoped ? "anything, so it runs alone" : scope]];
  if (runsAlone && !unscoped) rows.push(["runs", "alone"]);
  if (done) rows.push(["done", "attested by the plan"]);
  if (reads.length > 0) rows.push(["reads", list(reads)]);
  if (after.length > 0) rows.push(["after", list(after)]);
  for (const check of checks.slice(0, MOST_LISTED)) {
    rows.push([check.kind === "criterion" ? "attest" : "check", cell(formatCheck(check))]);
  }
  if (checks.length > MOST_LISTED) rows.push(["", `and ${checks.length - MOST_LISTED} more`]);
  return rows;
}

function waveSummary({ lanes, waves }: PreviewResult): string[] {
  const rows = waves.slice(0, MOST_WAVES).map((ids, index) => [`Wave ${index + 1}`, list(ids)]);
  if (waves.length === 0) rows.push(["Lanes", list(lanes.map(({ id }) => id))]);
  const hidden = waves.length - MOST_WAVES;
  return [
    ...columns(rows, ""),
    ...(hidden > 0 ? [`and ${plural(hidden, "more wave")}`] : []),
    "--json has each lane's scope and checks.",
  ];
}

function evidenceRows({ evidence }: PreviewResult): string[][] {
  const { directory, evidence_paths, synthesis_inputs, missing_inputs, synthesis } = evidence;
  const elsewhere = evidence_paths.filter((path) => !path.startsWith(directory));
  const supplied = synthesis_inputs.filter(({ lanes }) => lanes.length > 0);
  const words = (evidenceClass: string): string => evidenceClass.replace("_", " ").replace("dag", "DAG");
  const author = synthesis.mode === "local" ? "merged locally" : `written with ${list(synthesis.allowed_tools)}`;
  return [
    [
      "Evidence",
      `a file for each lane, in ${[directory, ...(elsewhere.length > 0 ? [list(elsewhere)] : [])].join(" or at ")}`,
    ],
    ...supplied.map(({ evidence_class, lanes }) => ["", `${words(evidence_class)} from ${list(lanes)}`]),
    ...(missing_inputs.length > 0 ? [["", `no lane supplies ${missing_inputs.map(words).join(", ")}`]] : []),
    ["Synthesis", `${synthesis.path}, ${author}`],
  ];
}

function list(items: readonly string[]): string {
  const shown = items.slice(0, MOST_LISTED).map(cell).join(", ");
  return items.length > MOST_LISTED ? `${shown} and ${items.length - MOST_LISTED} more` : shown;
}

function cell(text: string): string {
  return truncate(oneLine(text), LONGEST_CELL);
}
