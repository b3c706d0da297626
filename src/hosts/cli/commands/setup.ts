/** `heddle install`, `trust` and `doctor`. */

import { type Command, command, YES } from "../command.js";

export const SETUP_COMMANDS: Command[] = [
  command({
    name: "install",
    operands: ["HOST"],
    summary: "Register Heddle with a host: claude, codex or loom",
    example: "heddle install claude",
    options: {
      root: { value: "DIR", help: "For loom: a Foundry checkout to take pipelines from" },
      undo: { help: "Remove what install added" },
    },
    async run({ operands: [host = ""], options }) {
      const { install } = await import("../../setup/install.js");
      const { renderInstall } = await import("../../../report/setup.js");
      const result = await install({ ...options, host, cwd: process.cwd() });
      return { result, render: (style) => renderInstall(result, style) };
    },
  }),
  command({
    name: "trust",
    summary: "Let a host's tools run the commands of the plan and the active goal",
    example: "heddle trust",
    options: { plan: { value: "LETTER", help: "The plan (default: the latest)" }, yes: YES },
    async run({ options }) {
      const { trust } = await import("../../setup/trust.js");
      const { askInTerminal } = await import("../terminal.js");
      const { renderTrust } = await import("../../../report/setup.js");
      const result = await trust({ cwd: process.cwd(), plan: options.plan, ask: askInTerminal(options.yes) });
      return { result, render: () => renderTrust(result) };
    },
  }),
  command({
    name: "doctor",
    operands: ["[HOST...]"],
    summary: "Test the installed hosts and a plan's tools, and say how to fix each",
    example: "heddle doctor",
    options: {},
    async run({ operands }) {
      const { doctor } = await import("../../setup/doctor.js");
      const { renderDoctor } = await import("../../../report/setup.js");
      const result = await doctor({ cwd: process.cwd(), hosts: operands });
      return { result, render: (style) => renderDoctor(result, style) };
    },
  }),
];
