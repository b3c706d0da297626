/** The tools with which a model proves its work on the active goal. */

import type { Result } from "../../plan/diagnostic.js";
import { renderAudit, renderClaim, renderStatus, renderVerify } from "../../report/goal.js";
import type { Style } from "../../report/style.js";
import { permitIn } from "./consent.js";
import { replyTo } from "./reply.js";
import { schemaOf, type Tool, type ToolHost } from "./tool.js";
import { folderIn, pathIn } from "./workspace.js";

interface Input {
  cwd: string;
  lane?: string;
  attest?: string;
  text?: string;
}

/** One server answers all of a host's agents, wherever each of them works. */
const CWD = { type: "string", description: "Your git worktree, if you work in one. Default: the workspace." } as const;

export const GOAL_TOOLS: Tool[] = [
  goalTool(
    {
      name: "heddle_status",
      title: "Goal status",
      description: "Show which lanes of the active goal are ready, waiting, passed, failed or stale, and what is next.",
      schema: schemaOf({ cwd: CWD }),
      readOnly: true,
    },
    async ({ cwd }) => (await import("../../evidence/status.js")).goalStatus({ cwd }),
    renderStatus,
  ),
  goalTool(
    {
      name: "heddle_verify",
      title: "Verify a lane",
      description: "Run a lane's checks and record its evidence. Call it when the lane's work is complete.",
      schema: schemaOf(
        {
          lane: { type: "string", description: "The lane's id." },
          attest: { type: "string", description: "What you confirmed and how, for a criterion that no check tests." },
          cwd: CWD,
        },
        ["lane"],
      ),
      readOnly: false,
    },
    async ({ cwd, lane = "", attest }, { ask, timeoutMs, signal, onCommand }) => {
      const { goalCommands } = await import("../../evidence/goal.js");
      const { requireGoal, requireLane } = await import("../../evidence/open.js");
      const { verifyLane } = await import("../../evidence/verify.js");
      const goal = requireGoal(cwd);
      for (const check of requireLane(goal, lane).checks) if (check.kind === "file") pathIn(goal.tree, check.path);
      const permit = permitIn(goal.home, ask, "goal", () => goalCommands(goal));
      return verifyLane({ cwd, lane, attest, permit, timeoutMs, signal, onCommand });
    },
    renderVerify,
  ),
  goalTool(
    {
      name: "heddle_audit",
      title: "Audit the changes",
      description: "Compare every change since the goal started with the lanes' scopes, and list those outside them.",
      schema: schemaOf({ lane: { type: "string", description: "Only this lane's changes. Default: all." }, cwd: CWD }),
      readOnly: true,
    },
    async ({ cwd, lane }) => (await import("../../evidence/audit.js")).auditGoal({ cwd, lane }),
    renderAudit,
  ),
  goalTool(
    {
      name: "heddle_claim",
      title: "Judge a statement",
      description:
        "Before you report work as done or verified, check the statement against the evidence. " +
        "A refusal says what is missing and offers a true wording.",
      schema: schemaOf(
        {
          text: { type: "string", description: "What you mean to say." },
          lane: { type: "string", description: "The lane that speaks. Default: the whole goal." },
          cwd: CWD,
        },
        ["text"],
      ),
      readOnly: true,
    },
    async ({ cwd, text = "", lane = process.env.HEDDLE_LANE || undefined }) =>
      (await import("../../evidence/claim.js")).judgeClaim({ cwd, text, lane }),
    renderClaim,
  ),
];

function goalTool<R extends Result>(
  description: Omit<Tool, "run">,
  operation: (input: Input, host: ToolHost) => Promise<R>,
  view: (result: R, style: Style) => string,
): Tool {
  return {
    ...description,
    run: (input: Partial<Input>, host) =>
      replyTo(() => operation({ ...input, cwd: folderIn(host.workspace, input.cwd) }, host), view),
  };
}
