/** `heddle cast`. */

import { ROUTINGS } from "../../../plan/sequence.js";
import { type Command, command } from "../command.js";

export const CAST_COMMANDS: Command[] = [
  command({
    name: "cast",
    operands: ["[PIPELINE...]"],
    summary: "Turn Foundry pipelines into Loom skills",
    example: "heddle cast interview-to-galaxy --root ~/foundry",
    options: {
      root: { value: "DIR", help: "The Foundry checkout (default: found from the current folder)" },
      check: { help: "Write nothing, and exit 1 if any cast file is out of date" },
      routing: { value: "TAG", choices: ROUTINGS, help: "hybrid if tests run on your own Galaxy (default: local)" },
      profile: { value: "FILE", help: "A profile to lay over the built-in one" },
      repo: { value: "NAME", help: "Foundry's name among Loom's skills repos (default: foundry)" },
    },
    async run({ operands, options }) {
      const { castPipelines } = await import("../../../cast/cast.js");
      const { renderCast, renderCheck } = await import("../../../report/cast.js");
      const result = await castPipelines({ ...options, pipelines: operands });
      return { result, render: (style) => (options.check ? renderCheck : renderCast)(result, style) };
    },
  }),
];
