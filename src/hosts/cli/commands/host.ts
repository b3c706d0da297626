/** The commands that a host starts. */

import { type Command, command } from "../command.js";

export const HOST_COMMANDS: Command[] = [
  command({
    name: "hook",
    summary: "Answer a Claude Code or Codex event from standard input",
    example: "heddle hook < event.json",
    options: {},
    run: async () => (await import("../../hooks/hook.js")).runHook(),
  }),
];
