/** The command-line tools that a pipeline needs, and how to check for and get each. */

import { quote } from "shlex";
import * as v from "valibot";
import { isRecord } from "../io/document.js";
import { validate } from "../io/schema.js";
import { type Checkout, readNote, resolveLink, sourceIfPresent } from "./checkout.js";
import type { Source } from "./source.js";

/** A tool's note and an entry of a cast's `_required_tools.json` share these keys. */
export const TOOL = v.object({
  tool: v.string(),
  origin: v.nullish(v.string()),
  package: v.nullish(v.string()),
  package_version: v.nullish(v.union([v.string(), v.number()])),
  invoke: v.nullish(v.string()),
  invoke_fallback: v.nullish(v.string()),
  availability_check: v.nullish(v.string()),
});

export type ToolEntry = v.InferOutput<typeof TOOL>;

export interface Tool {
  name: string;
  check?: string;
  install?: string;
}

/** Casts omit some tools, so those in `names` are looked up in `content/cli/` and added. */
export function collectTools(
  checkout: Checkout,
  declared: ToolEntry[],
  names: string[],
): { tools: Tool[]; sources: Source[] } {
  const entries = new Map(declared.map((entry) => [entry.tool, entry]));
  const sources: Source[] = [];
  for (const name of new Set(names)) {
    if (entries.has(name) || declared.some(({ invoke }) => invoke === name)) continue;
    const path = `content/cli/${name}/index.md`;
    const note = sourceIfPresent(checkout.root, path) && readNote(checkout, path);
    if (note) sources.push(note.source);
    entries.set(name, note ? validate(TOOL, note.header) : { tool: name });
  }
  const tools = [...entries.values()].map((entry) => ({
    name: entry.tool,
    check: entry.availability_check ?? undefined,
    install: installCommand(entry),
  }));
  return { tools: tools.sort((a, b) => (a.name < b.name ? -1 : 1)), sources };
}

/** The tool behind a mold's reference to a tool's or a command's note. */
export function referencedTool(checkout: Checkout, slug: string): { name: string; source: Source }[] {
  const note = resolveLink(checkout, slug);
  const name = isRecord(note?.header.value) ? note.header.value.tool : undefined;
  return note && typeof name === "string" ? [{ name, source: note.source }] : [];
}

function installCommand({
  origin,
  package: name,
  package_version: version,
  invoke_fallback,
}: ToolEntry): string | undefined {
  if (name && origin === "npm") return `npm i -g ${quote(version ? `${name}@${version}` : name)}`;
  if (name && origin === "pypi") {
    const pin = /^\d/.test(String(version)) ? "==" : "";
    return `uv tool install ${quote(name + pin + (version ?? ""))}`;
  }
  return invoke_fallback ?? undefined;
}
