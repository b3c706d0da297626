/** Adds up the points of the matched triggers, and says how sure the leading domain is. */

import { oneLine, truncate } from "../plan/text.js";
import { FALLBACK_DOMAIN } from "./domains.js";
import type { Match, TriggerKind } from "./triggers.js";
import type { Weights } from "./weights.js";

export interface Signal {
  domain_id: string;
  kind: TriggerKind;
  /** The words or the part of a path, as the task spells them. */
  match: string;
  /** The points that it gave. */
  weight: number;
  /** Set if the task excludes it ("don't touch the API"), so that it gave none. */
  negated?: true;
}

export interface Verdict {
  domain_id: string;
  confidence: "confident" | "tentative" | "fallback";
  /** Set if the runner-up is close, however high both scores are. */
  ambiguous: boolean;
  /** The leading domains, best first. */
  scores: { domain_id: string; score: number }[];
  /** The strongest signals of those domains, and the triggers that the task excludes. */
  signals: Signal[];
}

/** Under this many points, a task falls back. The fallback domain's own words add to them. */
export const TENTATIVE_POINTS = 4;
/** A trigger of this weight is a term of its field. */
export const STRONG_POINTS = 7;
const CONFIDENT_POINTS = 8;
const CLEAR_LEAD = { points: 7, share: 0.35 };
const NEAR_TIE = { points: 2, share: 0.2 };
/** A long text holds many faint words by chance; together they count as this many at most. */
const MOST_FAINT_MATCHES = 20;
const BURIED_SHARE = 0.5;
const SHOWN = { domains: 3, signals: 8, characters: 60 };

/** `order` lists all domain ids, and breaks ties. */
export function judge(matches: readonly Match<Weights>[], order: readonly string[]): Verdict {
  const signals = signalsOf(matches);
  // Everyday words speak for the fallback only while no field's own term does.
  const namesField = signals.some(({ domain_id, weight }) => domain_id !== FALLBACK_DOMAIN && weight >= STRONG_POINTS);
  const ranking = order
    .map((domain_id) => {
      const own = signals.filter((signal) => signal.domain_id === domain_id);
      const start =
        domain_id === FALLBACK_DOMAIN && !namesField && own.some(({ negated }) => !negated) ? TENTATIVE_POINTS : 0;
      return { domain_id, score: round(own.reduce((sum, { weight }) => sum + weight, start)) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const scores = ranking.slice(0, SHOWN.domains);
  const shown = [
    ...scores.flatMap(({ domain_id }) =>
      signals.filter((signal) => signal.domain_id === domain_id && !signal.negated).slice(0, SHOWN.signals),
    ),
    ...signals.filter(({ negated }) => negated).slice(0, SHOWN.signals),
  ];
  return { ...decide(ranking), scores, signals: shown };
}

function decide([leader, runnerUp]: Verdict["scores"]): Pick<Verdict, "domain_id" | "confidence" | "ambiguous"> {
  if (!leader || leader.domain_id === FALLBACK_DOMAIN || leader.score < TENTATIVE_POINTS) {
    return { domain_id: FALLBACK_DOMAIN, confidence: "fallback", ambiguous: false };
  }
  const lead = leader.score - (runnerUp?.score ?? 0);
  const exceeds = ({ points, share }: typeof NEAR_TIE): boolean => lead > Math.max(points, leader.score * share);
  const ambiguous = !exceeds(NEAR_TIE);
  const isConfident = leader.score >= CONFIDENT_POINTS && exceeds(CLEAR_LEAD);
  return { domain_id: leader.domain_id, confidence: isConfident ? "confident" : "tentative", ambiguous };
}

/** Strongest first. */
function signalsOf(matches: readonly Match<Weights>[]): Signal[] {
  const faintCount = matches.filter(({ buried, value }) => !buried && value.length > 0).length;
  const faintShare = Math.min(1, MOST_FAINT_MATCHES / faintCount);
  const signals = matches.flatMap(({ kind, text, value, share, buried }) =>
    value.flatMap(([domain_id, points]): Signal[] => {
      const signal = { domain_id, kind, match: truncate(oneLine(text), SHOWN.characters) };
      const isFaint = points < TENTATIVE_POINTS;
      if (share === 0) return isFaint ? [] : [{ ...signal, weight: 0, negated: true }];
      if (buried && isFaint) return [];
      return [{ ...signal, weight: round(points * share * (buried ? BURIED_SHARE : isFaint ? faintShare : 1)) }];
    }),
  );
  // A word that opens a clause matches twice, and is shown once.
  const merged = new Map<string, Signal>();
  for (const signal of signals) {
    const key = `${signal.domain_id} ${signal.kind} ${signal.negated} ${signal.match}`;
    merged.set(key, { ...signal, weight: round(signal.weight + (merged.get(key)?.weight ?? 0)) });
  }
  return [...merged.values()].sort((a, b) => b.weight - a.weight);
}

function round(points: number): number {
  return Math.round(points * 10) / 10;
}
