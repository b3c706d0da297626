// Installs the test-only package that holds Loom, unless it already matches its lockfile.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folder = join(import.meta.dirname, "../test/loom");
const stamp = join(folder, "node_modules/.installed-lock");
const lock = readFileSync(join(folder, "package-lock.json"), "utf8");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  execSync("npm ci --ignore-scripts", { cwd: folder, stdio: "inherit" });
  // The only install script that is needed: it fetches this platform's Node 22.
  execSync("npm rebuild node", { cwd: folder, stdio: "inherit" });
  writeFileSync(stamp, lock);
}
