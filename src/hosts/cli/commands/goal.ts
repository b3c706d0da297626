/** The commands that take a goal from `start` to `finish`. */

import { type Result, refuse } from "../../../plan/diagnostic.js";
import type * as Views from "../../../report/goal.js";
import type { Style } from "../../../report/style.js";
import { type Answer, type Command, command, TIMEOUT, YES } from "../command.js";
import { PICTURE, withPicture } from "../picture.js";
import { TAG } from "./import.js";

async function shown<R extends Result>(
  result: R,
  pick: (views: typeof Views) => (result: R, style: Style) => string,
): Promise<Answer> {
  const view = pick(await import("../../../report/goal.js"));
  return { result, render: (style) => view(result, style) };
}

export const GOAL_COMMANDS: Command[] = [
  command({
    name: "start",
    operands: ["FILE"],
    summary: "Make a clean task the active goal, and print each lane's brief",
    example: "heddle start task.yaml",
    options: {
      serialize: { help: "Add the waits that settle the clashes" },
      tag: TAG,
      agents: { help: "Define a Claude Code subagent for each lane" },
      yes: YES,
    },
    async run({ operands: [path = ""], options: { serialize, tag, agents, yes } }) {
      const { askInTerminal, readOperand } = await import("../terminal.js");
      const { readTask } = await import("../../../tasks/read.js");
      const { startGoal } = await import("../../../evidence/start.js");
      const { text, file } = await readOperand(path);
      const source = {
        task: await readTask(text, file, { cwd: process.cwd(), tag }),
        file: path === "-" ? undefined : path,
      };
      const result = await startGoal({ cwd: process.cwd(), ...source, serialize, ask: askInTerminal(yes) });
      const { equipHosts } = await import("../../setup/start.js");
      return shown(await equipHosts(result, process.cwd(), source.task, agents), (views) => views.renderStart);
    },
  }),
  command({
    name: "status",
    summary: "Show where each lane stands, and what to do next",
    example: "heddle status",
    options: PICTURE,
    async run({ options }) {
      const { goalStatus } = await import("../../../evidence/status.js");
      const cwd = process.cwd();
      const status = await goalStatus({ cwd });
      return withPicture(await shown(status, (views) => views.renderStatus), {
        ...options,
        subject: async () => (await import("../../../report/picture/goal.js")).goalSubject(status, cwd),
      });
    },
  }),
  command({
    name: "verify",
    operands: ["[LANE]"],
    summary: "Run a lane's checks, and write its evidence",
    example: 'heddle verify api --attest "I read each error message"',
    options: {
      attest: { value: "TEXT", help: "Vouch for what no check can test; it is shown as attested" },
      stale: { help: "Verify every stale lane again, in place of one LANE" },
      timeout: TIMEOUT,
    },
    async run({ operands: [lane], options: { attest, stale = false, timeout } }) {
      if (stale === (lane !== undefined)) {
        refuse("bad-option", "verify needs either a LANE or --stale", { hint: "`heddle status` lists the lanes" });
      }
      const { runInTerminal } = await import("../terminal.js");
      const options = { cwd: process.cwd(), attest, ...runInTerminal(timeout) };
      if (lane === undefined) {
        const { verifyStale } = await import("../../../evidence/renew.js");
        return shown(await verifyStale(options), (views) => views.renderStale);
      }
      const { verifyLane } = await import("../../../evidence/verify.js");
      return shown(await verifyLane({ ...options, lane }), (views) => views.renderVerify);
    },
  }),
  command({
    name: "audit",
    operands: ["[LANE]"],
    summary: "Compare every change since the start with the scopes",
    example: "heddle audit",
    options: {},
    async run({ operands: [lane] }) {
      const { auditGoal } = await import("../../../evidence/audit.js");
      return shown(await auditGoal({ cwd: process.cwd(), lane }), (views) => views.renderAudit);
    },
  }),
  command({
    name: "finish",
    summary: "Close a goal that has fresh evidence and a clean audit",
    example: "heddle finish",
    options: {},
    async run() {
      const { finishGoal } = await import("../../../evidence/finish.js");
      return shown(await finishGoal({ cwd: process.cwd() }), (views) => views.renderFinish);
    },
  }),
  command({
    name: "abandon",
    summary: "Close the goal unfinished (a person's decision)",
    example: "heddle abandon",
    options: { yes: YES },
    async run({ options: { yes } }) {
      const { askInTerminal } = await import("../terminal.js");
      const { abandonGoal, nameGoal } = await import("../../../evidence/abandon.js");
      const result = await abandonGoal({ cwd: process.cwd(), ask: askInTerminal(yes) });
      return { result, render: () => (result.ok ? `Abandoned ${nameGoal(result.goal_id)} (${result.consent}).` : "") };
    },
  }),
];
