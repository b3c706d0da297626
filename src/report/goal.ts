/** A goal in the terminal: its briefs, its lanes, a verification, an audit and its end. */

import type {
  AuditResult,
  ClaimResult,
  FinishResult,
  GoalStatusResult,
  LaneStatus,
  StaleResult,
  StartResult,
  VerifyResult,
} from "../evidence/results.js";
import { nameSome } from "../evidence/wording.js";
import { oneLine, plural, truncate } from "../plan/text.js";
import { columns, type Style } from "./style.js";

/** Lanes that need someone come first when a long list is cut. */
const LOOKS = { failed: "red", stale: "yellow", ready: "cyan", waiting: "dim", passed: "green" } as const;
const STATES = Object.keys(LOOKS);
const MOST_ROWS = 40;
const LONGEST_REASON = 200;
const AGENTS_OFFER =
  "For Claude Code, start the goal with --agents: each lane then gets a subagent that is held to its own scope.";

export interface LaneAgent {
  lane: string;
  name: string;
  file: string;
}

export interface HostedStart extends StartResult {
  /** Those whose hooks the project holds. */
  hosts: string[];
  agents: LaneAgent[];
}

export function renderStart({ ok, goal_id, briefs, max_lanes, hosts, agents }: HostedStart, style: Style): string {
  if (!ok) return `${style("red", "Not started")}: ${goal_id}.`;
  const cap = max_lanes === null ? "" : `, at most ${max_lanes} at once`;
  return [
    `${style("green", "Started")} ${goal_id}: ${plural(briefs.length, "lane")} to run${cap}. Hand each brief to its agent.`,
    ...briefs.map(({ brief }) => brief),
    ...(agents.length > 0 ? [renderAgents(agents)] : hosts.includes("claude") ? [AGENTS_OFFER] : []),
    "`heddle status` shows which lanes may begin.",
  ].join("\n\n");
}

function renderAgents(agents: LaneAgent[]): string {
  const rows = agents.map(({ lane, name }) => [name, `for lane ${oneLine(lane)}`]);
  return ["Claude Code has these subagents; restart it if it does not list them:", ...someRows(rows)].join("\n");
}

export function renderStatus({ goal_id, active, lanes, next }: GoalStatusResult, style: Style): string {
  const groups = STATES.map((state) => lanes.filter((lane) => lane.state === state));
  const counts = groups.flatMap((group) => (group[0] ? `${group.length} ${group[0].state}` : []));
  const rows = (lanes.length > MOST_ROWS ? groups.flat() : lanes).map((lane) => [lane.id, standing(lane, style)]);
  const title = `${style("bold", `Goal ${goal_id}`)}${active ? "" : " (finished)"}: ${counts.join(", ")}.`;
  return [title, ...someRows(rows), `Next: ${next}`].join("\n");
}

function standing({ state, basis, reasons, verified_at }: LaneStatus, style: Style): string {
  const word = style(LOOKS[state], state);
  if (state === "passed") return `${word} (${basis})`;
  if (state === "ready" && verified_at === null) return word;
  return `${word}: ${truncate(oneLine(reasons.join("; ")), LONGEST_REASON)}`;
}

export function renderVerify(result: VerifyResult, style: Style): string {
  const { ok, lane, basis, checks, reason_code, disposition, verified_at, evidence_path } = result;
  const verdict = ok
    ? `${style("green", "Passed")}: ${lane} (${basis}).`
    : `${style("red", "Not passed")}: ${lane} (${reason_code}, ${disposition}).`;
  const lines = checks.flatMap(({ check, result, output }) => [
    `  ${result.padEnd("unattested".length)}  ${check}`,
    ...(result === "failed" && output ? [output.replace(/^/gm, "    | ")] : []),
  ]);
  return [verdict, ...lines, ...(verified_at === null ? [] : [`Evidence: ${evidence_path}`])].join("\n");
}

export function renderStale({ ok, lanes }: StaleResult, style: Style): string {
  return ok && lanes.length === 0 ? "No lane is stale." : lanes.map((lane) => renderVerify(lane, style)).join("\n");
}

export function renderAudit({ ok, lane, changes, violations }: AuditResult, style: Style): string {
  const size = `${plural(changes.length, "change")} since start`;
  const verdict = ok
    ? `${style("green", "Clean")}: ${size}${lane === null ? "" : ` in the scope of ${lane}`}, and none out of scope.`
    : `${style("red", "Not clean")}: ${size}, ${violations.length} out of scope.`;
  const rows = changes.map(({ path, change, in_scope_of }) => [
    change,
    oneLine(path),
    in_scope_of.length > 0 ? `scope of ${nameSome(in_scope_of)}` : style("red", "no scope"),
  ]);
  return [verdict, ...someRows(rows)].join("\n");
}

export function renderFinish({ ok, goal_id, lanes, synthesis }: FinishResult, style: Style): string {
  if (!ok) return `${style("red", "Not finished")}: ${goal_id} stays active.`;
  const attested = lanes.filter(({ basis }) => basis === "attested").length;
  const bases = `${lanes.length - attested} checked, ${attested} attested`;
  return `${style("green", "Finished")} ${goal_id}: ${plural(lanes.length, "lane")} passed (${bases}), and the audit is clean.\nWrote ${synthesis}.`;
}

export function renderClaim({ ok, kind, quote, basis }: ClaimResult, style: Style): string {
  if (!ok) return `${style("red", "Refused")}.`;
  if (kind === "safe") return `${style("green", "Safe")}: it claims nothing that needs evidence.`;
  return `${style("green", "Supported")}: "${quote}" has fresh evidence (${basis === "checked" ? basis : "checked, and in part attested"}).`;
}

function someRows(rows: string[][]): string[] {
  const more = rows.length > MOST_ROWS ? [`  and ${rows.length - MOST_ROWS} more; --json lists them all`] : [];
  return [...columns(rows.slice(0, MOST_ROWS)), ...more];
}
