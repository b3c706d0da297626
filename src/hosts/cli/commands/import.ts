/** `heddle import`. */

import { type Command, command } from "../command.js";

export const TAG = { value: "NAME", help: "Read this tag of a Task Master file (default: the current one)" } as const;

export const IMPORT_COMMANDS: Command[] = [
  command({
    name: "import",
    operands: ["FILE"],
    summary: "Print a spec-kit or Task Master plan as a task file",
    example: "heddle import specs/001-login/tasks.md > task.yaml",
    options: { tag: TAG },
    async run({ operands: [path = ""], options: { tag } }) {
      const { readOperand } = await import("../terminal.js");
      const { formatTaskFile, importPlan } = await import("../../../tasks/import.js");
      const { text, file } = await readOperand(path);
      const result = await importPlan(text, file, { cwd: process.cwd(), tag });
      return { result, render: () => formatTaskFile(result.task) };
    },
  }),
];
