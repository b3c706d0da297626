/** A file of the checkout that a cast depends on. */

import { join } from "node:path";
import { displayPath, readText } from "../io/files.js";
import { sha256 } from "../io/hash.js";

export interface Source {
  /** From the root, with `/`. */
  path: string;
  /** The path as diagnostics show it. */
  file: string;
  text: string;
  hash: string;
}

/** The hash ignores a BOM and CRLF, so that a checkout on Windows is no drift. */
export function readSource(root: string, path: string): Source {
  const place = join(root, path);
  const text = readText(place).replaceAll("\r\n", "\n");
  return { path, file: displayPath(place), text, hash: sha256(text) };
}
