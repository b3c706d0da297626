/** The hosts that Heddle can be installed in. */

import { refuse } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";
import type { Host } from "./host.js";
import { LOOM } from "./loom.js";

export const HOSTS = new Map<string, Host>([["loom", LOOM]]);

export function hostNamed(name: string): Host {
  return (
    HOSTS.get(name.toLowerCase()) ??
    refuse("unknown-host", `there is no host "${name}"`, { hint: didYouMean(name, HOSTS.keys()) })
  );
}
