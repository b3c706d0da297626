/** `heddle doctor`: examines the hosts and the plan in this folder. It runs nothing and changes nothing. */

import type { Result } from "../../plan/diagnostic.js";
import type { Finding } from "../../report/setup.js";
import { examining } from "./host.js";
import { HOSTS, hostNamed } from "./hosts.js";
import { examinePlan } from "./plan-tools.js";

export interface DoctorOptions {
  cwd: string;
  /** Default: all of them. */
  hosts?: string[];
}

export interface DoctorResult extends Result {
  findings: Finding[];
}

export function doctor({ cwd, hosts = [] }: DoctorOptions): DoctorResult {
  const chosen = hosts.length > 0 ? hosts.map(hostNamed) : [...HOSTS.values()];
  const findings = [...chosen.flatMap((host) => host.examine(cwd)), ...examining("plan", () => examinePlan(cwd))];
  return { ok: findings.every(({ status }) => status !== "failed"), findings, diagnostics: [] };
}
