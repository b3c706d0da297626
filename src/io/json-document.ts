/** Parses JSON into a value that can say where each part was written, without loading a YAML parser. */

import type { Location } from "../plan/diagnostic.js";
import { type Document, type KeyPath, offsetLocator, offsetOf, type Place } from "./document.js";
import { parseJson } from "./json.js";

export interface JsonDocument extends Document {
  /** Places the characters of the string at `path`. Ask for them in rising order. */
  locateInString(path: KeyPath): (index: number) => Location;
  /** Whether some object has one key twice, of which JSON silently keeps the last. */
  repeatsKey(): boolean;
}

interface Index {
  places: Place;
  repeatsKey: boolean;
}

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/;
const TOKEN = new RegExp(`${STRING.source}|[{}[\\]]|[^\\s,:{}[\\]]+`, "g");
const KEY = new RegExp(`${STRING.source}\\s*:\\s*"`, "y");

export function parseJsonDocument(text: string, file: string): JsonDocument {
  const value = parseJson(text, file);
  let index: Index | undefined;
  const indexed = (): Index => (index ??= indexPlaces(text));
  const at = offsetLocator(text, file);
  return {
    value,
    repeatsKey: () => indexed().repeatsKey,
    locate: (path) => at(offsetOf(indexed().places, path)),
    locateInString(path) {
      KEY.lastIndex = offsetOf(indexed().places, path);
      let offset = KEY.test(text) ? KEY.lastIndex : 0;
      let passed = 0;
      return (character) => {
        for (; passed < character; passed++) offset += text[offset] !== "\\" ? 1 : text[offset + 1] === "u" ? 6 : 2;
        return at(offset);
      };
    },
  };
}

/** `text` is known to be valid. */
function indexPlaces(text: string): Index {
  const top = new Map<string, Place>();
  const open = [{ children: top, isList: true }];
  let entry: Place | undefined;
  let repeatsKey = false;
  for (const { 0: token, index: offset } of text.matchAll(TOKEN)) {
    const parent = open.at(-1);
    if (!parent || token === "}" || token === "]") {
      open.pop();
    } else if (!parent.isList && !entry) {
      entry = { offset };
      const key = token.slice(1, -1);
      repeatsKey ||= parent.children.has(key);
      parent.children.set(key, entry);
    } else {
      const place = entry ?? { offset };
      if (parent.isList) parent.children.set(String(parent.children.size), place);
      entry = undefined;
      if (token !== "{" && token !== "[") continue;
      place.children = new Map();
      open.push({ children: place.children, isList: token === "[" });
    }
  }
  return { places: top.get("0") ?? { offset: 0 }, repeatsKey };
}
