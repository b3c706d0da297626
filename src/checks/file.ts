/** The file tests of the verification grammar. */

import { resolve } from "node:path";
import { isRecord } from "../io/document.js";
import { listFolder, readBytes, readText, statIfPresent } from "../io/files.js";
import { parseJson } from "../io/json.js";
import type { FileCheck } from "../plan/check.js";
import { InputError } from "../plan/diagnostic.js";
import { MAX_FILE_BYTES } from "../plan/limits.js";
import { plural } from "../plan/text.js";

/** `TODO`, `TODO_port`, `TODO-port` or `step/TODO_port`, but not a sentence that holds the word. */
const PLACEHOLDER = /(?:^|\/)TODO(?:[_-][^\s/]*)?$/;

/** Why the check fails, or undefined if it passes. */
export async function findFileFault(check: FileCheck, cwd: string): Promise<string | undefined> {
  try {
    return await testFile(check, resolve(cwd, check.path));
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return thrown.message;
  }
}

async function testFile({ test, ifPresent, path: name }: FileCheck, path: string): Promise<string | undefined> {
  const stats = statIfPresent(path);
  if (!stats) return ifPresent ? undefined : "it does not exist";
  if (test === "exists") return undefined;
  if (test === "not-empty" && stats.isDirectory()) return listFolder(path).length > 0 ? undefined : "it is empty";
  if (!stats.isFile()) return "it is not a file";
  if (test === "not-empty") {
    return stats.size > MAX_FILE_BYTES || /\S/.test(readBytes(path).toString()) ? undefined : "it is empty";
  }
  if (test === "json" || test === "tests-passed") {
    const value = parseJson(readText(path), name);
    return test === "json" ? undefined : findTestFault(value);
  }
  const { parseYaml } = await import("../io/yaml.js");
  const { value } = parseYaml(readText(path), name);
  if (test === "no-placeholder") {
    const placeholder = findPlaceholder(value);
    return placeholder && `it still holds the placeholder ${placeholder}`;
  }
  if (value !== undefined && typeof value !== "object") return "it holds plain text, not a mapping or a list";
  return test === "yaml" && Object.keys(value ?? {}).length === 0 ? "it is empty" : undefined;
}

function findPlaceholder(value: unknown): string | undefined {
  if (typeof value === "string") return PLACEHOLDER.test(value) ? value : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, child] of Object.entries(value)) {
    const found = findPlaceholder(key) ?? findPlaceholder(child);
    if (found) return found;
  }
  return undefined;
}

/** Judges the report of `planemo test --test_output_json`. Its tests and its summary must both be green. */
function findTestFault(report: unknown): string | undefined {
  if (!isRecord(report) || !Array.isArray(report.tests)) return "it is not Planemo's JSON report";
  const statuses = report.tests.map((test: unknown) =>
    isRecord(test) && isRecord(test.data) ? test.data.status : undefined,
  );
  const summary = isRecord(report.summary) ? report.summary : {};
  const failed = Math.max(
    statuses.filter((status) => status !== "success" && status !== "skip").length,
    (Number(summary.num_failures) || 0) + (Number(summary.num_errors) || 0),
  );
  if (failed > 0) return `${plural(failed, "test")} failed`;
  return statuses.includes("success") ? undefined : "no test ran";
}
