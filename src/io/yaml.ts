/** Parses YAML, and so JSON, into a value that can still say where each part was written. */

import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  mergeTag,
  parseEvents,
  YAMLException,
} from "js-yaml";
import { type Location, refuse } from "../plan/diagnostic.js";
import { MAX_YAML_ALIASED_VALUES, MAX_YAML_DEPTH } from "../plan/limits.js";
import { type Document, type KeyPath, offsetLocator, offsetOf, type Place } from "./document.js";
import { findSlip } from "./slips.js";

const SCHEMA = CORE_SCHEMA.withTags(mergeTag);

/** `firstLine` is the line of `file` on which `text` starts. An empty text has the value undefined. */
export function parseYaml(text: string, file: string, firstLine = 1): Document {
  const at = offsetLocator(text, file, firstLine);
  try {
    const events = parseEvents(text, { maxDepth: MAX_YAML_DEPTH });
    requireAliasLimit(text, events, at);
    const values = constructFromEvents(events, {
      source: text,
      schema: SCHEMA,
      maxTotalMergeKeys: MAX_YAML_ALIASED_VALUES,
    });
    // A stray `---` at the end opens a document with nothing in it.
    if (values.slice(1).some((value) => value !== null)) {
      refuse("several-documents", "the file holds more than one YAML document", {
        location: at(0),
        hint: "remove the `---` between them, or split the file",
      });
    }
    let places: Place | undefined;
    return {
      value: values[0],
      locate(path: KeyPath): Location {
        places ??= indexPlaces(text, events);
        return at(offsetOf(places, path));
      },
    };
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const slip = findSlip(text);
    if (slip) refuse("invalid-yaml", `broken YAML: ${slip.cause}`, { location: at(slip.offset), hint: slip.hint });
    return refuse("invalid-yaml", `broken YAML: ${thrown.reason}`, {
      location: at(thrown.mark?.position ?? 0),
      hint: "indent with spaces, close each quote and bracket, and quote a value that holds `: ` or starts with `*`, `!` or `[`",
    });
  }
}

/** A few nested aliases can stand for billions of values, so their number alone is no bound. */
function requireAliasLimit(text: string, events: Event[], at: (offset: number) => Location): void {
  if (!events.some((event) => event.type === EVENT_ID.ALIAS)) return;
  const sizes = new Map<string, number>();
  const open: { anchor: string; valuesBefore: number }[] = [];
  let values = 0;
  let aliased = 0;
  for (const event of events) {
    const anchor = "anchorStart" in event ? text.slice(event.anchorStart, event.anchorEnd) : "";
    if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (closed) sizes.set(closed.anchor, values - closed.valuesBefore);
    } else if (event.type === EVENT_ID.ALIAS) {
      const size = sizes.get(anchor) ?? 1;
      values += size;
      aliased += size;
      if (aliased > MAX_YAML_ALIASED_VALUES) {
        refuse("too-many-aliases", `YAML aliases stand for more than ${MAX_YAML_ALIASED_VALUES} values`, {
          location: at(event.anchorStart),
          hint: "an alias may not stand inside its own anchor; otherwise nest fewer of them",
        });
      }
    } else if (event.type === EVENT_ID.SCALAR) {
      values++;
      sizes.set(anchor, 1);
    } else {
      open.push({ anchor, valuesBefore: values++ });
      sizes.set(anchor, Number.POSITIVE_INFINITY);
    }
  }
}

/** A mapping's entry is placed at its key, and a list's item at its first character. */
function indexPlaces(text: string, events: Event[]): Place {
  let next = 1;
  function readNode(): Place {
    const event = events[next++];
    if (event?.type === EVENT_ID.SCALAR) return { offset: event.valueStart };
    if (event?.type === EVENT_ID.ALIAS) return { offset: event.anchorStart };
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return { offset: 0 };
    const children = new Map<string, Place>();
    for (let item = events[next]; item && item.type !== EVENT_ID.POP; item = events[next]) {
      const place = readNode();
      if (event.type === EVENT_ID.SEQUENCE) {
        children.set(String(children.size), place);
      } else {
        const key = item.type === EVENT_ID.SCALAR ? getScalarValue(text, item) : "";
        children.set(key, { offset: place.offset, children: readNode().children });
      }
    }
    next++;
    return { offset: event.start, children };
  }
  return readNode();
}
