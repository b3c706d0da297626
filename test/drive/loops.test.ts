import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import type { StepView } from "../../src/index.js";
import { codes, HAS_CORPUS, type Project } from "../support/project.js";
import { DRAFT, installStandIns, ownDraft, RECORDINGS } from "../support/stand-ins.js";
import { plan, timeless, withPipeline, withPlan, workUntil } from "./lab.js";

const draft = (lab: Project, text: string | Buffer): Project => lab.write({ [`run/${DRAFT}`]: text });

/** The example's steps before the loop are ticked by hand, as in a copied plan. */
function atLoop(): Project {
  const lab = withPipeline("protocol-to-galaxy");
  return lab.write({ "notebook.md": lab.read("notebook.md").replace(/^- \[ \] ([123])\./gm, "- [x] $1.") });
}

function withOracle(script: string): Project {
  return withPlan("Loop: While `oracle draft` reports work, repeat.", "").tool("oracle", script).write({ draft: "0" });
}

function expectRefusal(lab: Project, code: string, ...args: string[]) {
  const before = lab.read("notebook.md");
  const result = plan(lab, "done", ...args);
  expect([result.exit, ...new Set(codes(result))]).toEqual([1, code]);
  expect(lab.read("notebook.md")).toBe(before);
  return result.diagnostics[0];
}

describe("a loop with an oracle", () => {
  it("names every round, the first too, and keeps exactly one pending", () => {
    const lab = withPipeline("protocol-to-galaxy");
    expect(workUntil(lab, ({ round }) => round === 1).next).toMatchObject({ anchor: "plan-a-step-4-1", pick: "trim" });
    workUntil(lab, ({ round }) => round === 3);
    const rounds = plan(lab, "status").steps.filter(({ round }: StepView) => round);
    expect(rounds).toMatchObject([
      { anchor: "plan-a-step-4-1", number: 4, state: "done", resolved: "trim" },
      { anchor: "plan-a-step-4-2", number: 4, state: "done", resolved: "align" },
      { anchor: "plan-a-step-4-3", number: 4, state: "pending", pick: "count", evidence: [] },
    ]);
    draft(lab, ownDraft(3));
    expect(plan(lab, "done", "4")).toMatchObject({ step: { round: 3, basis: "checked" }, next: { number: 5 } });
    expect(lab.read("run/galaxy-workflow.gxwf.yml")).toContain("class: GalaxyWorkflow\n");
    expect(codes(plan(lab, "retry", "plan-a-step-4-1"))).toEqual(["old-round"]);
    lab.remove("run/galaxy-workflow.gxwf.yml");
    expect(plan(lab, "status").missing_outputs).toEqual([
      { anchor: "plan-a-step-4-3", path: "galaxy-workflow.gxwf.yml" },
    ]);
  });

  it("still extracts the workflow from a draft that needs no round", () => {
    const lab = withPipeline("protocol-to-galaxy");
    const { progress } = workUntil(lab, ({ number }) => number === 5, { draft: () => ownDraft(3) });
    expect(progress.total).toBe(7);
    expect(lab.read("notebook.md")).toContain(" — resolved: nothing, since the draft needed no work\n");
    expect(lab.has("run/galaxy-workflow.gxwf.yml")).toBe(true);
  });

  it("names a round that had no pick by the note, or else by what is known", () => {
    const lab = draft(atLoop(), ownDraft(1));
    const copied = lab.read("notebook.md");
    expect(lab.run(["plan", "next"]).stdout).toContain("`heddle plan done --note NAME`");
    expect(plan(lab, "done").step.resolved).toBe("the work before align");
    lab.write({ "notebook.md": copied });
    expect(plan(lab, "done", "--note", "trim")).toMatchObject({ step: { resolved: "trim" }, next: { pick: "align" } });
  });

  it("asks for the first pick when the step before the loop is skipped, and only warns if that fails", () => {
    const steps = ["Optional: if there is no draft", "Loop: While `oracle` reports work, repeat."];
    const lab = withPlan(...steps).tool("oracle", `console.log('{"draft": true, "step": ["outer", "inner"]}')`);
    expect(plan(lab, "skip").next.pick).toBe("outer / inner");
    expect(plan(withPlan(...steps), "done", "--note", "Seen")).toMatchObject({
      exit: 0,
      diagnostics: [{ code: "oracle-failed", severity: "warning" }],
    });
  });

  it.each([
    ["a TODO port", `${ownDraft(3)}    in:\n      - id: TODO_input\n`, "has no TODO placeholder"],
    ["the wrong class", ownDraft(0).replace("Draft", ""), "draft-validate"],
  ])("does not end on `draft: false` for %s", (_, text, check) => {
    const lab = draft(atLoop(), text);
    expect(expectRefusal(lab, "check-failed").message).toContain(check);
    expect(lab.has("run/galaxy-workflow.gxwf.yml")).toBe(false);
  });

  it.skipIf(!HAS_CORPUS).each([
    ["leftover-todo.gxwf.yml", "draft-validate"],
    ["list-form-in.gxwf.yml", "has no TODO placeholder"],
    ["wrong-class.gxwf.yml", "draft-validate"],
    ["other.yml", "draft-validate"],
  ])("does not end on the recorded `draft: false` for %s", (input, check) => {
    const lab = draft(installStandIns(atLoop(), { replay: true }), readFileSync(join(RECORDINGS, "inputs", input)));
    expect(expectRefusal(lab, "check-failed").message).toContain(check);
  });

  it.each([
    ["crashes", `console.log('{"draft": false}'); process.exit(3)`, "exited with 3"],
    ["hangs", "setInterval(() => {}, 1000)", "timed out after 0.3 s"],
    ["prints nothing", "", "gave no usable answer"],
    ["prints prose", "console.log('all done')", "gave no usable answer"],
    ["prints a string for a flag", `console.log('{"draft": "false"}')`, "gave no usable answer"],
    ["names no step", `console.log('{"draft": true, "step": []}')`, "gave no usable answer"],
  ])("neither ends nor grows if the oracle %s", (kind, script, cause) => {
    const timeout = kind === "hangs" ? ["--timeout", "0.3"] : [];
    expect(expectRefusal(withOracle(script), "oracle-failed", ...timeout).message).toBe(
      `the oracle \`oracle draft\` ${cause}`,
    );
  });

  it("neither ends nor grows if the oracle is missing", () => {
    const lab = withPlan("Loop: While `no-such-oracle` reports work, repeat.");
    expect(expectRefusal(lab, "oracle-failed").message).toContain("no-such-oracle was not found");
  });

  it("lets a step be picked twice, and asks a person once the draft stops changing or goes in a circle", () => {
    const lab = withOracle(`console.log('{"draft": true, "step": ["same"]}')`);
    expect(plan(lab, "done").next.round).toBe(2);
    expect(plan(lab.write({ draft: "1" }), "done").next).toMatchObject({ round: 3, pick: "same" });
    expectRefusal(lab, "loop-stalled");
    expectRefusal(lab.write({ draft: "0" }), "loop-stalled");
    expect(plan(lab, "approve").exit).toBe(2);
    expect(plan(lab, "approve", "--yes").next.round).toBe(4);
    expect(plan(lab, "done", "--again").exit).toBe(2);
  });

  it("keeps the oracle's words from becoming structure", () => {
    const name = "x\n## Plan Z: y\n- [ ] {#z} ```";
    const lab = withOracle(`console.log(${JSON.stringify(JSON.stringify({ draft: true, step: [name] }))})`);
    plan(lab, "done");
    const { step, progress } = plan(lab.write({ draft: "1" }), "done");
    expect([step.resolved, progress.total]).toEqual([name.replaceAll("\n", " "), 4]);
  });
});

describe("a loop without an oracle", () => {
  it("repeats its whole body with --again, and ends on someone's word", () => {
    const lab = withPlan("Loop: Steps 1-2 repeat together.\nTool: bwa", "Loop: Steps 1-2 repeat together.", "");
    expect(plan(lab, "done", "--again").diagnostics[0].hint).toBe("give it at step 2, which ends the round");
    plan(lab, "done", "--note", "Mapped");
    plan(lab, "done", "--again", "--note", "sample 1");
    expect(timeless(lab.read("notebook.md")).split("\n").slice(2)).toEqual([
      "- [x] 1. **Part 1** {#plan-a-step-1} — do this part of the work — resolved: sample 1",
      "  - Loop: Steps 1-2 repeat together.",
      "  - Tool: bwa",
      "  - Evidence: attested TIME: Mapped",
      "- [x] 2. **Part 2** {#plan-a-step-2} — do this part of the work — resolved: sample 1",
      "  - Loop: Steps 1-2 repeat together.",
      "  - Evidence: attested TIME: sample 1",
      "- [ ] 1. **Part 1** {#plan-a-step-1-2} — do this part of the work",
      "  - Loop: Steps 1-2 repeat together.",
      "  - Tool: bwa",
      "- [ ] 2. **Part 2** {#plan-a-step-2-2} — do this part of the work",
      "  - Loop: Steps 1-2 repeat together.",
      "- [ ] 3. **Part 3** {#plan-a-step-3} — do this part of the work",
      "",
    ]);
  });

  it("returns from a red check to the step that can mend it", () => {
    const lab = withPipeline("protocol-to-cwl");
    workUntil(lab, ({ anchor }) => anchor === "plan-a-step-3-2");
    lab.write({ "run/cwl-workflow-draft.cwl": "state: INVALID\n" });
    expect(expectRefusal(lab, "check-failed").hint).toContain("which leads to step 2");
    expect(plan(lab, "fail").next.anchor).toBe("plan-a-step-2-2");
    expect(workUntil(lab, ({ number }) => number === 3).next.anchor).toBe("plan-a-step-3-2");
    expect(expectRefusal(lab, "needs-note").message).toContain("Every tool of the protocol is a step.");
    expect(plan(lab, "done", "--note", "Both tools")).toMatchObject({ finished: true, step: { basis: "attested" } });
  });
});
