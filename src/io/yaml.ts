/** Parses YAML, and so JSON, into a value that can still say where each part was written. */

import {
  CORE_SCHEMA,
  constructFromEvents,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  mergeTag,
  parseEvents,
  type SequenceEvent,
  YAMLException,
} from "js-yaml";
import { type Location, refuse } from "../plan/diagnostic.js";
import { MAX_YAML_ALIASED_VALUES, MAX_YAML_DEPTH } from "../plan/limits.js";
import { type Document, offsetLocator, offsetOf, type Place } from "./document.js";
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
    // The first event opens the document.
    const root = new YamlPlace(text, events, 1);
    return { value: values[0], locate: (path) => at(offsetOf(root, path)) };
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

/** Its children are found when they are asked for: a sound file of 10,000 lanes is asked only where each starts. */
class YamlPlace implements Place {
  private found: Map<string, Place> | undefined;

  constructor(
    private readonly text: string,
    private readonly events: Event[],
    private readonly index: number,
    readonly offset = startOf(events[index]),
  ) {}

  /** A mapping's entry is placed at its key, and a list's item at its first character. */
  get children(): Map<string, Place> | undefined {
    const { text, events, index } = this;
    if (this.found || !isCollection(events[index])) return this.found;
    this.found = new Map();
    for (let at = index + 1; events[at]?.type !== EVENT_ID.POP; at = behind(events, at)) {
      const first = events[at];
      if (events[index]?.type === EVENT_ID.SEQUENCE) {
        this.found.set(String(this.found.size), new YamlPlace(text, events, at));
      } else {
        const key = first?.type === EVENT_ID.SCALAR ? getScalarValue(text, first) : "";
        at = behind(events, at);
        this.found.set(key, new YamlPlace(text, events, at, startOf(first)));
      }
    }
    return this.found;
  }
}

function isCollection(event: Event | undefined): event is MappingEvent | SequenceEvent {
  return event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE;
}

function startOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return isCollection(event) ? event.start : 0;
}

/** The index of the first event after the value that starts at `index`. */
function behind(events: Event[], index: number): number {
  let next = index;
  let depth = 0;
  do {
    const event = events[next++];
    if (isCollection(event)) depth++;
    else if (event?.type === EVENT_ID.POP) depth--;
  } while (depth > 0);
  return next;
}
