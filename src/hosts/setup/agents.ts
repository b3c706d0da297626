/** Claude Code's definition of a subagent for each lane. The hook knows a lane by its agent's name. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { AGENT_MARK, AGENTS_FOLDER, removeAgentFiles } from "../../evidence/agent-files.js";
import { laneBrief } from "../../evidence/brief.js";
import type { Goal, GoalLane } from "../../evidence/goal.js";
import { requireGoal } from "../../evidence/open.js";
import { isReadOnly } from "../../guard/agent.js";
import { agentNameOf } from "../../guard/agent-name.js";
import { isRecord } from "../../io/document.js";
import { accessing, displayPath, listFolder, readText, statIfPresent } from "../../io/files.js";
import { parseFrontmatter } from "../../io/frontmatter.js";
import { writeAtomic } from "../../io/write.js";
import { collecting, type Diagnostic, warning } from "../../plan/diagnostic.js";
import { oneLine, truncate } from "../../plan/text.js";
import type { LaneAgent } from "../../report/goal.js";
import type { Task } from "../../tasks/task.js";

/** A shell stays, since a reviewer runs `git diff` and `heddle verify`. The hook lets it only read. */
const READING_TOOLS = ["Read", "Grep", "Glob", "Bash", "PowerShell", "WebFetch", "WebSearch", "Skill", "mcp__heddle"];
const LONGEST_DESCRIPTION = 300;

/** An agent of the user's that has a lane's name is left to serve that lane. */
export function defineAgents(cwd: string, { inputs }: Task, diagnostics: Diagnostic[]): LaneAgent[] {
  const goal = requireGoal(cwd);
  const folder = join(goal.home, AGENTS_FOLDER);
  removeAgentFiles(goal.home);
  const theirs = new Map(agentsUnder(join(folder, "..")));
  const servers = new Map(inputs.lane_grants?.map(({ id, mcp }) => [id, mcp]));
  // They come after the baseline, so that a failed start leaves none. What git ignores, the audit does too.
  const ignoreFile = join(folder, ".gitignore");
  if (!statIfPresent(ignoreFile)) writeAtomic(ignoreFile, `${AGENT_MARK}\n*\n`);
  return goal.lanes
    .filter(({ done }) => !done)
    .map((lane) => {
      const name = agentNameOf(lane.id);
      const file = theirs.get(name) ?? join(folder, `${name}.md`);
      if (statIfPresent(file)) {
        const message = `your own ${displayPath(file)} stays, and is the agent of lane "${lane.id}"`;
        diagnostics.push(warning("agent-exists", message, { hint: "hand it the lane's brief", lanes: [lane.id] }));
      } else {
        // It is new, small and disposable, and a flush for each would take longer than all the rest of `start`.
        accessing("write", file, () => writeFileSync(file, definition(goal, lane, name, servers.get(lane.id))));
      }
      return { lane: lane.id, name, file };
    });
}

function agentsUnder(folder: string): [name: unknown, file: string][] {
  return listFolder(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (!entry.name.endsWith(".md")) return entry.isDirectory() ? agentsUnder(path) : [];
    const header = collecting([], () => parseFrontmatter(readText(path), path)?.value);
    return isRecord(header) ? [[header.name, path]] : [];
  });
}

function definition(goal: Goal, lane: GoalLane, name: string, servers: string[] = []): string {
  const purpose = `Works on lane ${lane.id} of the Heddle goal ${goal.goal_id}, and on nothing else. ${lane.description}`;
  const tools = [...READING_TOOLS, ...servers.map((server) => `mcp__${server.replace(/[^\w-]/g, "_")}`)];
  return [
    "---",
    AGENT_MARK,
    `name: ${quoted(name)}`,
    `description: ${quoted(truncate(oneLine(purpose), LONGEST_DESCRIPTION))}`,
    ...(isReadOnly(lane) ? [`tools: ${quoted(tools.join(", "))}`] : []),
    "---",
    "",
    laneBrief(goal, lane),
    "",
    "If you need a file outside your scope, or a check fails, say so in your report.",
    "",
  ].join("\n");
}

/** A JSON string is YAML, but for some characters. Three hyphens might be taken for the header's end. */
function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]|-(?=--)/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
