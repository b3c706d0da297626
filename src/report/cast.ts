/** The terminal view of a cast, and of a drift check. */

import { join } from "node:path";
import { ROUTER_FILE } from "../cast/layout.js";
import type { CastResult } from "../cast/result.js";
import { displayPath } from "../io/files.js";
import { plural } from "../plan/text.js";
import { columns, type Style } from "./style.js";

export function renderCheck({ ok, skills, drift }: CastResult, style: Style): string {
  if (ok) return `${style("green", "Up to date:")} ${plural(skills.length, "skill")} and the router.`;
  return `${style("red", "Out of date:")} ${plural(drift.length, "file")}.`;
}

export function renderCast({ root, skills, written, removed }: CastResult, style: Style): string {
  const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/"));
  const changed = new Set(written.map(folderOf));
  const rows = skills.map(({ name, path, steps, bytes }) => [
    name,
    plural(steps, "step"),
    `${bytes} bytes`,
    changed.has(folderOf(path)) ? style("green", "written") : style("dim", "unchanged"),
  ]);
  return [
    `Cast ${plural(skills.length, "pipeline")} into ${displayPath(join(root, folderOf(ROUTER_FILE)))}`,
    ...columns(rows),
    ...removed.map((file) => `  removed ${file}`),
  ].join("\n");
}
