/** Codex as a host. */

import { join } from "node:path";
import { readTextIfPresent } from "../../io/files.js";
import type { Harness } from "./harness.js";
import { entriesIn } from "./host.js";
import { shellLaunch } from "./launch.js";
import { TOML_TABLE } from "./toml-format.js";

const HOOKS = ".codex/hooks.json";
const CONFIG = ".codex/config.toml";

export const CODEX: Harness = {
  name: "codex",
  hooksFiles: [HOOKS],
  launchHook: shellLaunch,
  tools: ["apply_patch", "Bash"],
  server: {
    file: CONFIG,
    format: TOML_TABLE,
    keys: ["mcp_servers", "heddle"],
    // Codex hands a server few variables and little time. Approvals lie in the state folder, and checks are slow.
    options: { env_vars: ["HEDDLE_LANE", "XDG_STATE_HOME"], tool_timeout_sec: 3600 },
  },
  skillsFolder: ".agents/skills",
  writing: (file) => ({
    tool_name: "apply_patch",
    tool_input: { command: `*** Begin Patch\n*** Add File: ${file}\n+\n*** End Patch\n` },
  }),
  obstacle(root) {
    if (readTextIfPresent(join(root, HOOKS), { keepBom: true })?.startsWith("\ufeff")) {
      return { detail: `Codex ignores ${HOOKS}, because it starts with a byte order mark`, fix: "save it without one" };
    }
    const [isOn] = entriesIn({ file: join(root, CONFIG), format: TOML_TABLE, keys: ["features", "hooks"] });
    return isOn === false
      ? { detail: `${CONFIG} switches all hooks off`, fix: "remove `hooks = false` from its [features]" }
      : undefined;
  },
  nextSteps: [
    "Trust the project when it asks, then trust Heddle's hooks in `/hooks`: until then, Codex skips them silently.",
    "`heddle doctor` tests the hooks and the server.",
  ],
};
