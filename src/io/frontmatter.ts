/** Reads the YAML header of a Markdown file. */

import type { Document } from "./document.js";
import { parseYaml } from "./yaml.js";

const DELIMITER = /^---[ \t]*$/gm;

/** Undefined if the file has no header. Blank lines, a title and comments may stand above it. */
export function parseFrontmatter(text: string, file: string): Document | undefined {
  const [opening, closing] = text.matchAll(DELIMITER);
  if (!opening || !closing) return undefined;
  const above = text.slice(0, opening.index).split(/\r\n?|\n/);
  if (!above.every((line) => /^\s*(?:$|#|<!--)/.test(line))) return undefined;
  return parseYaml(text.slice(opening.index + opening[0].length, closing.index), file, above.length);
}
