/** What holds of the notebook's scanner and editor for any text. `FUZZ_SECONDS` makes fuzzers of these. */

import fc from "fast-check";
import { expect, it } from "vitest";
import {
  approveStep,
  completeStep,
  failStep,
  InputError,
  lintNotebook,
  readNotebook,
  retryStep,
  skipStep,
} from "../../src/index.js";
import { BOM, scan } from "../../src/loom/scan.js";
import { project } from "../support/project.js";
import { notebook } from "./arbitrary.js";

const CHANGES = {
  done: [completeStep, "done"],
  approve: [approveStep, "done"],
  fail: [failStep, "failed"],
  retry: [retryStep, "pending"],
  skip: [skipStep, "skipped"],
} as const;

it("scans any text into lines that add up to it, and a mend leaves nothing mechanical", async () => {
  const lab = project();
  await fc.assert(
    fc.asyncProperty(notebook, async (text) => {
      const { lines } = scan(text);
      expect((text.startsWith(BOM) ? BOM : "") + lines.map((line) => line.text + line.ending).join("")).toBe(text);
      expect(lines.filter((line) => !text.startsWith(line.text, line.start))).toEqual([]);
      readNotebook(text, "notebook.md");

      lab.write({ "notebook.md": text });
      await lintNotebook({ cwd: lab.root, fix: true });
      const words = (whole: string): string[] => [...whole.replace(/[^\p{L}\p{N}]/gu, "")].sort();
      expect(words(lab.read("notebook.md"))).toEqual(words(text));
      expect((await lintNotebook({ cwd: lab.root, fix: true })).fixed).toEqual([]);
    }),
  );
});

const OWN_LINE = /^\s*- Skipped: .* \(not verified\)$/s;
const unticked = (line: string): string => line.replace(/\[[ xX!]\]/, "[]");

/** The lines of `before` that `after` lacks, in order. A box may change, and a round's line may gain its name. */
function lostLines(before: string, after: string): string[] {
  const remaining = after.split(/\r\n?|\n/).map(unticked);
  let next = 0;
  return before.split(/\r\n?|\n/).filter((line) => {
    if (OWN_LINE.test(line)) return false;
    const sought = unticked(line);
    const found = remaining.findIndex(
      (it, at) => at >= next && (it === sought || it.startsWith(`${sought} — resolved: `)),
    );
    if (found >= 0) next = found + 1;
    return found < 0;
  });
}

const callsOf = (...verbs) =>
  verbs.map((verb) => ({ verb: verb.split(" ")[0], step: undefined, again: verb.includes("again") }));
/** Steps that are conditional on themselves, or on each other, once had one box rewritten twice. */
const FOUND = [
  ["## Plan A: Any\n- [ ] \n- Loop: \n- Optional: if step 1 fails", callsOf("done again", "fail", "done")],
  [
    "## Plan A: Any\n- [ ] a\n- Optional: if step 2 fails\n- [ ] b\n- Optional: if step 1 fails",
    callsOf("fail", "done"),
  ],
];

it("loses no line of any notebook to any changes, and reports only what the file holds", async () => {
  const lab = project();
  const call = fc.record({
    verb: fc.constantFrom("done", "done", "approve", "fail", "retry", "skip"),
    step: fc.constantFrom(undefined, undefined, undefined, "1", "2", "4"),
    again: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(notebook, fc.array(call, { minLength: 1, maxLength: 8 }), async (text, calls) => {
      lab.write({ "notebook.md": text });
      for (const { verb, ...options } of calls) {
        const [change, state] = CHANGES[verb];
        const before = lab.read("notebook.md");
        const given = {
          ...options,
          cwd: lab.root,
          workspace: lab.root,
          note: "Seen",
          ask: async () => "confirmed" as const,
        };
        const result = await change(given).catch((thrown) => void expect(thrown).toBeInstanceOf(InputError));
        const after = lab.read("notebook.md");
        if (!result?.ok) expect(after).toBe(before);
        else expect([result.step?.state, ...lostLines(before, after)]).toEqual([state]);
      }
    }),
    { examples: FOUND },
  );
});
