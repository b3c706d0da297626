/** `heddle doctor`: examines the hosts and the plan in this folder. It runs no check, and changes nothing there. */

import type { Result } from "../../plan/diagnostic.js";
import type { Finding } from "../../report/setup.js";
import { examining } from "./host.js";
import { HOSTS, hostNamed } from "./hosts.js";
import { examinePlan } from "./plan-tools.js";

export interface DoctorOptions {
  cwd: string;
  /** Default: those that Heddle is installed in. */
  hosts?: string[];
}

export interface DoctorResult extends Result {
  findings: Finding[];
}

const NO_HOST: Finding = {
  name: "hosts",
  status: "warning",
  detail: "Heddle is installed in none here",
  fix: `run \`heddle install HOST\`, with one of: ${[...HOSTS.keys()].join(", ")}`,
};

export async function doctor({ cwd, hosts = [] }: DoctorOptions): Promise<DoctorResult> {
  const chosen = hosts.length > 0 ? hosts.map(hostNamed) : [...HOSTS.values()].filter((host) => host.isInstalled(cwd));
  const ofHosts = await Promise.all(chosen.map((host) => host.prove?.(cwd) ?? host.examine(cwd)));
  const findings = [...(chosen.length > 0 ? ofHosts.flat() : [NO_HOST]), ...examining("plan", () => examinePlan(cwd))];
  return { ok: findings.every(({ status }) => status !== "failed"), findings, diagnostics: [] };
}
