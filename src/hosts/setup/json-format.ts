/** JSON settings: an entry of a list, or the value of one key. */

import { type Node, parseTree } from "jsonc-parser/lib/esm/main.js";
import { isRecord, type KeyPath, offsetLocator } from "../../io/document.js";
import { displayPath } from "../../io/files.js";
import { parseJson } from "../../io/json.js";
import { refuse } from "../../plan/diagnostic.js";
import { type Format, newlineOf, type Settings, splice, type Vacancy, withoutBom } from "./format.js";

export const JSON_LIST: Format = {
  empty: "{}\n",
  entries(settings, keys) {
    const value = valueAt(settings, keys);
    if (value === undefined) return [];
    return Array.isArray(value) ? value : refuseShape(settings, keys, "a list");
  },
  vacancy,
  add: (settings, keys, entry) => insert(settings, keys, [entry], entry),
  remove: (settings, keys, index, vacancy) => removeAt(settings, [...keys, index], vacancy),
};

export const JSON_KEY: Format = {
  empty: JSON_LIST.empty,
  entries: (settings, keys) => [valueAt(settings, keys)].filter((value) => value !== undefined),
  vacancy,
  add: (settings, keys, entry) => insert(settings, keys, entry),
  remove: (settings, keys, _index, vacancy) => removeAt(settings, keys, vacancy),
};

function valueAt(settings: Settings, keys: string[]): unknown {
  let value = parseJson(withoutBom(settings.text), displayPath(settings.file));
  for (const [depth, key] of keys.entries()) {
    if (!isRecord(value)) return refuseShape(settings, keys.slice(0, depth), "an object");
    value = value[key];
    if (value === undefined) break;
  }
  return value;
}

function vacancy({ text }: Settings, keys: string[]): Vacancy {
  const nodes = descend(text, keys);
  const last = nodes.at(-1) as Node;
  return { depth: nodes.length - 1, space: last.children?.length ? "" : text.slice(last.offset + 1, endOf(last) - 1) };
}

/** Puts `whole` at `keys`, with the objects around it, or else `item` into the list that is there. */
function insert(settings: Settings, keys: string[], whole: unknown, item?: unknown): Settings {
  const { text } = settings;
  const nodes = descend(text, keys);
  const parent = nodes.at(-1) as Node;
  const [key, ...inner] = keys.slice(nodes.length - 1);
  const value = key === undefined ? item : inner.reduceRight((held, name) => ({ [name]: held }), whole);
  const last = parent.children?.at(-1);
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const newline = newlineOf(text);
  // The new member is laid out like its neighbour, which may share a line with the others.
  const gap = last ? spaceBefore(text, last.offset) : newline + unit.repeat(nodes.length);
  const json = gap.includes("\n") ? JSON.stringify(value, null, unit).replaceAll("\n", gap) : JSON.stringify(value);
  const member = gap + (key === undefined ? "" : `${JSON.stringify(key)}: `) + json;
  return last
    ? splice(settings, endOf(last), endOf(last), `,${member}`)
    : splice(settings, parent.offset + 1, endOf(parent) - 1, member + newline + unit.repeat(nodes.length - 1));
}

/** The exact reverse of `insert`; the library's own edits would lay out the neighbouring lines anew. */
export function removeAt(settings: Settings, path: KeyPath, vacancy: Vacancy = { depth: 0, space: "" }): Settings {
  const [parent, value] = descend(settings.text, path).slice(-2) as [Node, Node];
  const node = parent.type === "array" ? value : (value.parent as Node);
  const siblings = parent.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  if (previous) return splice(settings, endOf(previous), endOf(node));
  if (siblings[1]) return splice(settings, node.offset, siblings[1].offset);
  if (path.length - 1 > vacancy.depth) return removeAt(settings, path.slice(0, -1), vacancy);
  return splice(settings, parent.offset + 1, endOf(parent) - 1, vacancy.space);
}

/** The root, then the value of each key for as long as they exist. As in `JSON.parse`, the last twin counts. */
function descend(text: string, path: KeyPath): Node[] {
  const nodes = [parseTree(withoutBom(text)) as Node];
  for (const key of path) {
    const members = nodes.at(-1)?.children ?? [];
    const value =
      typeof key === "number"
        ? members[key]
        : members.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
    if (!value) break;
    nodes.push(value);
  }
  return nodes;
}

function spaceBefore(text: string, offset: number): string {
  const space = text.slice(text.slice(0, offset).trimEnd().length, offset);
  return space.slice(Math.max(0, space.search(/\r?\n[ \t]*$/)));
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function refuseShape({ file, text }: Settings, keys: string[], wanted: string): never {
  const location = offsetLocator(text, displayPath(file))(descend(text, keys).at(-1)?.offset ?? 0);
  const name = keys.length > 0 ? `"${keys.join(".")}"` : "the file";
  return refuse("wrong-type", `${name} must be ${wanted}`, { location, hint: "mend or remove it, and try again" });
}
