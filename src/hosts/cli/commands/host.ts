import type { Command } from "../command.js";

export const HOST_COMMANDS: Command[] = [];
