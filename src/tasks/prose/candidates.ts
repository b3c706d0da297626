/** Finds the words of a line that name a file or a folder, and tells them from routes, packages, versions and code. */

import { findCodeSpans } from "../../plan/text.js";
import { resolveParts } from "../../scope/path.js";
import type { Repository } from "../repository.js";
import NAMES from "./names.json" with { type: "json" };

export interface Candidate {
  /** A scope pattern. A folder ends in `/`, and a path on the author's machine starts with it. */
  path: string;
  start: number;
  end: number;
  /** It stands in a command or a piece of code. */
  inCode: boolean;
}

const LONGEST_PATH = 400;
const EXTENSIONS = new Set(NAMES.extensions);
const SERVED = new Set(NAMES.served_extensions);
const WHOLE_NAMES = new Set([...NAMES.whole_names, ...NAMES.dot_files]);
const FOLDERS = new Set(NAMES.folders);
const OUTSIDE = new Set(NAMES.outside_folders);
const PRODUCTS = new Set(NAMES.products);
const RECEIVERS = new Set(NAMES.receivers);

const PARTS = [
  /(?<!\w)[A-Za-z]:(?=\\|\/\w)/,
  /[\w\u00c0-\u1fff./@$~*+-]|\\(?=[\w.`])|\\$/,
  // Route groups, parameters, alternatives and placeholders: `(shop)/[id]/{a,b}/<name>`.
  /\([\w.-]{1,40}\)(?=\/)|\[{1,2}[\w.-]{1,40}\]{1,2}(?=[/._])|\{[\w.,/ -]{1,200}\}(?=[/._])|(?<=[/._-])\{[\w.,/ -]{1,200}\}/,
  /(?<=[/_-])<[\w-]{1,40}>|<[\w-]{1,40}>(?=[/._])/,
  // These scripts put no space around a path, so their letters belong to it only between a slash and an extension.
  /(?<=\/[\w-]{0,20})[\u3040-\u9fff\uac00-\ud7af]{1,40}(?=[\w-]{0,40}[./]\w)/,
];
const WORD = new RegExp(`(?:${PARTS.map(({ source }) => source).join("|")}){1,${LONGEST_PATH + 1}}`, "g");
/** Most lines and words have none of these, and are passed over cheaply. */
const MAY_BE_PATH = new RegExp(
  String.raw`\.[a-z{]|\\|${[...NAMES.whole_names, ...NAMES.markdown_names].join("|")}|[^ ]/`,
);
const ADDRESS = /:\/\/[^\s`)]*|\]\([^\s()]{1,400}\)/g;
const PATH_IN_SPAN = /^(?:[^\s"'=:;,|(]+|(?:[A-Z][\w-]*|[\w.-]+\/[\w./-]*)(?: [A-Z\d(][\w./()-]*){1,4})\.\w+$/;
const DOT_FILE = /^\.(?:env(?:\.[\w.]+)?|[a-z-]+(?:rc|ignore|-version))$/;
const ON_A_MACHINE = /^(?:\w:|\/(?:Users|Volumes|home|root|srv|workspaces?|mnt))(?:\/[^/]+){2}/;
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|in|co|app)$|^localhost$/;

export function findCandidates(line: string, repository: Repository): Candidate[] {
  if (!MAY_BE_PATH.test(line) && !/` (?:directory|folder)/.test(line)) return [];
  const text = line.replace(ADDRESS, (address) => " ".repeat(address.length));
  const found: Candidate[] = [];

  function scan(from: number, to: number, quoted: boolean, inCode: boolean): void {
    for (const { 0: run, index } of text.slice(from, to).matchAll(WORD)) {
      if (run.length > LONGEST_PATH || !MAY_BE_PATH.test(run)) continue;
      const after = text.charAt(from + index + run.length);
      if (/[(=]/.test(after) && !run.includes("/")) continue;
      const word = quoted ? run : withoutEmphasis(run);
      let start = from + index + run.indexOf(word);
      for (const part of alternativesOf(word)) {
        const path = pathOf(part, quoted && !inCode, repository);
        const isCutShort =
          part.endsWith("/") && /[§#%\u3040-\ud7af]/.test(after) && !FOLDERS.has(part.split("/")[0] ?? "");
        if (path && !isCutShort) found.push({ path, start, end: start + part.length, inCode });
        start += part.length + 1;
      }
    }
  }

  let at = 0;
  for (const { text: code, start, end } of findCodeSpans(text)) {
    scan(at, start, false, false);
    at = end;
    const isWhole = code.length <= LONGEST_PATH && PATH_IN_SPAN.test(code) && /[^!-~]/.test(code);
    const offset = text.indexOf(code, start);
    const isFolder = /^ (?:directory|folder)\b/.test(text.slice(end, end + 11)) && /^\w[\w/-]*\w$/.test(code);
    const path =
      (isFolder || (isWhole && (code.includes("/") || !code.includes(" ")))) &&
      pathOf(isFolder ? `${code}/` : code, true, repository);
    if (path) found.push({ path, start: offset, end: offset + code.length, inCode: false });
    else scan(start, end, true, isCode(code));
  }
  scan(at, text.length, false, false);
  return found;
}

function isCode(span: string): boolean {
  return /[^,]\s|["']/.test(span) && !NAMES.writing_commands.includes(span.split(" ", 1)[0] ?? "");
}

function withoutEmphasis(run: string): string {
  return run.replace(/^\*\*(?!\/)|^\*(?=\w)|^-+|^_(?=.*_\.?$)/, "").replace(/(?<=[^/*])[*_]*[.-]*$|(?<=\/)\.$/, "");
}

/** `a.go/b.go` is two files. */
function alternativesOf(word: string): string[] {
  const parts = word.split("/");
  return parts.length > 1 && parts.every((part) => EXTENSIONS.has(extensionOf(part))) ? parts : [word];
}

function extensionOf(name: string): string {
  return /[^.]\.([a-z][a-z\d]*)$/.exec(name)?.[1] ?? "";
}

/** `quoted` is for a word that has a code span to itself, which makes it likelier to be a path. */
function pathOf(word: string, quoted: boolean, repository: Repository): string | undefined {
  if (NAMES.markdown_names.includes(word)) return `${word}.md`;
  const slashed = word.replaceAll("\\", "/");
  if (slashed.startsWith(`${repository.root}/`))
    return pathOf(slashed.slice(repository.root.length + 1), true, repository);
  if (ON_A_MACHINE.test(slashed)) {
    const path = pathOf(slashed.replace(/^\w:/, "").slice(1), true, repository);
    return path && `/${path}`;
  }
  const written = withoutLeadingSlash(slashed);
  const parts = written === undefined || /^[~$@]|^\.\.\//.test(written) ? undefined : resolveParts(written);
  const [first] = parts ?? [];
  if (!parts || first === undefined || HOST.test(first) || OUTSIDE.has(first)) return undefined;
  const path = withWildcards(parts.join("/"));
  if (!hasPlainBraces(path) || /^!|\p{Cc}/u.test(path)) return undefined;
  if (!/[a-z\u00c0-\uffff]/i.test(path)) return undefined;
  if (/[/\\]$/.test(word)) return `${path}/`;

  const name = parts.at(-1) ?? "";
  const isRooted = parts.length > 1 && (FOLDERS.has(first.toLowerCase()) || /^\.\w/.test(first));
  if (WHOLE_NAMES.has(name) || DOT_FILE.test(name) || /^Dockerfile\.\w+$/.test(name)) return path;
  if (EXTENSIONS.has(extensionOf(name.replace(/\{(\w+),[\w, ]+\}$/, "$1")))) {
    return isRooted || !isProductOrCode(name, quoted) || repository.kind(path) ? path : undefined;
  }
  if (parts.length === 1 && !(quoted && name.includes("."))) return undefined;
  const kind = repository.kind(path);
  if (kind) return kind === "folder" ? `${path}/` : path;
  // No list holds every extension.
  if (extensionOf(name) && (isRooted || parts.length > (quoted ? 1 : 2)) && !/^[a-z]\w*\.[a-z]/.test(first))
    return path;
  if (!isRooted) return undefined;
  if (name.includes("*")) return path;
  // Prose has `client/server` and `api/v1/users` too.
  if (quoted) return first === "api" ? undefined : path;
  const isProse = first !== "src" && parts.length < 3 && parts.every((part) => FOLDERS.has(part));
  return !isProse && NAMES.top_folders.includes(first) && (parts.length > 2 || /^(?:src|tests)$/.test(first))
    ? path
    : undefined;
}

/** A few short lists of names. Others could expand past the limit, or to a path outside the repository. */
function hasPlainBraces(path: string): boolean {
  const rest = path.split(/\{\.?\w[\w./-]*(?:,\.?\w[\w./-]*)*\}/);
  return rest.length === 1
    ? !/[{}]/.test(path)
    : rest.length <= 4 && path.split(",").length <= 20 && !/[{}]/.test(rest.join("")) && !path.includes("..");
}

function isProductOrCode(name: string, quoted: boolean): boolean {
  const [stem = "", ...rest] = name.split(".");
  if (rest.join() === "js" && PRODUCTS.has(stem.toLowerCase())) return true;
  if (RECEIVERS.has(stem) && (rest.join() === "json" || stem === "this" || stem === "self")) return true;
  // `e.g`, `a.c` and `FR-1.c` are no C files.
  return !quoted && rest.at(-1)?.length === 1 && (stem.length < 2 || /^[A-Z-]*\d+$/.test(stem));
}

/** A leading slash mostly marks a URL route, but no server hands out source files. */
function withoutLeadingSlash(word: string): string | undefined {
  if (!word.startsWith("/")) return word;
  const extension = extensionOf(word);
  const isSource = EXTENSIONS.has(extension) && !SERVED.has(extension);
  return isSource || /^\/(?:src|tests|specs)\//.test(word) ? word.slice(1) : undefined;
}

function withWildcards(path: string): string {
  return path
    .replace(/<[\w-]+>|\$?\{[^,{}]*\}|\[[\w-]+\](?=_)|(?<![A-Za-z])(?:X{3,}|YYYY[MDHS_-]*[DS])(?![A-Za-z])/g, "*")
    .replace(/(?<=^|\/)\.\.\.(?=\/|$)/g, "**")
    .replace(/, +/g, ",");
}
