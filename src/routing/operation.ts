/** Routes a task with the profiles and skills that are on disk, for the CLI, the preview and MCP. */

import { join, resolve } from "node:path";
import { statIfPresent } from "../io/files.js";
import { findUp } from "../io/paths.js";
import type { Diagnostic, Result } from "../plan/diagnostic.js";
import { type PreviewSignalRecord, type RouteInput, routeDomain } from "./route.js";
import { findSkills } from "./skills.js";

export interface RouteTaskOptions {
  cwd: string;
  /** A profiles file. Default: the nearest `.heddle/domains.yaml`, from `cwd` upwards. */
  profiles?: string;
  /** Folders of Agent Skills. Default: the hosts' usual ones. */
  skills?: readonly string[];
}

export interface RouteResult extends Result, PreviewSignalRecord {}

const PROFILES_FILE = ".heddle/domains.yaml";

export async function routeTask(input: RouteInput, options: RouteTaskOptions): Promise<RouteResult> {
  const { cwd } = options;
  const diagnostics: Diagnostic[] = [];
  const file = options.profiles === undefined ? nearestProfiles(cwd) : resolve(cwd, options.profiles);
  // The YAML parser and the schema are loaded only if there is a file for them.
  const profiles = file === undefined ? [] : (await import("./profiles.js")).readProfiles(file);
  const skills = await findSkills(cwd, options.skills ?? [], diagnostics);
  return { ok: true, ...routeDomain(input, { profiles, skills }), diagnostics };
}

function nearestProfiles(cwd: string): string | undefined {
  const root = findUp(cwd, (folder) => statIfPresent(join(folder, PROFILES_FILE)) !== undefined);
  return root && join(root, PROFILES_FILE);
}
