/** A file of the checkout that a cast depends on. */

import { join } from "node:path";
import { type DecodeOptions, displayPath, readText } from "../io/files.js";
import { sha256 } from "../io/hash.js";

export interface Source {
  /** From the root, with `/`. */
  path: string;
  /** The path as diagnostics show it. */
  file: string;
  text: string;
  hash: string;
}

/** The hash ignores CRLF and, unless it is kept, a BOM, so that a checkout on Windows is no drift. */
export function readSource(root: string, path: string, options?: DecodeOptions): Source {
  const place = join(root, path);
  const text = readText(place, options).replaceAll("\r\n", "\n");
  return { path, file: displayPath(place), text, hash: sha256(text) };
}
