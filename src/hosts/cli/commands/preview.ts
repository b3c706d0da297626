import type { Command } from "../command.js";

export const PREVIEW_COMMANDS: Command[] = [];
