/** Claude Code as a host. */

import { join } from "node:path";
import type { Harness } from "./harness.js";
import { entriesIn } from "./host.js";
import { JSON_KEY } from "./json-format.js";
import { directLaunch } from "./launch.js";

const SETTINGS = ".claude/settings.json";
const LOCAL_SETTINGS = ".claude/settings.local.json";

export const CLAUDE: Harness = {
  name: "claude",
  // Started in a subfolder, Claude Code runs only the hooks of the local file.
  hooksFiles: [SETTINGS, LOCAL_SETTINGS],
  // No `onFailure: "block"`: once Heddle had moved, it would stop every tool, goal or no goal.
  launchHook: directLaunch,
  tools: ["Write", "Edit", "MultiEdit", "NotebookEdit", "Read", "Grep", "Glob", "Bash", "PowerShell", "Monitor"],
  server: { file: ".mcp.json", format: JSON_KEY, keys: ["mcpServers", "heddle"], options: {} },
  skillsFolder: ".claude/skills",
  writing: (file_path) => ({ tool_name: "Write", tool_input: { file_path, content: "" } }),
  obstacle(root) {
    // The first file that has the key decides.
    for (const file of [LOCAL_SETTINGS, SETTINGS]) {
      const [isOff] = entriesIn({ file: join(root, file), format: JSON_KEY, keys: ["disableAllHooks"] });
      if (isOff === true) return { detail: `${file} switches all hooks off`, fix: 'remove its "disableAllHooks"' };
      if (isOff === false) break;
    }
    return undefined;
  },
  nextSteps: ["Approve the MCP server when it asks.", "`heddle doctor` tests the hooks and the server."],
};
