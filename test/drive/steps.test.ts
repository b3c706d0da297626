import { symlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { approveStep, completeStep, InputError, nextStep, planCommands, skipStep } from "../../src/index.js";
import { renderJobYaml } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/galaxy-job-block.ts";
import { renderInvocationYaml } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/notebook-writer.ts";
import { codes, project } from "../support/project.js";
import { handWritten, plan, timeless, withPipeline, withPlan } from "./lab.js";

const HAS_A = "Verification: `a.txt` is not empty";

describe("plan next and status", () => {
  it("says what to do now", () => {
    expect(withPipeline("protocol-to-galaxy").run(["plan", "next"]).stdout.split("\n")).toEqual([
      "Next: step 1 of plan A, read-protocol (plan-a-step-1)",
      "  Do      List the samples, tools and settings that a lab protocol names.",
      '  Fetch   `skills_fetch({repo: "foundry", path: "casts/claude/skills/read-protocol/SKILL.md"})`',
      "  Paths   a skill named bare is at casts/claude/skills/NAME/SKILL.md, and a skill's references/… at casts/claude/skills/NAME/references/…",
      "  Folder  run",
      "  Writes  protocol.json",
      "  Checks  `protocol.json` parses as JSON",
      "  Then    `heddle plan done`",
      "",
    ]);
  });

  it("tells checked ticks from attested ones, and names outputs that have gone", () => {
    const lab = withPlan(HAS_A, "Verification: the plot is readable", "Evidence: checked it myself", "");
    lab.write({ "a.txt": "a", "notebook.md": lab.read("notebook.md").replace("[ ] 3", "[X] 3") });
    plan(lab, "done");
    plan(lab, "done", "--note", "Seen");
    const { status, stdout, stderr } = lab.remove("a.txt").run(["plan", "status"]);
    expect(status).toBe(0);
    expect(stdout.split("\n")).toEqual([
      "Plan A: By hand, in .",
      "  [x]  1  Part 1  checked",
      "  [x]  2  Part 2  attested",
      "  [x]  3  Part 3  attested",
      "> [ ]  4  Part 4  pending",
      "Not finished: 3 of 4 steps (1 checked, 2 attested).",
      "",
    ]);
    expect(stderr).toContain("warning[output-gone]: a.txt, an output of step 1, is gone\n  notebook.md:3:1");
  });

  it("runs nothing, and loads neither YAML nor the schemas nor the lock", () => {
    const lab = withPlan("Verification: `a.yml` parses as YAML; `touch ran` succeeds").write({
      "probe.cjs": `process.on("exit", () => console.error(Object.keys(require.cache).filter((file) => file !== __filename)
        .map((file) => require("node:fs").readFileSync(file, "utf8")).join("").match(/YAMLException|ELOCKED|~standard/g)?.[0]));`,
    });
    const loaded = (verb: string) => lab.run(["plan", verb], { env: { NODE_OPTIONS: "-r ./probe.cjs" } }).stderr;
    expect(["next", "status", "lint", "fail"].map(loaded)).toEqual([
      "undefined\n",
      "undefined\n",
      "undefined\n",
      "ELOCKED\n",
    ]);
    expect(lab.has("ran")).toBe(false);
  });

  it("is not finished while a step is written so that Loom cannot see it", () => {
    const lab = project({ "notebook.md": `${handWritten("").replace("[ ]", "[x]")}* [ ] 2. One more thing\n` });
    expect(lab.json(["plan", "next"])).toMatchObject({
      exit: 1,
      finished: false,
      diagnostics: [{ code: "unread-checkbox" }],
    });
  });

  it("reads the latest plan, or the one that is named", () => {
    const second = handWritten("").replace("Plan A", "Plan B").replace("plan-a", "plan-b");
    const lab = project({ "lab/notes.md": `${handWritten("")}\n${second}\n## Plan notes: later\n` });
    const next = (...args: string[]) => lab.json(["plan", "next", "--notebook", "lab/notes.md", ...args]);
    expect([next().next.anchor, next("--plan", "a").next.anchor]).toEqual(["plan-b-step-1", "plan-a-step-1"]);
    expect(next("--plan", "C")).toMatchObject({ exit: 2, diagnostics: [{ hint: "use one of: A, B, notes" }] });
    expect(codes(lab.json(["plan", "next"]))).toEqual(["no-notebook"]);
    expect(codes(lab.write({ "notebook.md": "# Notes\n" }).json(["plan", "next"]))).toEqual(["no-plan"]);
  });
});

describe("plan done", () => {
  it("ticks the box and adds one line", () => {
    const lab = withPlan(HAS_A, "").write({ "a.txt": "a" });
    expect(lab.run(["plan", "done"]).stdout).toMatch(/^\[x\] step 1, Part 1: checked\nNext: step 2 /);
    expect(timeless(lab.read("notebook.md"))).toBe(
      handWritten(`${HAS_A}\nEvidence: checked TIME: 1 check passed`, "").replace("[ ]", "[x]"),
    );
  });

  it("says which check failed, with the end of its output and no secret, and ticks nothing", () => {
    const lab = withPlan("Verification: `noisy` succeeds; `touch ran` succeeds");
    lab.tool(
      "noisy",
      "for (let n = 0; n < 99; n++) console.log('line', n); console.log('password=hunter2hunter2'); process.exitCode = 4",
    );
    const before = lab.read("notebook.md");
    const { status, stderr } = lab.run(["plan", "done", "--note", "It works"]);
    expect([status, lab.read("notebook.md"), lab.has("ran")]).toEqual([1, before, false]);
    expect(stderr).toContain('error[check-failed]: step 1 fails the check "`noisy` succeeds": it exited with 4');
    expect(stderr).toContain("line 98");
    expect(stderr).not.toMatch(/line 1\n|hunter2/);
  });

  it.each(["Verification: `notebook.md` exists; it reads well", ""])("needs a note for %j", (bullets) => {
    const lab = withPlan(bullets);
    expect(plan(lab, "done", "--note", " ")).toMatchObject({ exit: 1, diagnostics: [{ code: "needs-note" }] });
    expect(plan(lab, "done", "--note", "Read it; password=hunter2hunter2").step.basis).toBe("attested");
    expect(lab.read("notebook.md")).not.toContain("hunter2");
  });

  it("ticks only the next step", () => {
    const lab = withPlan("", "");
    const done = (step: string) => plan(lab, "done", step, "--note", "Seen");
    expect(done("2")).toMatchObject({ exit: 1, diagnostics: [{ code: "not-next" }] });
    expect(done("9")).toMatchObject({ exit: 2, diagnostics: [{ message: 'plan A has no step "9"' }] });
    expect(done("plan-a-stp-1")).toMatchObject({ exit: 2, diagnostics: [{ hint: 'did you mean "plan-a-step-1"?' }] });
    expect(done("#Plan-A-Step-1").exit).toBe(0);
    expect(done("1")).toMatchObject({ exit: 1, diagnostics: [{ message: "step 1 is already done" }] });
  });

  it("refuses a check that needs a shell before it runs any", () => {
    const lab = withPlan("Verification: `touch ran` succeeds; `ls | wc` succeeds");
    expect(plan(lab, "done")).toMatchObject({ exit: 2, diagnostics: [{ code: "needs-shell", location: { line: 3 } }] });
    expect(lab.has("ran")).toBe(false);
  });

  it.each([
    [["invocation in_progress"], ["galaxy-running"]],
    [["job in_progress", "job completed"], ["galaxy-running"]],
    [["invocation failed", "job cancelled"], ["galaxy-failed"]],
    [["invocation failed", "invocation completed"], []],
  ])("heeds the Galaxy runs %j", async (runs, expected) => {
    const blocks = runs.map((run, id) => {
      const [kind, status] = run.split(" ");
      const fields = {
        galaxyServerUrl: "https://galaxy.example",
        notebookAnchor: "plan-a-step-1",
        label: "Run",
        status,
      };
      const render = kind === "job" ? renderJobYaml : renderInvocationYaml;
      return render({ ...fields, invocationId: `i${id}`, jobId: `j${id}`, submittedAt: "2027-01-01" });
    });
    // Loom gives a step without an anchor one of its own.
    const lab = project({ "notebook.md": [handWritten("").replace(" {#plan-a-step-1}", ""), ...blocks].join("\n") });
    expect(codes(await completeStep({ cwd: lab.root, note: "Seen" }))).toEqual(expected);
  });
});

describe("fail, retry, skip and approve", () => {
  it("holds back the steps after a failed one until it is retried", () => {
    const lab = withPlan("", "");
    expect(plan(lab, "retry").exit).toBe(1);
    expect(plan(lab, "fail", "--note", "No disk")).toMatchObject({ exit: 0, next: null, finished: false });
    for (const args of [["next"], ["done", "2", "--note", "x"], ["done", "--note", "x"]]) {
      expect(plan(lab, ...args)).toMatchObject({ exit: 1, diagnostics: [{ code: "step-failed" }] });
    }
    expect(plan(lab, "retry").next).toMatchObject({
      number: 1,
      evidence: [{ text: "No disk" }, { event: "reopened" }],
    });
  });

  it("skips an optional step freely, and a required one only on a person's word", async () => {
    const lab = withPlan("Optional: if time allows", "", "");
    expect(plan(lab, "skip", "--note", "No time").step.skipped).toBe("No time");
    expect(plan(lab, "skip")).toMatchObject({ exit: 2, diagnostics: [{ code: "needs-person" }] });
    expect(codes(await skipStep({ cwd: lab.root, ask: async () => "declined" }))).toEqual(["declined"]);
    await skipStep({ cwd: lab.root, note: "Not wanted", ask: async () => "confirmed" });
    plan(lab, "skip", "--yes");
    expect(lab.read("notebook.md").match(/Skipped: .*/g)).toEqual([
      "Skipped: No time (not verified)",
      "Skipped: Not wanted; decided by a person (not verified)",
      "Skipped: no reason given; unconfirmed (not verified)",
    ]);
    expect(plan(lab, "retry", "1").step.evidence).toMatchObject([{ text: "had been skipped: No time" }]);
    expect(plan(lab, "done", "--note", "Did it").step.state).toBe("done");
  });

  it("passes a gate only when its checks pass and a person approves", async () => {
    const lab = withPlan(`Gate: the sample list\n${HAS_A}`, "Gate: the cost", "");
    expect(codes(plan(lab, "approve", "--yes"))).toEqual(["check-failed"]);
    lab.write({ "a.txt": "a" });
    expect(plan(lab, "done", "--note", "They agreed")).toMatchObject({
      exit: 1,
      diagnostics: [{ code: "needs-approval" }],
    });
    expect(plan(lab, "approve").exit).toBe(2);
    expect(codes(await approveStep({ cwd: lab.root, ask: async () => "declined" }))).toEqual(["declined"]);
    const { step } = await approveStep({ cwd: lab.root, ask: async () => "confirmed" });
    expect(step?.evidence).toMatchObject([{ event: "checked", text: "1 check passed; approved by a person" }]);
    expect(plan(lab, "approve", "--yes").step.evidence).toMatchObject([{ text: "approved, unconfirmed" }]);
    expect(codes(plan(lab, "approve", "--yes"))).toEqual(["no-gate"]);
  });
});

describe("a confined host", () => {
  it("is asked about every command before any runs", async () => {
    const loop = "Loop: While `oracle` reports work, repeat. At the end: `last` succeeds";
    const lab = withPlan("Verification: `touch ran` succeeds", loop);
    const permit = (commands: string[]): void => {
      throw new Error(commands.join());
    };
    await expect(completeStep({ cwd: lab.root, permit })).rejects.toThrow("touch ran,oracle");
    expect(lab.has("ran")).toBe(false);
    expect(planCommands({ cwd: lab.root })).toEqual(["touch ran", "oracle", "last"]);
  });

  it("reaches no notebook, run folder or file outside its workspace", async () => {
    const lab = withPlan("").write({
      "inner/folder.md": handWritten("").replace("\n", "\nRun folder: ../\n"),
      "inner/file.md": handWritten("Verification: `link/notebook.md` exists"),
    });
    symlinkSync(lab.root, lab.path("inner/link"));
    const inner = { cwd: lab.path("inner"), workspace: lab.path("inner") };
    for (const notebook of ["../notebook.md", "link/notebook.md", "folder.md", "file.md"]) {
      await expect(completeStep({ ...inner, notebook, note: "Seen" })).rejects.toThrow("leads outside the workspace");
    }
    await expect(nextStep({ ...inner, notebook: "../notebook.md" })).rejects.toThrow(InputError);
  });
});
