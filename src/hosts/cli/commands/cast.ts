import type { Command } from "../command.js";

export const CAST_COMMANDS: Command[] = [];
