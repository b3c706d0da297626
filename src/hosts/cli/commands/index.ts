/** Every command, in the order that help lists them. */

import type { CommandGroup } from "../command.js";
import { CAST_COMMANDS } from "./cast.js";
import { CLAIM_COMMANDS } from "./claim.js";
import { GOAL_COMMANDS } from "./goal.js";
import { HOST_COMMANDS } from "./host.js";
import { IMPORT_COMMANDS } from "./import.js";
import { PLAN_COMMANDS } from "./plan.js";
import { PREVIEW_COMMANDS } from "./preview.js";
import { ROUTE_COMMANDS } from "./route.js";
import { SETUP_COMMANDS } from "./setup.js";

export const GROUPS: CommandGroup[] = [
  { title: "Cast Foundry pipelines", commands: CAST_COMMANDS },
  { title: "Drive a Loom plan", commands: PLAN_COMMANDS },
  { title: "Preview parallel work", commands: [...PREVIEW_COMMANDS, ...ROUTE_COMMANDS, ...IMPORT_COMMANDS] },
  { title: "Hold agents to a preview", commands: [...GOAL_COMMANDS, ...CLAIM_COMMANDS] },
  { title: "Set up hosts", commands: [...SETUP_COMMANDS, ...HOST_COMMANDS] },
];
