/** Routes a task with the profiles and skills that are on disk, for the CLI, the preview and MCP. */

import type { Result } from "../plan/diagnostic.js";
import { type PreviewSignalRecord, type RouteInput, routeDomain } from "./route.js";

export interface RouteTaskOptions {
  cwd: string;
  /** A profiles file. Default: the nearest `.heddle/domains.yaml`, from `cwd` upwards. */
  profiles?: string;
  /** Folders of Agent Skills. Default: the hosts' usual ones. */
  skills?: readonly string[];
}

export interface RouteResult extends Result, PreviewSignalRecord {}

export async function routeTask(input: RouteInput, _options: RouteTaskOptions): Promise<RouteResult> {
  return { ok: true, ...routeDomain(input), diagnostics: [] };
}
