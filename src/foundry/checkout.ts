/** A Foundry checkout: where its root, notes and casts are. Notes are read only when a link reaches them. */

import { join, posix, resolve } from "node:path";
import * as v from "valibot";
import { type Document, isRecord } from "../io/document.js";
import { displayPath, listFolder, statIfPresent } from "../io/files.js";
import { parseFrontmatter } from "../io/frontmatter.js";
import { findUp } from "../io/paths.js";
import { validate } from "../io/schema.js";
import { parseYaml } from "../io/yaml.js";
import { refuse } from "../plan/diagnostic.js";
import { slugOf } from "./links.js";
import { readSource, type Source } from "./source.js";

export const PIPELINES_FOLDER = "content/pipelines";
const CASTS_FOLDER = "casts/claude";

export interface Note {
  /** The file's name or, for `index.md`, its folder's. */
  name: string;
  type: string;
  source: Source;
  header: Document;
}

export interface Checkout {
  root: string;
  /** Every Markdown file under `content/` by slug, in the order of a sorted walk. */
  pathsBySlug: Map<string, string[]>;
  /** Where a mold's cast may lie, with `{mold}` for its name. The first is today's layout. */
  castPaths: string[];
  target?: Source;
  notes: Map<string, Note | undefined>;
}

const TARGET = v.nullish(
  v.object({
    bundle_path: v.nullish(v.pipe(v.string(), v.includes("{mold}", "must hold {mold}"))),
    document: v.nullish(v.object({ path: v.nullish(v.string()) })),
  }),
);

/** `root` if it is given, else the nearest checkout from `cwd` upwards. */
export function findRoot(cwd: string, root?: string): string {
  const isRoot = (folder: string): boolean => statIfPresent(join(folder, PIPELINES_FOLDER))?.isDirectory() === true;
  const start = resolve(cwd, root ?? ".");
  const found = root === undefined ? findUp(start, isRoot) : [start].find(isRoot);
  const place = root === undefined ? "this folder and those above it have" : `${displayPath(start)} has`;
  return (
    found ??
    refuse("no-foundry-root", `${place} no ${PIPELINES_FOLDER}/`, { hint: "give a Foundry checkout with --root DIR" })
  );
}

export function openCheckout(root: string): Checkout {
  const pathsBySlug = new Map<string, string[]>();
  for (const path of walkMarkdown(root, "content")) {
    const slug = slugOf(noteName(path));
    pathsBySlug.set(slug, [...(pathsBySlug.get(slug) ?? []), path]);
  }
  const target = sourceIfPresent(root, `${CASTS_FOLDER}/_target.yml`);
  const layout = target && validate(TARGET, parseYaml(target.text, target.file));
  // Older checkouts declare no bundle path, with or without a `skills/` level.
  const bundles = layout?.bundle_path ? [layout.bundle_path] : ["skills/{mold}", "{mold}"];
  const castPaths = bundles.map((bundle) => posix.join(CASTS_FOLDER, bundle, layout?.document?.path ?? "SKILL.md"));
  return { root, pathsBySlug, castPaths, target, notes: new Map() };
}

export function sourceIfPresent(root: string, path: string): Source | undefined {
  return statIfPresent(join(root, path))?.isFile() ? readSource(root, path) : undefined;
}

export function noteName(path: string): string {
  const { dir, name } = posix.parse(path);
  return name.toLowerCase() === "index" ? posix.basename(dir) : name;
}

/** Undefined for a file with no typed header, such as a mold's `eval.md`. */
export function readNote(checkout: Checkout, path: string): Note | undefined {
  if (!checkout.notes.has(path)) {
    const source = readSource(checkout.root, path);
    const header = parseFrontmatter(source.text, source.file);
    const type = isRecord(header?.value) ? header.value.type : undefined;
    const isNote = header && typeof type === "string";
    checkout.notes.set(path, isNote ? { name: noteName(path), type: type.toLowerCase(), source, header } : undefined);
  }
  return checkout.notes.get(path);
}

/** Foundry's rule: an exact slug, the last note of a sorted walk wins, and a command answers to `tool command` too. */
export function resolveLink(checkout: Checkout, slug: string): Note | undefined {
  const paths = checkout.pathsBySlug.get(slug) ?? commandPaths(checkout, slug);
  const path = paths.findLast((candidate) => readNote(checkout, candidate));
  return path === undefined ? undefined : readNote(checkout, path);
}

/** A command's note is `<tool>/<command>.md`, and either name may hold dashes. */
function commandPaths({ pathsBySlug }: Checkout, slug: string): string[] {
  return [...slug.matchAll(/-/g)].flatMap(({ index }) => {
    const paths = pathsBySlug.get(slug.slice(index + 1)) ?? [];
    return paths.filter((path) => slugOf(posix.basename(posix.dirname(path))) === slug.slice(0, index));
  });
}

/** The notes that stand directly in `folder`, as `<name>.md` or as `<name>/index.md`. */
export function notePathsIn({ pathsBySlug }: Checkout, folder: string): string[] {
  const isMember = (path: string): boolean =>
    path.startsWith(`${folder}/`) && /^(?!readme\.|index\.)[^/]+(?:\/index)?\.md$/i.test(path.slice(folder.length + 1));
  return [...pathsBySlug.values()].flat().filter(isMember).sort();
}

function* walkMarkdown(root: string, folder: string, depth = 0): Generator<string> {
  for (const entry of listFolder(join(root, folder))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = `${folder}/${entry.name}`;
    // A linked collection or note is followed. Deeper links could lead in a circle.
    const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && depth < 2);
    if (/\.md$/i.test(entry.name) && !entry.isDirectory()) yield path;
    else if (isFolder) yield* walkMarkdown(root, path, depth + 1);
  }
}
