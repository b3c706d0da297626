/** The Loom extension's tools and its guard on edits, called in process as Pi calls them. */

import { join } from "node:path";
import { loadExtension } from "../../test/support/bare-pi.js";
import { type Case, writeFiles } from "../harness.js";

const SMALL = 50;

function notebookOf(steps: number): string {
  const lines = Array.from({ length: steps }, (_, index) => [
    `- [ ] ${index + 1}. **Sample** {#plan-a-step-${index + 1}} — Count the reads of one sample`,
    "  - Verification: `counts.json` parses as JSON",
  ]);
  const binding = ["```loom-pipeline-binding", "format: 1", "plan: A", "pipeline: counts", "```"];
  return ["## Plan A: Counts [local]", "", ...lines.flat(), "", ...binding, ""].join("\n");
}

export default async function* extension(folder: string): AsyncIterable<Case> {
  for (const factor of [1, 10, 100]) {
    const steps = SMALL * factor;
    const cwd = join(folder, String(steps));
    const files = { "notebook.md": notebookOf(steps), "counts.json": "{}" };
    const reset = (): string => writeFiles(cwd, files);
    const { callTool, guard } = await loadExtension(cwd);
    const edits = [{ oldText: "[local]\n", newText: "[local]\n\nA note.\n" }];
    const calls = {
      "`heddle_plan_next`": () => callTool("heddle_plan_next"),
      "`heddle_plan_done`": () => callTool("heddle_plan_done"),
      "`heddle_plan_fail`": () => callTool("heddle_plan_fail"),
      "Guarding an edit": () => guard({ toolName: "edit", input: { path: "notebook.md", edits } }),
    };
    for (const [name, call] of Object.entries(calls)) {
      const enlarges = factor > 1 ? { name: `${name}, ${SMALL} steps`, factor } : undefined;
      yield { name: `${name}, ${steps} steps`, call, reset, enlarges };
    }
  }
}
