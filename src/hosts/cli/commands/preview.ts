/** `heddle preview` and `heddle init`. */

import { type Command, command } from "../command.js";
import { PICTURE, withPicture } from "../picture.js";
import { TAG } from "./import.js";
import { ROUTING_OPTIONS } from "./route.js";

export const PREVIEW_COMMANDS: Command[] = [
  command({
    name: "init",
    operands: ["[FILE]"],
    summary: "Write a commented task file (default: task.yaml)",
    example: "heddle init",
    options: {},
    async run({ operands: [file] }) {
      const { initTask } = await import("../../../tasks/init.js");
      const result = initTask({ cwd: process.cwd(), file });
      return { result, render: () => `Wrote ${result.file}. Edit it, then check it with \`heddle preview\`.` };
    },
  }),
  command({
    name: "preview",
    operands: ["FILE"],
    summary: "Find which lanes may run together, and where they would clash",
    example: "heddle preview task.yaml",
    options: {
      tag: TAG,
      serialize: { help: "Add the waits that settle the clashes" },
      ...ROUTING_OPTIONS,
      adaptorch: { value: "CONFIG", help: "Ask the AdaptOrch server of this mcpServers file for a topology" },
      ...PICTURE,
    },
    async run({ operands: [path = ""], options: { tag, serialize, skills, profiles, adaptorch, ...drawing } }) {
      const { readOperand } = await import("../terminal.js");
      const { readTask } = await import("../../../tasks/read.js");
      const { previewTask } = await import("../../../preview/orchestrate.js");
      const { renderPreview } = await import("../../../report/preview.js");
      const { text, file } = await readOperand(path);
      const task = await readTask(text, file, { cwd: process.cwd(), tag });
      const transport =
        adaptorch === undefined ? undefined : (await import("../../../adaptorch/client.js")).openAdaptorch(adaptorch);
      try {
        const preview = await previewTask(task, { cwd: process.cwd(), serialize, skills, profiles, transport });
        return withPicture(
          { result: preview.result, render: (style) => renderPreview(preview, style), showsDiagnostics: true },
          {
            ...drawing,
            input: path,
            subject: async () =>
              (await import("../../../report/picture/preview.js")).previewSubject(preview, task, text),
          },
        );
      } finally {
        await transport?.close();
      }
    },
  }),
];
