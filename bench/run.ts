/** `npm run bench [SUITE...]`: runs the suites and prints a Markdown table for each. Exits 1 on a missed target. */

import { mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type Case, type Measurement, measure, type Suite } from "./harness.js";

/** Allowance for noise and for the garbage collector when growth is judged. */
const GROWTH_SLACK = 1.25;

interface Verdict {
  text: string;
  met: boolean;
}

const ratioOf = ({ milliseconds, bareMilliseconds }: Measurement): number => milliseconds / bareMilliseconds;

function judge(subject: Case, own: Measurement, earlier: Map<string, Measurement>): Verdict[] {
  const other = (name: string): Measurement => {
    const found = earlier.get(name);
    if (!found) throw new Error(`"${subject.name}" refers to "${name}", which has not run`);
    return found;
  };
  const verdicts: Verdict[] = [];
  const { ratio, mebibytes, plus } = ("target" in subject && subject.target) || {};
  if (ratio !== undefined) {
    const limit = ratio + (plus ? plus.times * ratioOf(other(plus.name)) : 0);
    verdicts.push({ text: `≤ ${limit.toFixed(1)}×`, met: ratioOf(own) <= limit });
  }
  if (mebibytes !== undefined) verdicts.push({ text: `≤ ${mebibytes} MiB`, met: (own.mebibytes ?? 0) <= mebibytes });
  if (subject.enlarges) {
    const { name, factor } = subject.enlarges;
    const growth = ratioOf(own) / ratioOf(other(name));
    verdicts.push({
      text: `${growth.toFixed(1)}× the time for ${factor}× the input`,
      met: growth <= factor * GROWTH_SLACK,
    });
  }
  return verdicts;
}

async function runSuite(name: string): Promise<void> {
  const { default: suite }: { default: Suite } = await import(`./suites/${name}.js`);
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "heddle-bench-")));
  const measurements = new Map<string, Measurement>();
  // Nothing under test may read or write the real home folder.
  process.env.HOME = join(folder, "home");
  delete process.env.XDG_STATE_HOME;
  console.log(`\n### ${name}\n\n| Case | ms | × bare Node | Peak MiB | Target |\n|---|--:|--:|--:|---|`);
  try {
    for await (const subject of suite(folder)) {
      const measured = await measure(subject, folder);
      measurements.set(subject.name, measured);
      const verdicts = judge(subject, measured, measurements);
      if (verdicts.some(({ met }) => !met)) process.exitCode = 1;
      const cells = [
        subject.name,
        measured.milliseconds.toFixed(measured.milliseconds < 10 ? 2 : 0),
        ratioOf(measured).toFixed(2),
        measured.mebibytes?.toFixed(0) ?? "",
        verdicts.map(({ text, met }) => (met ? text : `**missed** ${text}`)).join(", "),
      ];
      console.log(`| ${cells.join(" | ")} |`);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const named = process.argv.slice(2);
const all = readdirSync(join(import.meta.dirname, "suites")).map((file) => basename(file, ".ts"));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : all) await runSuite(name);
