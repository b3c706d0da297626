/** Remakes docs/images/preview.png from the task file beside it. It needs the built CLI, and Chromium on PATH. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BINARY, REPOSITORY } from "../bench/harness.js";
import { launch } from "../test/picture/browser.js";

const images = join(REPOSITORY, "docs/images");
const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "heddle-"));
try {
  const file = join(folder, "preview.html");
  spawnSync(process.execPath, [BINARY, "preview", "task.yaml", "--html", file], { cwd: images, stdio: "inherit" });
  const page = await browser.newPage({ viewport: { width: 920, height: 400 }, deviceScaleFactor: 1.5 });
  await page.goto(pathToFileURL(file).href);
  await page.screenshot({ path: join(images, "preview.png"), fullPage: true });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
