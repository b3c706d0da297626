/** Loom and Orbit as a host: both read Pi's list of packages and Loom's list of skills repos. */

import { readFileSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { findRoot } from "../../foundry/checkout.js";
import { isRecord } from "../../io/document.js";
import { readTextIfPresent, statIfPresent } from "../../io/files.js";
import { parseJson } from "../../io/json.js";
import { expandHome, packagePath, realPath } from "../../io/paths.js";
import { jsonText, writeAtomic } from "../../io/write.js";
import { collecting, type Diagnostic } from "../../plan/diagnostic.js";
import { plural } from "../../plan/text.js";
import type { Change, Finding } from "../../report/setup.js";
import { type Addition, examining, failed, faultOf, type Host, healthy, type InstallOptions, isMet } from "./host.js";
import { JSON_LIST } from "./json-format.js";
import {
  CHECKOUT_FORMAT,
  checkoutFile,
  listIn,
  loomConfigFile,
  PACKAGES,
  piFile,
  REPOS,
  skillsRepos,
} from "./loom-home.js";
import { HOW_TO_GET_PIPELINES, offeredPipelines } from "./pipelines.js";
import { findProgram } from "./programs.js";
import { hasReceipt } from "./receipt.js";

const OLDEST_LOOM = "0.7.0";
const GET_LOOM = "run `npm install -g @galaxyproject/loom`, on Node 22.19 or later";
const INSTALL = "run `heddle install loom`";
/** Loom drops a repo from anywhere else. */
const ALLOWED_REPO = /^https:\/\/github\.com\/galaxyproject\/[^/]/i;

const FOUNDRY = galaxyRepo("foundry");
/** Loom uses this repo only while the list is empty. It stays first, since a fetch that names no repo means the first. */
const DEFAULT_REPO = galaxyRepo("galaxy-skills");

export const LOOM: Host = {
  additions,
  ownFiles,
  isInstalled: () => hasReceipt(piFile("settings.json")) || isMet(extension()),
  examine: (cwd) => [
    ...examining("Loom", (name) => examineLoom(name, cwd)),
    ...examining("extension", examineExtension),
    ...examining("skills repo", examineRepo),
    ...examining("pipelines", examinePipelines),
  ],
};

function galaxyRepo(name: string): Record<string, unknown> {
  return { name, url: `https://github.com/galaxyproject/${name}`, branch: "main", enabled: true };
}

function extension(): Addition {
  return {
    what: "the extension",
    file: piFile("settings.json"),
    format: JSON_LIST,
    keys: PACKAGES,
    entry: packagePath(),
    isMetBy: (entry) => heddleAt(entry) !== undefined,
  };
}

function additions({ cwd, root, undo }: InstallOptions): Addition[] {
  if (root !== undefined && !undo) findRoot(cwd, root);
  return [
    extension(),
    {
      what: "the Foundry skills repo",
      file: loomConfigFile(),
      format: JSON_LIST,
      keys: REPOS,
      entry: FOUNDRY,
      isMetBy: (entry) => isRecord(entry) && entry.name === FOUNDRY.name,
      defaults: [DEFAULT_REPO],
    },
  ];
}

function ownFiles({ cwd, root, undo }: InstallOptions): Change[] {
  const change = { what: "the Foundry checkout", file: checkoutFile() };
  const before = readTextIfPresent(change.file);
  if (undo && before !== undefined) {
    rmSync(change.file);
    return [{ ...change, action: "removed" }];
  }
  if (undo || root === undefined) return [];
  const text = jsonText({ format_version: CHECKOUT_FORMAT, root: findRoot(cwd, root) });
  if (text !== before) writeAtomic(change.file, text);
  return [{ ...change, action: text === before ? "unchanged" : "added" }];
}

/** The folder of a Pi package, if that package is Heddle. A second copy would stop Loom from starting. */
function heddleAt(entry: unknown): string | undefined {
  const source = isRecord(entry) ? entry.source : entry;
  if (typeof source !== "string") return undefined;
  const folder = resolve(piFile("."), expandHome(source));
  return manifestIn(folder).name === "heddle" ? folder : undefined;
}

function manifestIn(folder: string): Record<string, unknown> {
  const file = join(folder, "package.json");
  const manifest = collecting([], () => parseJson(readTextIfPresent(file) ?? "{}", file));
  return isRecord(manifest) ? manifest : {};
}

/** Reads the version beside the program, because starting Loom takes seconds and calls out. */
function examineLoom(name: string, cwd: string): Finding {
  const program = findProgram("loom", cwd);
  if (!program) {
    return { name, status: "warning", detail: "`loom` is not on the PATH", fix: `unless you use Orbit, ${GET_LOOM}` };
  }
  const { name: packageName, version } = manifestIn(dirname(dirname(realPath(program))));
  if (packageName !== "@galaxyproject/loom") return healthy(name, `${program}, of an unknown version`);
  return String(version).localeCompare(OLDEST_LOOM, "en", { numeric: true }) < 0
    ? failed(name, `version ${version} is older than ${OLDEST_LOOM}`, GET_LOOM)
    : healthy(name, `version ${version}`);
}

function examineExtension(name: string): Finding {
  const file = piFile("settings.json");
  const entries = listIn(file, PACKAGES);
  const [folder, ...others] = new Set(entries.flatMap((entry) => heddleAt(entry) ?? []));
  if (!folder) return failed(name, `${file} does not list it`, INSTALL);
  if (others.length > 0) return failed(name, `${file} lists several copies of Heddle`, "remove all but one of them");
  if (entries.some((entry) => heddleAt(entry) && isRecord(entry) && String(entry.extensions) === "")) {
    return failed(name, `${file} switches it off`, 'remove "extensions" from its entry');
  }
  return statIfPresent(join(folder, "dist/lib/extension.js"))
    ? healthy(name, folder)
    : failed(name, `${folder} is not built`, "run `npm run build` there");
}

function examineRepo(name: string): Finding {
  const file = loomConfigFile();
  const repo = skillsRepos().find((candidate) => candidate.name === FOUNDRY.name);
  if (!repo) return failed(name, `${file} lists no repo named foundry`, INSTALL);
  if (readFileSync(file, "utf8").startsWith("\ufeff")) {
    return failed(name, `Loom ignores ${file}, because it starts with a byte order mark`, "save it without one");
  }
  if (!repo.enabled) return failed(name, "foundry is switched off", `set its "enabled" to true in ${file}`);
  return ALLOWED_REPO.test(repo.url.trim())
    ? healthy(name, repo.url)
    : failed(
        name,
        "Loom takes repos only from github.com/galaxyproject",
        `set foundry's "url" to ${FOUNDRY.url} in ${file}`,
      );
}

function examinePipelines(name: string): Finding {
  const faults: Diagnostic[] = [];
  const { length } = offeredPipelines(faults);
  if (faults[0]) return faultOf(name, faults[0]);
  return length > 0
    ? healthy(name, `${plural(length, "pipeline")} to start with /heddle`)
    : { name, status: "warning", detail: "there is none to start", fix: HOW_TO_GET_PIPELINES };
}
