import { expect, test } from "vitest";
import { readTrainingSets } from "../../eval/routing/examples.js";
import { fitModel } from "../../eval/routing/regression.js";
import model from "../../src/routing/model.json" with { type: "json" };

test("model.json is what `npx tsx eval/routing/fit.ts` makes of the triggers and the training files", () => {
  expect(fitModel(readTrainingSets().flatMap(({ examples }) => examples))).toEqual(model);
}, 60_000);
