import type { Command } from "../command.js";

export const IMPORT_COMMANDS: Command[] = [];
