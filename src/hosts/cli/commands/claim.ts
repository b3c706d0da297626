/** `heddle claim`. */

import { type Command, command } from "../command.js";

export const CLAIM_COMMANDS: Command[] = [
  command({
    name: "claim",
    operands: ["TEXT"],
    summary: "Judge a statement against the evidence (- reads standard input)",
    example: 'heddle claim "The API is done" --lane api',
    options: { lane: { value: "LANE", help: "The lane that speaks (default: $HEDDLE_LANE, else the whole goal)" } },
    async run({ operands: [operand = ""], options: { lane = process.env.HEDDLE_LANE || undefined } }) {
      const { readStandardInput } = await import("../terminal.js");
      const { judgeClaim } = await import("../../../evidence/claim.js");
      const { renderClaim } = await import("../../../report/goal.js");
      const text = operand === "-" ? await readStandardInput() : operand;
      const result = await judgeClaim({ cwd: process.cwd(), text, lane });
      return { result, render: (style) => renderClaim(result, style) };
    },
  }),
];
