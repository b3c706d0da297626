import { previewTask } from "../../src/preview/orchestrate.js";
import { readTask } from "../../src/tasks/read.js";
import { project } from "../support/project.js";

/** Previews a plan in a fresh repository that holds `files`. */
export async function preview(text: string, files: Record<string, string> = {}, tag?: string) {
  const { root: cwd } = project(files);
  const { result } = await previewTask(await readTask(text, "plan", { cwd, tag }), { cwd, skills: [] });
  return {
    ...result,
    after: Object.fromEntries(result.lanes.map(({ id, after }) => [id, after.join(" ")])),
    clashes: result.diagnostics.filter(({ code }) => code === "write-overlap"),
  };
}
