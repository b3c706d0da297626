import type { Command } from "../command.js";

export const ROUTE_COMMANDS: Command[] = [];
