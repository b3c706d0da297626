/** Where Loom and Pi keep their settings, and what those say about Heddle. */

import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isRecord } from "../../io/document.js";
import { readTextIfPresent } from "../../io/files.js";
import { sha256 } from "../../io/hash.js";
import { parseJson } from "../../io/json.js";
import { expandHome } from "../../io/paths.js";
import { refuse } from "../../plan/diagnostic.js";
import { entriesIn } from "./host.js";
import { JSON_LIST } from "./json-format.js";

export const REPOS = ["skills", "repos"];
export const PACKAGES = ["packages"];
export const CHECKOUT_FORMAT = 1;

export interface SkillsRepo {
  name: string;
  url: string;
  enabled: boolean;
  cacheFolder: string;
}

export function loomConfigFile(): string {
  return join(homedir(), ".loom", "config.json");
}

export function piFile(name: string): string {
  return resolve(expandHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent"), name);
}

/** It lies with Pi's settings, since Orbit hands Loom little of the user's environment. */
export function checkoutFile(): string {
  return piFile("heddle.json");
}

/** The checkout that was given to `install loom --root`. */
export function configuredCheckout(): string | undefined {
  const file = checkoutFile();
  const text = readTextIfPresent(file);
  if (text === undefined) return undefined;
  const record = parseJson(text, file);
  if (isRecord(record) && record.format_version === CHECKOUT_FORMAT && typeof record.root === "string") {
    return record.root;
  }
  return refuse("damaged-record", `${file} is damaged, or was written by a newer Heddle`, {
    hint: "run `heddle install loom --root DIR` again",
  });
}

export function listIn(file: string, keys: string[]): unknown[] {
  return entriesIn({ file, format: JSON_LIST, keys });
}

export function skillsRepos(): SkillsRepo[] {
  return listIn(loomConfigFile(), REPOS)
    .filter(isRecord)
    .flatMap(({ name, url, branch, enabled }) => {
      if (typeof name !== "string" || typeof url !== "string") return [];
      const tag = sha256(`${url}@${branch || "main"}`).slice(0, 8);
      const cacheFolder = join(homedir(), ".loom", "cache", "skills", `${name}@${tag}`);
      return [{ name, url, enabled: enabled !== false, cacheFolder }];
    });
}
