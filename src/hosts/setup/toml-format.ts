/** TOML settings: one table. The text is edited, so that comments stay, and the parser checks each edit. */

import { isDeepStrictEqual } from "node:util";
import { parse, stringify, TomlError } from "smol-toml";
import { isRecord, offsetLocator } from "../../io/document.js";
import { displayPath } from "../../io/files.js";
import { collecting, refuse } from "../../plan/diagnostic.js";
import { type Format, newlineOf, type Settings, splice, withoutBom } from "./format.js";

/** The lines below a header, down to the last that is neither blank nor a comment. */
const BODY = /(?:\r?\n(?:[ \t]*(?:#.*)?\r?\n)*[ \t]*[^\s#[].*)*/;

export const TOML_TABLE: Format = {
  empty: "",
  entries: (settings, keys) => [valueAt(parseToml(settings), keys)].filter((value) => value !== undefined),
  add(settings, keys, entry) {
    const { text } = settings;
    const table = stringify(keys.reduceRight((held, name) => ({ [name]: held }), entry)).trim();
    const end = text.replace(/\r?\n$/, "").length;
    const lines = text ? `\n\n${table}` : `${table}\n`;
    return checked(settings, splice(settings, end, end, lines.replaceAll("\n", newlineOf(text))), keys, "add");
  },
  remove(settings, keys) {
    // The tables within it go too.
    const name = keys.map((key) => `[ \\t]*["']?${key}["']?[ \\t]*`).join("\\.");
    const table = new RegExp(`(?:\\r?\\n){0,2}^[ \\t]*\\[${name}[.\\]].*${BODY.source}`, "gm");
    return checked(settings, { ...settings, text: settings.text.replace(table, "") }, keys, "remove");
  },
};

function parseToml({ file, text }: Settings): Record<string, unknown> {
  try {
    return parse(withoutBom(text), { integersAsBigInt: "asNeeded" });
  } catch (thrown) {
    if (!(thrown instanceof TomlError)) throw thrown;
    // The message goes on to quote the text, which may hold a secret.
    const reason = thrown.message.replace(/^Invalid TOML document: |\n.*/gs, "");
    const location = { file: displayPath(file), line: thrown.line, column: thrown.column };
    return refuse("invalid-toml", `broken TOML: ${reason}`, { location, hint: "mend that line, and try again" });
  }
}

function valueAt(document: unknown, keys: string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), document);
}

/** An inline table cannot be added to by a header, and a long string may hold what looks like one. */
function checked(before: Settings, after: Settings, keys: string[], verb: "add" | "remove"): Settings {
  const document = collecting([], () => parseToml(after));
  const isDone = document && (valueAt(document, keys) !== undefined) === (verb === "add");
  if (isDone && isDeepStrictEqual(apartFrom(document, keys), apartFrom(parseToml(before), keys))) return after;
  const [outer = ""] = keys;
  return refuse("cannot-edit", `cannot ${verb} [${keys.join(".")}] without changing the settings around it`, {
    location: offsetLocator(before.text, displayPath(before.file))(Math.max(0, before.text.indexOf(outer))),
    hint: `write each entry of ${outer} under a header of its own, [${outer}.NAME], and try again`,
  });
}

function apartFrom(table: unknown, [key = "", ...inner]: string[]): unknown {
  if (!isRecord(table)) return table;
  return { ...table, [key]: inner.length > 0 ? apartFrom(table[key] ?? {}, inner) : undefined };
}
