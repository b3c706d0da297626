/** `fixtures/format-1` is a cast as the first release wrote it. Every later release must open it. */

import { join } from "node:path";
import { expect, test } from "vitest";
import { example, skillOf } from "./support.js";

const stored = () => example().copy(join(import.meta.dirname, "fixtures/format-1"), "casts/loom");

test("its records are read, and a recast keeps its options", () => {
  const made = stored();
  const { drift } = made.json(["cast", "--check", "protocol-to-cwl"]);
  expect(drift.filter(({ state }) => state !== "stale")).toEqual([]);
  expect(made.run(["cast"]).status).toBe(0);
  expect(skillOf(made, "protocol-to-cwl")).toMatch(/^## Plan A: .* \[hybrid\]$.*repo: "lab"/ms);
});

test("its skill can be added to a notebook and driven", () => {
  const made = stored();
  made.run(["plan", "add", "casts/loom/skills/pipeline-protocol-to-cwl/SKILL.md", "--run", "run"]);
  expect(made.write({ "run/protocol.json": "{}" }).json(["plan", "done"])).toMatchObject({
    exit: 0,
    pipeline: "protocol-to-cwl",
    progress: { total: 3, checked: 1 },
    next: { anchor: "plan-a-step-2-1" },
  });
});
