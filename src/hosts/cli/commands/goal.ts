import type { Command } from "../command.js";

export const GOAL_COMMANDS: Command[] = [];
