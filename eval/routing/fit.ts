/**
 * Writes src/routing/model.json from triggers.yaml and the training files: `npx tsx eval/routing/fit.ts`.
 * With `--cross-validate` it writes nothing, and measures on each training file a model fitted on the others.
 */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonText } from "../../src/io/write.js";
import { BUILT_IN_DOMAINS } from "../../src/routing/domains.js";
import { judge } from "../../src/routing/score.js";
import { findTriggers } from "../../src/routing/triggers.js";
import { tableOf } from "../../src/routing/weights.js";
import { readTrainingSets, summarise } from "./examples.js";
import { fitModel } from "./regression.js";

const sets = readTrainingSets();

if (process.argv.includes("--cross-validate")) {
  for (const left of sets) {
    const table = tableOf(fitModel(sets.filter((set) => set !== left).flatMap(({ examples }) => examples)));
    const summary = summarise(left.examples, (input) =>
      judge(findTriggers(input, table), [...BUILT_IN_DOMAINS.keys()]),
    );
    console.log(`${left.name}: ${summary}`);
  }
} else {
  const model = fitModel(sets.flatMap(({ examples }) => examples));
  writeFileSync(join(import.meta.dirname, "../../src/routing/model.json"), jsonText(model));
}
