import type { Command } from "../command.js";

export const CLAIM_COMMANDS: Command[] = [];
