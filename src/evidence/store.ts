/** Where a goal's records lie, and how one is read. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "../io/document.js";
import { displayPath, errorCode } from "../io/files.js";
import { refuse } from "../plan/diagnostic.js";

export const FORMAT_VERSION = 1;
export const RECORDS = ".heddle";
export const RESTART_HINT = "a person can run `heddle abandon`, or replace the goal with `heddle start FILE`";

/** A goal is active while this folder exists, so one rename starts it and one closes it. */
export function activeFolder(root: string): string {
  return join(root, RECORDS, "goal");
}

export function closedFolder(root: string): string {
  return join(root, RECORDS, "closed");
}

/** Undefined if there is no such file. `isWhole` stands in for a schema, which a hook has no time to load. */
export function readRecord<T>(
  path: string,
  isWhole: (record: Record<string, unknown>) => boolean,
  hint: string,
): T | undefined {
  let record: unknown;
  try {
    record = JSON.parse(readFileSync(path, "utf8"));
  } catch (thrown) {
    if (errorCode(thrown) === "ENOENT") return undefined;
    return refuseRecord(path, thrown instanceof SyntaxError ? "is damaged" : "cannot be read", hint);
  }
  if (!isRecord(record)) return refuseRecord(path, "is damaged", hint);
  if (Number(record.format_version) > FORMAT_VERSION) return refuseRecord(path, "was written by a newer Heddle", hint);
  return record.format_version === FORMAT_VERSION && isWhole(record)
    ? (record as T)
    : refuseRecord(path, "is damaged", hint);
}

export function refuseRecord(path: string, fault: string, hint: string): never {
  return refuse("damaged-record", `the record ${displayPath(path)} ${fault}`, { hint });
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isListOf(value: unknown, accepts: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(accepts);
}
