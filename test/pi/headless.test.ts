/** The extension where no person can be asked, and the guard that keeps the tests' Loom offline. */

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadExtension } from "../support/bare-pi.js";
import { project, REPOSITORY } from "../support/project.js";

test("with nobody to ask, no plan is added and only trusted commands run", async () => {
  const lab = project({ "notebook.md": "## Plan A: x\n- [ ] 1. y\n  - Verification: `touch ran` succeeds\n" });
  vi.stubEnv("HOME", lab.home).stubEnv("XDG_STATE_HOME", "").stubEnv("PI_CODING_AGENT_DIR", "");
  onTestFinished(() => void vi.unstubAllEnvs());
  lab.run(["install", "loom", "--root", join(REPOSITORY, "examples/foundry")]);
  const { callTool } = await loadExtension(lab.root);

  await expect(callTool("heddle_plan_add", { pipeline: "protocol-to-cwl" })).rejects.toThrow("error[needs-person]");
  await expect(callTool("heddle_plan_done")).rejects.toThrow("ask the user to run `heddle trust`");
  expect(lab.has("ran")).toBe(false);
  lab.run(["trust", "--yes"]);
  expect((await callTool("heddle_plan_done"))?.content[0]?.text).toContain("Plan A is finished");
});

// Only Linux has a second loopback address, which stands in for another machine.
test.skipIf(process.platform !== "linux")("the offline guard refuses and logs a call to another address", () => {
  const lab = project();
  const script = `const server = require("node:http").createServer((_, response) => response.end()).listen(0, "127.0.0.2", () =>
    fetch("http://127.0.0.2:" + server.address().port).then(() => process.exit(0), () => process.exit(7)))`;
  const { status } = spawnSync(
    process.execPath,
    ["-r", join(REPOSITORY, "test/support/loopback-only.cjs"), "-e", script],
    {
      env: { REFUSED_CALLS_LOG: lab.path("log") },
    },
  );
  expect([status, lab.read("log")]).toEqual([7, "127.0.0.2\n"]);
});
