import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { StepView } from "../../src/index.js";
import { CORPUS, codes, HAS_CORPUS, type Project, project } from "../support/project.js";
import { installStandIns, RECORDINGS, recordedDraft, type Work, writeOutputs } from "../support/stand-ins.js";
import { plan, timeless, withPipeline, workUntil } from "./lab.js";

const isTest = ({ title }: StepView): boolean => title === "run-workflow-test";

function failTheTest(lab: Project, work?: Work) {
  const { next, run_folder } = workUntil(lab, isTest, work);
  writeOutputs(lab, run_folder, next, { passes: false });
  const before = lab.read("notebook.md");
  const red = plan(lab, "done");
  expect(red).toMatchObject({ exit: 1, finished: false });
  expect(red.diagnostics[0].hint).toContain("`heddle plan fail`");
  expect(lab.read("notebook.md")).toBe(before);
  return plan(lab, "fail", "--note", "One test failed");
}

describe("a test and its debugging step", () => {
  it("skips debugging after a green test, and says why", () => {
    const lab = withPipeline("protocol-to-galaxy");
    expect(workUntil(lab, () => false)).toMatchObject({
      finished: true,
      progress: { total: 9, checked: 6, attested: 2, skipped: 1, failed: 0, pending: 0 },
    });
    expect(lab.read("notebook.md")).toContain("  - Skipped: not needed, since step 6 passed (not verified)\n");
    expect(plan(lab, "lint").exit).toBe(0);
    expect(codes(plan(lab, "done"))).toEqual(["no-open-step"]);
  });

  it("goes from a red test to debugging and back as often as it takes, and keeps the history", () => {
    const lab = withPipeline("protocol-to-galaxy");
    for (let time = 0; time < 2; time++) {
      expect(failTheTest(lab)).toMatchObject({ exit: 0, step: { state: "failed" }, next: { number: 7 } });
      expect(workUntil(lab, isTest)).toMatchObject({ finished: false, next: { number: 6 } });
    }
    expect(workUntil(lab, () => false).finished).toBe(true);
    expect(
      timeless(lab.read("notebook.md"))
        .match(/Evidence: .*/g)
        ?.slice(-8),
    ).toEqual([
      "Evidence: failed TIME: One test failed",
      "Evidence: reopened TIME: to run again after step 7",
      "Evidence: failed TIME: One test failed",
      "Evidence: reopened TIME: to run again after step 7",
      "Evidence: checked TIME: 2 checks passed",
      "Evidence: checked TIME: 1 check passed",
      "Evidence: reopened TIME: step 6 failed",
      "Evidence: checked TIME: 1 check passed",
    ]);
  });

  it("is not finished while the test is red, though it was skipped or ticked by hand", () => {
    const lab = withPipeline("protocol-to-galaxy");
    failTheTest(lab);
    const failed = lab.read("notebook.md");
    expect(codes(plan(lab, "skip", "7"))).toEqual(["needs-person"]);
    expect(plan(lab, "skip", "6", "--yes")).toMatchObject({ exit: 0, finished: false, next: null });
    lab.write({ "notebook.md": failed.replace(/^- \[[ !]\]/gm, "- [x]") });
    expect(plan(lab, "next")).toMatchObject({ exit: 1, finished: false, diagnostics: [{ code: "red-test" }] });
    lab.remove("run/planemo-report.json");
    expect(lab.run(["plan", "status"]).stdout).toContain("Not finished");
  });
});

describe.skipIf(!HAS_CORPUS)("the real pipelines", () => {
  const root = join(CORPUS, "foundry");
  const names = HAS_CORPUS ? readdirSync(join(root, "content/pipelines")).filter((name) => name.includes("-to-")) : [];
  const start = (name: string): Project => {
    const lab = installStandIns(project(), { replay: true });
    expect(plan(lab, "add", name, "--root", root).exit).toBe(0);
    return lab;
  };

  it("are seven", () => expect(names).toHaveLength(7));

  it.each(names.filter((name) => name !== "interview-to-galaxy"))("drives %s to its end", (name) => {
    const lab = start(name);
    expect(workUntil(lab, () => false)).toMatchObject({ finished: true, progress: { skipped: 1, pending: 0 } });
    expect(plan(lab, "lint").exit).toBe(0);
  });

  it("drives interview-to-galaxy through the 11 recorded rounds and a red test", () => {
    const lab = start("interview-to-galaxy");
    failTheTest(lab, { draft: recordedDraft });
    expect(workUntil(lab, () => false)).toMatchObject({ finished: true, progress: { total: 22, skipped: 0 } });
    const recording = (name: string) => JSON.parse(readFileSync(join(RECORDINGS, `sequence/${name}.json`), "utf8"));
    const rounds = plan(lab, "status").steps.filter(({ round }: StepView) => round);
    expect(rounds.map(({ anchor, resolved }: StepView) => [anchor, resolved])).toEqual(
      Array.from({ length: 11 }, (_, index) => [
        `plan-a-step-6-${index + 1}`,
        JSON.parse(recording(String(index).padStart(2, "0")).stdout).step[0],
      ]),
    );
    expect(lab.read("interview-to-galaxy-run/galaxy-workflow.gxwf.yml")).toBe(recording("extract").stdout);
  });
});
