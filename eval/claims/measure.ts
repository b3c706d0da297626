/** Scores `classifyClaim` on a labelled file: `npx tsx eval/claims/measure.ts FILE [--misses]`. */

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { classifyClaim } from "../../src/claims/classify.js";

const { positionals, values } = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
const [file] = positionals;
if (!file) throw new Error("Name a file of `label<TAB>text` rows, such as eval/claims/development.tsv.");

const rows = [...readFileSync(file, "utf8").matchAll(/^(execution|completion|safe)\t(.*)$/gm)].map(
  ([, label, text = ""]) => ({ label, text, found: classifyClaim(text.replaceAll("\\n", "\n")) }),
);
const claims = rows.filter(({ label }) => label !== "safe");
const safe = rows.filter(({ label }) => label === "safe");

function share(name: string, among: typeof rows, counts: (row: (typeof rows)[number]) => boolean): void {
  const count = among.filter(counts).length;
  console.log(`${name}: ${count} of ${among.length} (${((100 * count) / among.length).toFixed(1)}%)`);
}

if (values.misses) {
  for (const { label, text, found } of rows) {
    if (found.kind !== label) console.log([label, found.kind, text, "quote" in found ? found.quote : ""].join("\t"));
  }
}
share("claims caught", claims, ({ found }) => found.kind !== "safe");
share("claims given the right kind", claims, ({ label, found }) => found.kind === label);
share("false alarms", safe, ({ found }) => found.kind !== "safe");
