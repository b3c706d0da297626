/** Driving a notebook plan, from the CLI and the library, on notebooks of 50, 500 and 5,000 steps. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Case, heddle, REPOSITORY, writeFiles } from "../harness.js";

const SIZES = [50, 500, 5000];

/** Steps as long as a cast's, each with an output of its own. The first half is done. */
function notebookOf(size: number): Record<string, string> {
  const files: Record<string, string> = {};
  const steps = Array.from({ length: size }, (_, index) => {
    const number = index + 1;
    const isDone = index < size / 2;
    if (index <= size / 2) files[`run/part-${number}.json`] = "{}";
    return [
      `- [${isDone ? "x" : " "}] ${number}. **make-part-${number}** {#plan-a-step-${number}} — Turn the last part into the next one, and keep its notes. \`skills_fetch({repo: "foundry", path: "casts/claude/skills/make-part-${number}/SKILL.md"})\``,
      `  - Reads: \`part-${index}.json\`, \`notes.md\``,
      `  - Verification: \`part-${number}.json\` parses as JSON; \`notes.md\` is not empty`,
      ...(isDone ? ["  - Evidence: checked 2027-01-01T12:00Z: 2 checks passed"] : []),
    ].join("\n");
  });
  const text = `## Plan A: Parts [local]\n\nRun folder: \`run\`\n\n### Steps\n\n${steps.join("\n")}\n`;
  return { ...files, "run/notes.md": "Notes\n", "notebook.md": text };
}

export default async function* plan(folder: string): AsyncIterable<Case> {
  const library: typeof import("../../src/index.js") = await import(
    pathToFileURL(join(REPOSITORY, "dist/lib/index.js")).href
  );
  for (const size of SIZES) {
    const files = notebookOf(size);
    const cwd = writeFiles(join(folder, String(size)), files);
    const reset = (): void => void writeFiles(cwd, { "notebook.md": files["notebook.md"] ?? "" });
    const named = (what: string): Pick<Case, "name" | "enlarges" | "reset"> => ({
      name: `${what}, ${size} steps`,
      enlarges: size > 50 ? { name: `${what}, ${size / 10} steps`, factor: 10 } : undefined,
      reset,
    });
    const target = size === 50 ? { ratio: 2.5 } : { ratio: 6, mebibytes: 150 };
    for (const verb of ["next", "status", "done"]) {
      yield { ...named(`\`plan ${verb}\``), argv: heddle("plan", verb), cwd, target };
    }
    for (const [verb = "", ...args] of [["lint"], ["fail"], ["retry", "1"], ["skip", "--note", "Later", "--yes"]]) {
      yield { ...named(`\`plan ${verb}\``), argv: heddle("plan", verb, ...args), cwd };
    }
    const gated = files["notebook.md"]?.replace(/^- \[ \].*/m, "$&\n  - Gate: the parts so far") ?? "";
    const addGate = (): void => void writeFiles(cwd, { "notebook.md": gated });
    yield { ...named("`plan approve`"), argv: heddle("plan", "approve", "--yes"), cwd, reset: addGate };
    const root = join(REPOSITORY, "examples/foundry");
    yield { ...named("`plan add`"), argv: heddle("plan", "add", "protocol-to-galaxy", "--root", root), cwd };
    yield { ...named("`nextStep()`"), call: () => library.nextStep({ cwd }) };
    yield { ...named("`completeStep()`"), call: () => library.completeStep({ cwd }) };
  }
}
