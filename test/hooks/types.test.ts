/** The SDK is installed only for tests, so the events are type-checked here and not by `npm run typecheck`. */

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "../support/project.js";

test("the events in these tests have the types that Claude Code publishes", () => {
  const tsc = join(REPOSITORY, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, ["-p", import.meta.dirname], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
