/** `heddle mcp` through the SDK's client: from its start to the first answer, and each tool on a running server. */

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Client } from "@modelcontextprotocol/client";
import { clientOf, NEWEST, transportOf } from "../../test/mcp/client.js";
import { type Case, heddle, REPOSITORY, runOnce, writeFiles } from "../harness.js";

const SMALL = 10;
const OLDER = "2025-06-18";

function notebookOf(steps: number, firstBox = " "): string {
  const lines = Array.from({ length: steps }, (_, index) => [
    `- [${index === 0 ? firstBox : " "}] ${index + 1}. **Sample** {#plan-a-step-${index + 1}} — Count one sample's reads`,
    "  - Optional: if it has reads",
    "  - Verification: `task.json` parses as JSON",
  ]);
  return ["## Plan A: Counts [local]", "", ...lines.flat(), ""].join("\n");
}

/** A running goal of `size` lanes with a changed file each, whose commands are approved. */
function workspaceOf(cwd: string, size: number, env: Record<string, string>): void {
  const ids = Array.from({ length: size }, (_, index) => `p${index}`);
  const lane_grants = ids.map((id) => ({ id, scope: [`${id}/**`], acceptance: [{ run: "true" }] }));
  writeFiles(cwd, {
    "task.json": JSON.stringify({ task_text: "Split the service", lane_grants }),
    "tasks.md": `## Phase 1: Setup\n\n${ids.map((id, index) => `- [ ] T${100 + index} [P] Create ${id}/a.ts\n`).join("")}`,
    ".gitignore": "notebook.md\nfoundry/\n*-run*/\n",
    "notebook.md": notebookOf(size),
  });
  execFileSync("cp", ["-R", join(REPOSITORY, "examples/foundry"), cwd]);
  for (const step of ["init -q", "add -A", "-c user.name=Bench -c user.email=bench@example.com commit -qm Begin"]) {
    execFileSync("git", step.split(" "), { cwd });
  }
  for (const step of ["cast --root foundry", "start task.json"]) {
    runOnce({ name: step, argv: heddle(...step.split(" ")), cwd, env });
  }
  writeFiles(cwd, Object.fromEntries(ids.map((id) => [`${id}/a.ts`, id])));
}

async function connect(revision: string, cwd: string, env: Record<string, string>): Promise<Client> {
  const client = clientOf(revision, { elicitation: {} });
  client.setRequestHandler("elicitation/create", async () => ({ action: "accept", content: { approve: true } }));
  await client.connect(transportOf(heddle("mcp"), cwd, env));
  await client.listTools();
  return client;
}

async function ask(client: Client, name: string, input: Record<string, unknown>): Promise<void> {
  const { isError, content } = await client.callTool({ name: `heddle_${name}`, arguments: input });
  if (isError) throw new Error(`${name}: ${JSON.stringify(content)}`);
}

export default async function* mcp(folder: string): AsyncIterable<Case> {
  const env = { HOME: writeFiles(join(folder, "home"), {}) };
  const params = { protocolVersion: OLDER, capabilities: {}, clientInfo: { name: "bench", version: "1" } };
  const opening = [{ method: "initialize", params }, { method: "tools/list" }];
  const input = opening.map((message, id) => `${JSON.stringify({ jsonrpc: "2.0", id, ...message })}\n`).join("");
  yield { name: "Start, list the tools and exit", argv: heddle("mcp"), cwd: folder, input, env };

  for (const factor of [1, 10, 100]) {
    const size = SMALL * factor;
    const cwd = join(folder, String(size));
    workspaceOf(cwd, size, env);
    for (const revision of factor === 1 ? [OLDER, NEWEST] : []) {
      const call = async (): Promise<void> => {
        const client = await connect(revision, cwd, env);
        await ask(client, "preview", { file: "task.json" });
        await client.close();
      };
      yield { name: `Connect, preview and close, protocol ${revision}`, call };
    }

    const skills = "foundry/casts/loom/skills";
    const calls: [tool: string, unit: string, input: Record<string, unknown>, firstBox?: string][] = [
      ["preview", "lanes", { file: "task.json" }],
      ["preview", "spec-kit tasks", { file: "tasks.md" }],
      ["route", "sentences", { task_text: "Add cursor pagination to the orders endpoint. ".repeat(size) }],
      ["verify", "lanes", { lane: "p0" }],
      ["status", "lanes", {}],
      ["audit", "lanes", {}],
      ["claim", "lanes", { text: "All done." }],
      ["plan_add", "steps", { pipeline: `${skills}/${readdirSync(join(cwd, skills))[0]}/SKILL.md`, run: "a-run" }],
      ["plan_next", "steps", {}],
      ["plan_status", "steps", {}],
      ["plan_lint", "steps", {}],
      ["plan_done", "steps", {}],
      ["plan_fail", "steps", {}],
      ["plan_skip", "steps", {}],
      ["plan_retry", "steps", {}, "!"],
    ];
    const client = await connect(OLDER, cwd, env);
    try {
      for (const [tool, unit, input, firstBox] of calls) {
        const named = (count: number): string => `\`heddle_${tool}\`, ${count} ${unit}`;
        yield {
          name: named(size),
          call: () => ask(client, tool, input),
          reset: () => writeFiles(cwd, { "notebook.md": notebookOf(size, firstBox) }),
          enlarges: factor > 1 ? { name: named(SMALL), factor } : undefined,
        };
      }
    } finally {
      await client.close();
    }
  }
}
