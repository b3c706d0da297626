/** The hosts that Heddle can be installed in. */

import { refuse } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";
import { CLAUDE } from "./claude.js";
import { CODEX } from "./codex.js";
import { harnessHost } from "./harness-host.js";
import type { Host } from "./host.js";
import { LOOM } from "./loom.js";

export const HOSTS = new Map<string, Host>([
  ["claude", harnessHost(CLAUDE)],
  ["codex", harnessHost(CODEX)],
  ["loom", LOOM],
]);

export function hostNamed(name: string): Host {
  return (
    HOSTS.get(name.toLowerCase()) ??
    refuse("unknown-host", `there is no host "${name}"`, { hint: didYouMean(name, HOSTS.keys()) })
  );
}
