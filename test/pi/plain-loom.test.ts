/** A cast skill is enough for a Loom that has no Heddle. */

import { join } from "node:path";
import { expect, test } from "vitest";
import { cacheSkills, call, startLoom } from "../support/loom.js";
import { CORPUS, HAS_CORPUS, project, REPOSITORY } from "../support/project.js";

const [TREE, SLUG, FIRST_MOLD] = HAS_CORPUS
  ? [join(CORPUS, "foundry"), "interview-to-galaxy", "interview-to-freeform-summary"]
  : [join(REPOSITORY, "examples/foundry"), "protocol-to-galaxy", "read-protocol"];

test(`plain Loom lists ${SLUG}, fetches it and a mold, and accepts its plan at /execute`, async () => {
  const lab = project().copy(TREE, "../foundry");
  expect(lab.run(["cast", "--root", "../foundry"]).status).toBe(0);
  await cacheSkills(lab, "../foundry");
  const loom = await startLoom(lab);
  const path = `casts/loom/skills/pipeline-${SLUG}/SKILL.md`;

  const early = await loom.send("/execute", { *script() {} });
  expect(early.prompt).toContain("the precondition check did not pass");

  const start = await loom.send("Build me a workflow.", {
    *script() {
      const skill = yield call("skills_fetch", { repo: "foundry", path });
      const [, plan, binding] = /```plan\n(.*?)```\n\n(```loom-pipeline-binding\n.*?```)/s.exec(skill) ?? [];
      yield call("write", { path: "notebook.md", content: `${plan}\n${binding}\n` });
    },
  });
  expect(start.system).toContain(path);
  expect(start.system).not.toContain(`casts/claude/skills/${FIRST_MOLD}/`);
  expect(start.offeredTools).not.toContain("heddle_plan_next");
  expect(start.results[0]?.text).toBe(lab.read(`../foundry/${path}`));

  const run = await loom.send("/execute", {
    *script() {
      const notebook = yield call("read", { path: "notebook.md" });
      const [, repo, mold] = /- \[ \].*?skills_fetch\(\{repo: "(.*?)", path: "(.*?)"/.exec(notebook) ?? [];
      yield call("skills_fetch", { repo, path: mold });
    },
  });
  expect(run.notices).toEqual([]);
  expect(run.prompt).toContain("execute the next pending step");
  expect(run.results[1]?.text).toBe(lab.read(`../foundry/casts/claude/skills/${FIRST_MOLD}/SKILL.md`));
});
