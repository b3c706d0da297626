/** Reads a host's JSON settings, and adds to or removes from a list in them without moving another byte. */

import { isDeepStrictEqual } from "node:util";
import { type Node, parseTree } from "jsonc-parser/lib/esm/main.js";
import { isRecord, offsetLocator } from "../../io/document.js";
import { displayPath } from "../../io/files.js";
import { parseJson } from "../../io/json.js";
import { refuse } from "../../plan/diagnostic.js";

export interface Settings {
  file: string;
  text: string;
}

/** An absent or blank file holds no settings. */
export function settingsOf(file: string, text: string | undefined): Settings {
  return { file, text: text?.trim() ? text : "{}\n" };
}

/** The list at `keys`, or an empty one if it is not there. Refuses what a host could not read. */
export function readList({ file, text }: Settings, keys: string[]): unknown[] {
  let value = parseJson(withoutBom(text), displayPath(file));
  for (const [depth, key] of keys.entries()) {
    if (!isRecord(value)) return refuseShape({ file, text }, keys.slice(0, depth), "an object");
    value = value[key];
    if (value === undefined) return [];
  }
  return Array.isArray(value) ? value : refuseShape({ file, text }, keys, "a list");
}

/** How many of `keys` the file has. */
export function depthOf({ text }: Settings, keys: string[]): number {
  return descend(text, keys).length - 1;
}

/** Makes the list and the objects around it where they are missing. */
export function append({ file, text }: Settings, keys: string[], entry: unknown): Settings {
  const nodes = descend(text, keys);
  const parent = nodes.at(-1) as Node;
  const [key, ...inner] = keys.slice(nodes.length - 1);
  const value = key === undefined ? entry : inner.reduceRight<unknown>((held, name) => ({ [name]: held }), [entry]);
  const last = parent.children?.at(-1);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  // The new member is laid out like its neighbour, which may share a line with the others.
  const gap = last ? spaceBefore(text, last.offset) : newline + unit.repeat(nodes.length);
  const json = gap.includes("\n") ? JSON.stringify(value, null, unit).replaceAll("\n", gap) : JSON.stringify(value);
  const member = gap + (key === undefined ? "" : `${JSON.stringify(key)}: `) + json;
  return last
    ? splice({ file, text }, endOf(last), endOf(last), `,${member}`)
    : splice({ file, text }, parent.offset + 1, endOf(parent) - 1, member + newline + unit.repeat(nodes.length - 1));
}

/** Removes `entry` if the list holds it. */
export function remove(settings: Settings, keys: string[], entry: unknown): Settings {
  const index = readList(settings, keys).findLastIndex((held) => isDeepStrictEqual(held, entry));
  const node = descend(settings.text, keys).at(-1)?.children?.[index];
  return node ? cut(settings, node) : settings;
}

/** Removes the containers below the first `depth` keys, as far as they are empty. */
export function prune(settings: Settings, keys: string[], depth: number): Settings {
  if (keys.length <= depth) return settings;
  const node = descend(settings.text, keys)[keys.length];
  const pruned = node?.parent && node.children?.length === 0 ? cut(settings, node.parent) : settings;
  return prune(pruned, keys.slice(0, -1), depth);
}

/** The root, then the value of each key for as long as they exist. As in `JSON.parse`, the last twin counts. */
function descend(text: string, keys: string[]): Node[] {
  const nodes = [parseTree(withoutBom(text)) as Node];
  for (const key of keys) {
    const value = nodes.at(-1)?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (!value) break;
    nodes.push(value);
  }
  return nodes;
}

/** The exact reverse of `append`; the library's own edits would lay out the neighbouring lines anew. */
function cut(settings: Settings, node: Node): Settings {
  const parent = node.parent as Node;
  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  if (previous) return splice(settings, endOf(previous), endOf(node));
  if (siblings[1]) return splice(settings, node.offset, siblings[1].offset);
  return splice(settings, parent.offset + 1, endOf(parent) - 1);
}

function splice({ file, text }: Settings, start: number, end: number, inserted = ""): Settings {
  return { file, text: text.slice(0, start) + inserted + text.slice(end) };
}

function spaceBefore(text: string, offset: number): string {
  const space = text.slice(text.slice(0, offset).trimEnd().length, offset);
  return space.slice(Math.max(0, space.search(/\r?\n[ \t]*$/)));
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

/** A space keeps the offsets. */
function withoutBom(text: string): string {
  return text.replace(/^\ufeff/, " ");
}

function refuseShape({ file, text }: Settings, keys: string[], wanted: string): never {
  const location = offsetLocator(text, displayPath(file))(descend(text, keys).at(-1)?.offset ?? 0);
  const name = keys.length > 0 ? `"${keys.join(".")}"` : "the file";
  return refuse("wrong-type", `${name} must be ${wanted}`, { location, hint: "mend or remove it, and try again" });
}
