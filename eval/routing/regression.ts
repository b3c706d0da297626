/** Fits the triggers' weights by multinomial logistic regression, with no randomness and no negative weight. */

import { BUILT_IN_DOMAINS, FALLBACK_DOMAIN } from "../../src/routing/domains.js";
import { addPhrase } from "../../src/routing/phrases.js";
import { TENTATIVE_POINTS } from "../../src/routing/score.js";
import { findTriggers } from "../../src/routing/triggers.js";
import { BEGINNING, finderOf, type Model, SHELVES, shelfOf } from "../../src/routing/weights.js";
import { listCandidates, type Priors } from "./candidates.js";
import type { Example } from "./examples.js";

const DOMAINS = [...BUILT_IN_DOMAINS.keys()];
/** Their tasks name a product, and the words around that name say little. */
const NAMED_DOMAINS = ["grok-harness", "korean-document"];
/** A lead of this many points makes a domain e times as likely. */
const POINTS_PER_LOGIT = 3;
/** How hard a weight is pulled back to its prior. */
const STIFFNESS = 0.06;
const ROUNDS = 50;
const SMALLEST_WEIGHT = 1;
/** A word's prior is its smoothed lift, as in naive Bayes, in the domains that hold a fair share of its uses. */
const LIFT = { points: 2.5, pointsIfNamed: 1, smoothing: 8, smallestShare: 0.12 };
/** Each example also counts without its strong triggers, beside which the other words would learn nothing. */
const BLIND_IMPORTANCE = 0.5;

/** One trigger's weight for one domain, with the state of its descent. */
interface Cell {
  uses: number;
  prior: number;
  weight: number;
  slope: number;
  squares: number;
}

interface Feature {
  cells: Cell[];
  isStrong: boolean;
}

interface Row {
  domain: string;
  importance: number;
  matches: { value: Feature; share: number }[];
}

export function fitModel(examples: readonly Example[]): Model {
  const candidates = listCandidates(examples);
  const triggers = new Map<string, Feature | null>();
  for (const [key, priors] of candidates.triggers) addPhrase(triggers, key.split(" "), featureOf(priors));
  const regexes = [...candidates.regexes].map(([source, priors]) => ({
    source,
    find: finderOf(source),
    value: featureOf(priors),
  }));
  const table = {
    get: (key: string) => triggers.get(key),
    regexes,
    isSpelling: (word: string) => candidates.spellings.has(word),
  };
  const rows = examples.map((example) => ({
    domain: example.domain,
    importance: 1,
    matches: findTriggers(example, table).filter(({ share }) => share > 0),
  }));
  const blindRows = rows
    .filter(({ domain }) => !NAMED_DOMAINS.includes(domain))
    .map(({ domain, matches }) => ({
      domain,
      importance: BLIND_IMPORTANCE,
      matches: matches.filter(({ value }) => !value.isStrong),
    }));
  descend(startingCells(rows), [...rows, ...blindRows]);

  const fitted = new Map<string, string | null>();
  // A word of no weight stays, so that it is not taken for a typo.
  for (const [key, feature] of triggers) if (feature) addPhrase(fitted, key.split(" "), formatWeights(feature));
  const shelves = Array.from({ length: SHELVES }, () => "|");
  for (const [key, weights] of [...fitted].sort(([a], [b]) => (a < b ? -1 : 1))) {
    shelves[shelfOf(key)] += `${key}=${weights ?? BEGINNING}|`;
  }
  return {
    shelves,
    regexes: Object.fromEntries(regexes.map(({ source, value }) => [source, formatWeights(value)])),
    spellings: [...candidates.spellings].sort().join(" "),
  };
}

function featureOf(priors: Priors): Feature {
  const points = DOMAINS.map((id) => priors.get(id) ?? 0);
  return {
    cells: points.map((prior) => ({ uses: 0, prior, weight: prior, slope: 0, squares: 0 })),
    isStrong: points.some((prior) => prior > TENTATIVE_POINTS),
  };
}

/** Sets the priors that the examples suggest, and returns the cells that may move. */
function startingCells(rows: readonly Row[]): Cell[] {
  for (const { domain, matches } of rows) {
    for (const { value } of matches) {
      const cell = value.cells[DOMAINS.indexOf(domain)];
      if (cell) cell.uses++;
    }
  }
  const features = new Set(rows.flatMap(({ matches }) => matches.map(({ value }) => value)));
  return [...features].flatMap(({ cells }) => {
    const uses = cells.reduce((sum, cell) => sum + cell.uses, 0);
    return cells.flatMap((cell, index) => {
      if (cell.prior === 0 && cell.uses < LIFT.smallestShare * uses) return [];
      const lift = (cell.uses * DOMAINS.length + LIFT.smoothing) / (uses + LIFT.smoothing);
      const points = NAMED_DOMAINS.includes(DOMAINS[index] ?? "") ? LIFT.pointsIfNamed : LIFT.points;
      cell.prior = Math.max(cell.prior, points * Math.log(lift));
      cell.weight = cell.prior;
      return cell;
    });
  });
}

/** AdaGrad over all rows at once. */
function descend(cells: readonly Cell[], rows: readonly Row[]): void {
  for (let round = 0; round < ROUNDS; round++) {
    for (const cell of cells) cell.slope = STIFFNESS * (cell.weight - cell.prior);
    for (const row of rows) addSlopes(row);
    for (const cell of cells) {
      cell.squares += cell.slope ** 2;
      cell.weight = Math.max(0, cell.weight - cell.slope / Math.sqrt(cell.squares + 1e-3));
    }
  }
}

function addSlopes({ domain, importance, matches }: Row): void {
  const odds = DOMAINS.map((id, index) => {
    let points = id === FALLBACK_DOMAIN ? TENTATIVE_POINTS : 0;
    for (const { value, share } of matches) points += share * (value.cells[index]?.weight ?? 0);
    return Math.exp(points / POINTS_PER_LOGIT);
  });
  const total = odds.reduce((sum, part) => sum + part);
  for (const { value, share } of matches) {
    value.cells.forEach((cell, index) => {
      const miss = (odds[index] ?? 0) / total - Number(DOMAINS[index] === domain);
      cell.slope += (importance * share * miss) / POINTS_PER_LOGIT;
    });
  }
}

function formatWeights({ cells }: Feature): string {
  return cells
    .flatMap(({ weight }, index) => (weight < SMALLEST_WEIGHT ? [] : `${index}:${Number(weight.toFixed(1))}`))
    .join(" ");
}
