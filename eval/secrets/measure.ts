/** Scores `sanitize` on the labelled descriptions: `npx tsx eval/secrets/measure.ts [--misses]`. */

import { parseArgs } from "node:util";
import { sanitize } from "../../src/secrets/index.js";
import { LEAKS, ORDINARY } from "./cases.js";
import { fill } from "./fake.js";

const SEEDS = 20;
const TELLING_RUN = 8;

function survives(secret: string, cleaned: string): boolean {
  const starts = Array.from({ length: Math.max(1, secret.length - TELLING_RUN + 1) }, (_, start) => start);
  return starts.some((start) => cleaned.includes(secret.slice(start, start + TELLING_RUN)));
}

function share(name: string, failed: number, total: number): void {
  console.log(`${name}: ${total - failed} of ${total} (${(100 - (100 * failed) / total).toFixed(1)}%)`);
}

const { values } = parseArgs({ options: { misses: { type: "boolean" } } });
const missed = LEAKS.map((template) =>
  Array.from({ length: SEEDS }, (_, seed) => fill(template, seed))
    .map(({ text, secrets }) => ({ secrets, cleaned: sanitize(text) }))
    .filter(({ secrets, cleaned }) => secrets.some((secret) => survives(secret, cleaned))),
).filter((misses) => misses.length > 0);
const changed = ORDINARY.filter((text) => sanitize(text) !== text);

if (values.misses) {
  for (const misses of missed) console.log(`leaked ${misses.length}x\t${JSON.stringify(misses[0]?.cleaned)}`);
  for (const text of changed) console.log(`changed\t${JSON.stringify(text)}\t${JSON.stringify(sanitize(text))}`);
}
share(`stopped, over ${SEEDS} seeds`, missed.flat().length, LEAKS.length * SEEDS);
share("shapes stopped on every seed", missed.length, LEAKS.length);
share("ordinary texts unchanged", changed.length, ORDINARY.length);
