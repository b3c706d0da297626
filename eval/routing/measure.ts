/** Measures the shipped router on files of labelled tasks: `npx tsx eval/routing/measure.ts FILE...` */

import { routeDomain } from "../../src/routing/route.js";
import { readExamples, summarise } from "./examples.js";

for (const file of process.argv.slice(2)) console.log(`${file}: ${summarise(readExamples(file), routeDomain)}`);
