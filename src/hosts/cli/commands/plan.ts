import type { Command } from "../command.js";

export const PLAN_COMMANDS: Command[] = [];
