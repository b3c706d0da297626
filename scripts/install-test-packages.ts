/** Installs the test-only packages, each unless it already matches its lockfile. */

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

for (const name of ["loom", "hosts"]) {
  const folder = join(import.meta.dirname, "../test", name);
  const stamp = join(folder, "node_modules/.installed-lock");
  const lock = readFileSync(join(folder, "package-lock.json"), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) continue;
  execSync("npm ci --ignore-scripts --loglevel=error", { cwd: folder, stdio: "inherit" });
  // The only install script that is needed: it fetches that version of Node for this platform.
  execSync("npm rebuild node --loglevel=error", { cwd: folder, stdio: "inherit" });
  writeFileSync(stamp, lock);
}
