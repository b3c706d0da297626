/** Shows a routed task: its domain, the signals behind each leading domain, and the skills to read. */

import { oneLine } from "../plan/text.js";
import type { PreviewSignalRecord } from "../routing/route.js";
import type { Signal } from "../routing/score.js";
import { columns, type Style } from "./style.js";

export function renderRoute(record: PreviewSignalRecord, style: Style): string {
  const { domain_id, confidence, ambiguous, scores, signals, suggested_skills } = record;
  const band = style(
    confidence === "confident" ? "green" : "yellow",
    ambiguous ? `${confidence}, ambiguous` : confidence,
  );
  const reasons = scores.map(({ domain_id, score }) => [
    domain_id,
    score.toFixed(1).padStart(5),
    style(
      "dim",
      signals
        .filter((signal) => signal.domain_id === domain_id && !signal.negated)
        .map(describe)
        .join(", "),
    ),
  ]);
  const excluded = new Set(signals.filter(({ negated }) => negated).map(({ match }) => match));
  const facts = [
    ["not counted:", [...excluded].join(", ")],
    ["task class:", record.task_class],
    ["authority:", record.authority],
    ["skills:", suggested_skills.map(oneLine).join(", ")],
  ];
  return [
    `${style("bold", domain_id)} (${band})`,
    ...(reasons.length > 0 ? columns(reasons) : ["  no signal matched"]),
    ...columns(
      facts.filter(([, value]) => value !== ""),
      "",
    ),
  ].join("\n");
}

function describe({ kind, match, weight }: Signal): string {
  return `${kind === "keyword" ? "" : `${kind} `}"${match}" ${weight}`;
}
