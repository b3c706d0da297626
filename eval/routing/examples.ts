/** Reads model-labelled tasks, and counts how many of them a router gets right. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Verdict } from "../../src/routing/score.js";
import type { RouteInput } from "../../src/routing/triggers.js";

export interface Example extends RouteInput {
  domain: string;
}

/** A row is a domain, a text with `\n` for a line break, and optional path hints, separated by tabs. */
export function readExamples(file: string): Example[] {
  const rows = readFileSync(file, "utf8").split(/\r?\n/);
  return rows
    .filter((row) => row.includes("\t"))
    .map((row) => {
      const [domain = "", text = "", hints = ""] = row.split("\t");
      return { domain, task_text: text.replaceAll("\\n", "\n"), path_hints: hints.split(/[ ,]+/).filter(Boolean) };
    });
}

export function readTrainingSets(): { name: string; examples: Example[] }[] {
  const names = readdirSync(import.meta.dirname).filter((name) => /^train-.*\.tsv$/.test(name));
  return names.sort().map((name) => ({ name, examples: readExamples(join(import.meta.dirname, name)) }));
}

/** Totals only, so that a held-out file stays unread. */
export function summarise(examples: readonly Example[], route: (input: RouteInput) => Verdict): string {
  const answers = examples.map((example) => {
    const { domain_id, confidence } = route(example);
    return { confidence, isRight: domain_id === example.domain };
  });
  const share = (count: number): string => `${((100 * count) / answers.length).toFixed(1)}%`;
  const right = answers.filter(({ isRight }) => isRight);
  const misled = answers.filter(({ isRight, confidence }) => !isRight && confidence === "confident");
  const bands = ["confident", "tentative", "fallback"].map((band) => {
    const count = (some: typeof answers): number => some.filter(({ confidence }) => confidence === band).length;
    return `${band} ${count(right)}/${count(answers)}`;
  });
  return `${answers.length} tasks: ${share(right.length)} right, ${share(misled.length)} confident and wrong (${bands.join(", ")})`;
}
