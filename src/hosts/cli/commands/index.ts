/** Every command, in the order that help lists them. */

import { refuse } from "../../../plan/diagnostic.js";
import { didYouMean } from "../../../plan/nearest.js";
import { type Command, type CommandGroup, command } from "../command.js";
import { CAST_COMMANDS } from "./cast.js";
import { CLAIM_COMMANDS } from "./claim.js";
import { GOAL_COMMANDS } from "./goal.js";
import { HOST_COMMANDS } from "./host.js";
import { IMPORT_COMMANDS } from "./import.js";
import { PLAN_COMMANDS } from "./plan.js";
import { PREVIEW_COMMANDS } from "./preview.js";
import { ROUTE_COMMANDS } from "./route.js";
import { SETUP_COMMANDS } from "./setup.js";

const COMPLETION = command({
  name: "completion",
  operands: ["bash|zsh|fish"],
  summary: "Print a shell's completion script",
  example: "source <(heddle completion bash)",
  options: {},
  async run({ operands: [name = ""] }) {
    const { completionScript, SHELLS } = await import("../completion.js");
    const shell =
      SHELLS.find((known) => known === name) ??
      refuse("unknown-shell", `there is no completion for "${name}"`, { hint: didYouMean(name, SHELLS) });
    const result = { ok: true, script: completionScript(shell, COMMANDS), diagnostics: [] };
    return { result, render: () => result.script };
  },
});

export const GROUPS: CommandGroup[] = [
  { title: "Cast Foundry pipelines", commands: CAST_COMMANDS },
  { title: "Drive a Loom plan", commands: PLAN_COMMANDS },
  { title: "Preview parallel work", commands: [...PREVIEW_COMMANDS, ...ROUTE_COMMANDS, ...IMPORT_COMMANDS] },
  { title: "Hold agents to a preview", commands: [...GOAL_COMMANDS, ...CLAIM_COMMANDS] },
  { title: "Set up hosts", commands: [...SETUP_COMMANDS, ...HOST_COMMANDS, COMPLETION] },
];

export const COMMANDS: Command[] = GROUPS.flatMap((group) => group.commands);
