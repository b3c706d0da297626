/** `classifyClaim` on an honest report, where no claim ends the search early, and on awkward text. */

import { pathToFileURL } from "node:url";
import type * as Library from "../../src/index.js";
import { type Case, REPOSITORY } from "../harness.js";

const TEXTS = {
  "a report": "I read `pool.ts`, and the job still dies at night. If the tests pass, I will merge.\n",
  "one endless clause": 'not done 未完成 не готово "` ',
};
const SMALL_KB = 10;

export default async function* claims(): AsyncIterable<Case> {
  const { classifyClaim }: typeof Library = await import(pathToFileURL(`${REPOSITORY}/dist/lib/index.js`).href);
  for (const [kind, unit] of Object.entries(TEXTS)) {
    const name = (factor: number): string => `\`classifyClaim\`, ${kind} of ${SMALL_KB * factor} KB`;
    for (const factor of [1, 10, 100]) {
      const text = unit.repeat((SMALL_KB * factor * 1000) / Buffer.byteLength(unit));
      const enlarges = factor > 1 ? { name: name(1), factor } : undefined;
      yield { name: name(factor), call: () => classifyClaim(text), enlarges };
    }
  }
}
