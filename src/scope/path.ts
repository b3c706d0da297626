/** Paths as scopes see them: relative to the repository, and blind to letter case and Unicode form. */

const PRINTABLE_ASCII = /^[ -~]*$/;
const ABSOLUTE = /^(?:[\\/]|~(?:[\\/]|$)|[a-z]:(?:[\\/]|$))/i;

/** The one spelling of all the names that macOS or Windows takes for the same file. */
export function fold(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text.toLowerCase();
  return Array.from(text.normalize("NFC"), foldCharacter).join("").normalize("NFC");
}

/** One character gives one, so that `?` counts the same in either case. */
function foldCharacter(character: string): string {
  // Turkish dotless i has the capital I, yet is another letter than i.
  if (character === "ı") return character;
  const forms = [character.toUpperCase().toLowerCase(), character.toLowerCase()];
  return forms.find((form) => [...form].length === 1) ?? character;
}

/** The names along a path, with `.`, `..` and stray slashes resolved; undefined if it leaves the repository. */
export function resolveParts(path: string): string[] | undefined {
  if (ABSOLUTE.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.replaceAll("\\", "/").split("/")) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.pop() === undefined) return undefined;
  }
  return parts;
}

/** A path made ready to be matched many times. */
export type FoldedPath = readonly string[];

/** A path outside the repository has no parts, and so lies in no scope. */
export function foldPath(path: string): FoldedPath {
  return resolveParts(fold(path)) ?? [];
}
