/** The tools with which a model checks parallel work before it starts. They run nothing and write nothing. */

import { relative } from "node:path";
import { displayPath, readText, requireSizeLimit } from "../../io/files.js";
import { realPath } from "../../io/paths.js";
import { refuse } from "../../plan/diagnostic.js";
import { plain } from "../../report/style.js";
import type { RouteInput } from "../../routing/route.js";
import { orRefusal, replyTo } from "./reply.js";
import { listOf, schemaOf, type Tool } from "./tool.js";
import { folderIn, pathIn } from "./workspace.js";

interface Input extends RouteInput {
  file?: string;
  text?: string;
  tag?: string;
  serialize?: boolean;
  skills?: string[];
}

const SKILLS = listOf("Folders to suggest skills from. Default: the hosts' usual ones.");
const INLINE = "<text>";

export const PREVIEW_TOOLS: Tool[] = [
  {
    name: "heddle_preview",
    title: "Preview parallel work",
    description:
      "Before agents work in parallel, find which lanes may run together and where two would write the same file. " +
      "Reads a task file, a spec-kit tasks.md or a Task Master tasks.json. Give either `file` or `text`.",
    schema: schemaOf({
      file: { type: "string", description: "The plan's path, in the workspace." },
      text: {
        type: "string",
        description:
          "The plan itself. A task file is YAML or JSON: {task_text: Add login, lane_grants: [" +
          '{id: api, scope: ["src/api/**"], acceptance: [{run: npm test}]}, {id: ui, scope: ["src/ui/**"], after: [api]}]}',
      },
      tag: { type: "string", description: "The list to read from a Task Master file. Default: the current one." },
      serialize: { type: "boolean", description: "Add the waits that settle the clashes." },
      skills: SKILLS,
    }),
    readOnly: true,
    run: (input: Partial<Input>, { workspace: cwd }) =>
      orRefusal(async () => {
        const { readTask } = await import("../../tasks/read.js");
        const { previewTask } = await import("../../preview/orchestrate.js");
        const { renderPreview } = await import("../../report/preview.js");
        const { text, file } = await readPlan(input, cwd);
        const task = await readTask(text, file, { cwd, tag: input.tag });
        const preview = await previewTask(task, { cwd, serialize: input.serialize, skills: skillsIn(cwd, input) });
        return { ok: preview.result.ok, text: renderPreview(preview, plain), result: preview.result };
      }),
  },
  {
    name: "heddle_route",
    title: "Route a task",
    description: "Name a task's domain, and the skills to read for it.",
    schema: schemaOf(
      {
        task_text: { type: "string", description: "The task, in the user's words." },
        path_hints: listOf("Files, folders or globs that the task concerns. They are not opened."),
        upstream_tags: listOf("Labels that come with the task."),
        skills: SKILLS,
      },
      ["task_text"],
    ),
    readOnly: true,
    async run(input: Partial<Input>, { workspace: cwd }) {
      const { routeTask } = await import("../../routing/operation.js");
      const { renderRoute } = await import("../../report/route.js");
      return replyTo(() => routeTask(input as Input, { cwd, skills: skillsIn(cwd, input) }), renderRoute);
    },
  },
];

function skillsIn(workspace: string, { skills }: Partial<Input>): string[] | undefined {
  return skills?.map((folder) => folderIn(workspace, folder));
}

async function readPlan({ file, text }: Partial<Input>, workspace: string): Promise<{ file: string; text: string }> {
  if (text && !file) {
    requireSizeLimit("the text", Buffer.byteLength(text));
    return { file: INLINE, text };
  }
  if (text || !file) refuse("bad-option", "a preview needs one plan", { hint: "give either `file` or `text`" });
  const path = pathIn(workspace, file);
  // A diagnostic quotes what it cannot read, and no hook sees this tool open a file.
  const { isSecret } = await import("../../scope/protected.js");
  if (isSecret(relative(realPath(workspace), realPath(path)))) {
    refuse("secret-file", `${file} is a file of secrets`, { hint: "name a task file" });
  }
  return { file: displayPath(path), text: readText(path) };
}
