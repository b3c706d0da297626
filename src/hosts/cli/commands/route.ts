/** `heddle route`. */

import { type Command, command } from "../command.js";

/** The options of every command that routes a task. */
export const ROUTING_OPTIONS = {
  skills: { value: "DIR", repeats: true, help: "Suggest skills from this folder (default: the hosts' usual ones)" },
  profiles: { value: "FILE", help: "Your own domains (default: the nearest .heddle/domains.yaml)" },
} as const;

export const ROUTE_COMMANDS: Command[] = [
  command({
    name: "route",
    operands: ["TEXT..."],
    summary: "Name a task's domain, and the skills to read for it",
    example: 'heddle route "add cursor pagination to the orders endpoint"',
    options: {
      path: { value: "PATH", repeats: true, help: "A file, folder or glob that the task concerns" },
      tag: { value: "TAG", repeats: true, help: "A label that comes with the task" },
      ...ROUTING_OPTIONS,
    },
    async run({ operands, options: { path, tag, skills, profiles } }) {
      const { routeTask } = await import("../../../routing/operation.js");
      const { renderRoute } = await import("../../../report/route.js");
      const typed = operands.join(" ");
      const task_text = typed === "-" ? await (await import("../terminal.js")).readStandardInput() : typed;
      const input = { task_text, path_hints: path, upstream_tags: tag };
      const result = await routeTask(input, { cwd: process.cwd(), skills, profiles });
      return { result, render: (style) => renderRoute(result, style) };
    },
  }),
];
