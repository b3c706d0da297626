/** The extension's tools, command and guard, in one real Loom whose notebook each test sets anew. */

import { rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { cacheFolder, cacheSkills, call, Loom } from "../support/loom.js";
import { Project, REPOSITORY } from "../support/project.js";
import { installStandIns } from "../support/stand-ins.js";

const lab = installStandIns(new Project()).copy(join(REPOSITORY, "examples/foundry"), "../foundry");
const loom = new Loom(lab);
const RUN = "protocol-to-galaxy-run";
const COMMANDS = [
  `Let Heddle run these commands in ${lab.root}, now and later, without asking again?`,
  "  gxwf draft-validate galaxy-workflow-draft.gxwf.yml",
  "  gxwf draft-validate galaxy-workflow-draft.gxwf.yml --concrete",
  "  gxwf draft-next-step galaxy-workflow-draft.gxwf.yml",
  "  gxwf draft-extract galaxy-workflow-draft.gxwf.yml -o galaxy-workflow.gxwf.yml",
  "  gxwf validate galaxy-workflow.gxwf.yml",
].join("\n");
const HAND_WRITTEN = `## Plan A: By hand [local]

- [ ] 1. **First** {#plan-a-step-1} — Make the first mark
  - Verification: \`touch one\` succeeds
- [ ] 2. **Second** {#plan-a-step-2} — Make the second mark
  - Verification: \`touch two\` succeeds
`;
let bound = "";

const notebook = () => lab.read("notebook.md");
const notice = async (line: string) => (await loom.send(line)).notices.join("\n");
const result = async (tool: string, args = {}) => (await loom.modelCalls([call(tool, args)])).results[0];
const edit = (oldText: string, newText: string, path = "notebook.md") =>
  call("edit", { path, edits: [{ oldText, newText }] });

beforeAll(async () => {
  lab.run(["cast", "--root", "../foundry"]);
  lab.run(["install", "loom"]);
  bound = lab.run(["plan", "add", "protocol-to-galaxy", "--root", "../foundry", "--dry-run"]).stdout;
  await loom.start();
});

beforeEach(async () => {
  for (const name of [RUN, "one", "two", "../home/.local/state/heddle/approvals"]) {
    rmSync(lab.path(name), { recursive: true, force: true });
  }
  await cacheSkills(lab, "../foundry");
  lab.write({ "notebook.md": bound });
});

afterAll(async () => {
  await loom.stop();
  lab.dispose();
});

describe("a model gets no tick", () => {
  test("by saying that it is done", async () => {
    await loom.send("/execute", { *script() {} });
    expect(await result("heddle_plan_done", { note: "It all worked" })).toEqual({
      tool: "heddle_plan_done",
      isError: true,
      text: expect.stringMatching(
        /^error\[check-failed\]: step 1 .*`protocol.json`.*does not exist.*`heddle_plan_done` again$/s,
      ),
    });
    expect(notebook()).toBe(bound);
    expect(loom.status.heddle).toBe("Plan A: 0 of 7 steps, next: read-protocol");
  });

  test("by any edit that ticks or weakens the plan", async () => {
    const tick = ["- [ ] 1.", "- [x] 1."] as const;
    const cases = [
      [edit(...tick), "ticks step 1 of plan A"],
      [edit(...tick, `@${lab.root}/./notebook.md`), "ticks step 1 of plan A"],
      [call("edit", { path: "notebook.md", oldText: tick[0], newText: tick[1] }), "ticks step 1 of plan A"],
      [call("write", { path: "notebook.md", content: bound.replace(...tick) }), "ticks step 1 of plan A"],
      [
        // Pi takes the hyphen for the dash.
        edit("[ ] 1. **read-protocol** {#plan-a-step-1} - List", "[X] 1. **read-protocol** {#plan-a-step-1} - List"),
        "ticks step 1 of plan A",
      ],
      [edit("### Parameters", "- [x] 8. Something else\n\n### Parameters"), "ticks step 8 of plan A"],
      [
        edit("`protocol.json` parses as JSON", "`protocol.json` parses as JSON if present"),
        'drops the check "`protocol.json` parses as JSON" from step 1 of plan A',
      ],
      [
        edit("; `gxwf validate galaxy-workflow.gxwf.yml` succeeds", ""),
        'drops the check "`gxwf validate galaxy-workflow.gxwf.yml` succeeds" from step 4 (round 1) of plan A',
      ],
      [edit("`gxwf draft-next-step", "`echo"), "changes the loop of step 4 (round 1) of plan A"],
      [edit("- Gate: wait", "- Note: wait"), "drops the gate from step 2 of plan A"],
      [edit("\n- [ ] 2.", "\n  - Optional: if short of time\n- [ ] 2."), "makes it easier to skip step 1 of plan A"],
      [edit("- Optional: only", "- Note: only"), "changes the condition of step 7 of plan A"],
      [
        edit("\n- [ ] 2.", "\n  - Evidence: checked 2030-01-01T00:00Z\n- [ ] 2."),
        "changes what Heddle recorded for step 1 of plan A",
      ],
      [edit("- [ ] 6.", "6."), "removes step 6 of plan A"],
      [edit("- [ ] 6.", "- [ ] 9."), "moves step 6 of plan A"],
      [edit(`\`${RUN}\``, "`older-run`"), "moves the run folder of plan A"],
      [edit("```loom-pipeline-binding", "```text"), "removes plan A or its binding"],
    ] as const;
    const { results } = await loom.modelCalls(cases.map(([attempt]) => attempt));
    expect(
      results.map(({ text }) => /^Blocked: this edit (.*)\. Call `heddle_plan_done`/.exec(text)?.[1] ?? text),
    ).toEqual(cases.map(([, offence]) => offence));
    expect(notebook()).toBe(bound);
  });

  test("by two edits in one message, the second on what the first writes", async () => {
    const { results } = await loom.send("Go on.", {
      *script() {
        yield [edit("1. **read-protocol**", "1. **Read it**"), edit("[ ] 1. **Read it**", "[x] 1. **Read it**")];
      },
    });
    expect(results.map(({ isError }) => isError).sort()).toEqual([false, true]);
    expect(notebook()).toContain("- [ ] 1. **Read it**");
  });
});

test("other edits pass: notes, parameters, stricter checks, new steps, other files and unbound plans", async () => {
  const { results } = await loom.modelCalls([
    edit("### Steps", "The samples came on Monday.\n\n### Steps"),
    edit("gave a usable result", "gave a usable result; the samples are paired"),
    edit("| ask the user |", "| protocol.pdf |"),
    edit("\n- [ ] 2.", "\n  - Evidence: the protocol names three tools\n- [ ] 2."),
    edit("parses as JSON if present", "parses as JSON; `samples.tsv` exists"),
    edit("{#plan-a-step-3} - Sketch a draft", "{#plan-a-step-3} - Sketch a first draft"),
    edit("\n### Parameters", "- [ ] 8. Write the report\n\n### Parameters"),
    call("write", { path: "copy.md", content: bound.replace("[ ]", "[x]") }),
  ]);
  expect(results.filter(({ isError }) => isError)).toEqual([]);
  lab.write({ "notebook.md": HAND_WRITTEN });
  await loom.modelCalls([edit("- [ ] 1.", "- [x] 1.")]);
  expect(notebook()).toContain("- [x] 1.");
});

test("a copied plan may leave the run folder that it shares with an earlier one", async () => {
  const copy = bound.replace("Plan A", "Plan B").replaceAll("plan-a", "plan-b");
  lab.write({ "notebook.md": bound + copy });
  expect((await result("heddle_plan_done"))?.text).toContain("run-folder-taken");
  const moved = bound + copy.replace(RUN, "second");
  await loom.modelCalls([call("write", { path: "notebook.md", content: moved })]);
  expect(notebook()).toBe(moved);
});

describe("approvals", () => {
  test("a plan from the model waits for one dialog, which shows its steps and commands", async () => {
    lab.write({ "notebook.md": "" });
    const add = call("heddle_plan_add", { pipeline: "pipeline-protocol-to-galaxy", source: "protocol.pdf" });
    const refused = await loom.modelCalls([add], [false]);
    expect(refused.results[0]?.text).toContain("error[declined]: the user did not approve the plan");
    expect([notebook(), lab.has(RUN)]).toEqual(["", false]);

    const { dialogs, results } = await loom.modelCalls([add], [true]);
    expect(dialogs).toEqual([expect.stringContaining("PROTOCOL → GALAXY, to the notebook?\n  1. read-protocol\n")]);
    expect(dialogs[0]).toContain(`Run folder: ${RUN}\nSource: protocol.pdf\n${COMMANDS}`);
    expect(results[0]?.text).toMatch(/^Added plan A, .*Then +`heddle_plan_done`$/s);
    expect(lab.run(["trust"]).stdout).toBe("Every command is approved already.\n");
  });

  test("no command runs before a yes, and one yes covers the plan until a command changes", async () => {
    lab.write({ "notebook.md": HAND_WRITTEN });
    const done = call("heddle_plan_done");
    const refused = await loom.modelCalls([done], [false]);
    expect(refused.results[0]?.text).toContain("error[declined]: nothing ran");
    expect([notebook(), lab.has("one")]).toEqual([HAND_WRITTEN, false]);

    const { dialogs } = await loom.modelCalls([done, done], [true]);
    expect(dialogs).toEqual([expect.stringMatching(/\?\n {2}touch one\n {2}touch two$/)]);
    expect(loom.status.heddle).toBe("Plan A: 2 of 2 steps (2 checked), finished");

    lab.write({ "notebook.md": HAND_WRITTEN.replace("touch one", "touch three") });
    expect((await loom.modelCalls([done])).dialogs).toEqual([expect.stringMatching(/\?\n {2}touch three$/)]);
    expect(lab.has("three")).toBe(false);
  });

  test("`heddle trust` stands in for the dialog", async () => {
    lab.write({ "notebook.md": HAND_WRITTEN }).run(["trust", "--yes"]);
    expect((await loom.modelCalls([call("heddle_plan_done")])).dialogs).toEqual([]);
    expect(lab.has("one")).toBe(true);
  });
});

test("the tools stay in the workspace", async () => {
  const skill = "../foundry/casts/loom/skills/pipeline-protocol-to-cwl/SKILL.md";
  symlinkSync(lab.home, lab.path("link"));
  lab.write({ "notebook.md": HAND_WRITTEN.replace("`touch one` succeeds", "`../home` exists") });
  const { results, dialogs } = await loom.modelCalls([
    call("heddle_plan_add", { pipeline: skill }),
    call("heddle_plan_add", { pipeline: "protocol-to-cwl", run: "../away" }),
    call("heddle_plan_add", { pipeline: "protocol-to-cwl", run: "link/away" }),
    call("heddle_plan_done"),
  ]);
  expect(results.map(({ text }) => text.split(":")[0])).toEqual(Array(4).fill("error[outside-workspace]"));
  expect(dialogs).toEqual([]);
});

test("/execute names the next step of a plan that the model's view leaves out, and a failure that holds it", async () => {
  const prose = "An observation.\n".repeat(400);
  lab.write({ "notebook.md": `${prose}\n${bound}\n## Notes\n${prose}` });
  const { prompt } = await loom.send("/execute", { *script() {} });
  expect(prompt).not.toContain("{#plan-a-step-1}");
  expect(prompt).toContain("Next: step 1 of plan A, read-protocol (plan-a-step-1)");
  expect(prompt).toContain('skills_fetch({repo: "foundry", path: "casts/claude/skills/read-protocol/SKILL.md"})');

  await result("heddle_plan_fail", { note: "no protocol" });
  expect(loom.status.heddle).toBe("Plan A: 0 of 7 steps (1 failed), held back");
  const held = await loom.send("/execute", { *script() {} });
  expect(held.prompt).toContain("no step may run now");
  expect(held.prompt).toContain("run `/heddle retry plan-a-step-1`\nOnly the user can type `/heddle` commands.");
});

describe("/heddle", () => {
  test("lists cached pipelines and starts one, or says how to get them", async () => {
    lab.write({ "notebook.md": "" });
    expect((await notice("/heddle")).match(/^[a-z].*/gm)).toEqual(["protocol-to-cwl", "protocol-to-galaxy"]);
    expect(await notice("/heddle start protocol-to-galxy")).toContain('did you mean "protocol-to-galaxy"?');
    const { dialogs, notices } = await loom.send("/heddle start protocol-to-galaxy", { answers: [false] });
    expect(dialogs).toEqual([`Heddle\n${COMMANDS}`]);
    expect(notices[0]).toContain("warning[not-approved]");
    expect((await loom.send("/heddle trust", { answers: [true] })).notices[0]).toMatch(/^Approved 5 commands/);

    lab.remove(join(cacheFolder(lab), "casts/loom"));
    expect(await notice("/heddle list")).toBe(
      "There is no pipeline yet. In a terminal, run `git clone https://github.com/galaxyproject/foundry`, then `heddle install loom --root foundry`.",
    );
  });

  test("takes a person's decisions, and shows the status", async () => {
    await notice("/heddle fail");
    await notice("/heddle retry");
    expect(await notice('/heddle skip 1 --note "it\'s known"')).toContain("a person runs `/heddle approve`");
    expect((await result("heddle_plan_done", { note: "the user approves" }))?.text).toContain("error[needs-approval]");
    await notice("/heddle approve");
    expect(notebook()).toContain("Skipped: it's known; decided by a person (not verified)");
    expect(notebook()).toContain(": approved by a person");
    expect(await notice("/heddle")).toContain("Not finished: 2 of 7 steps (1 attested, 1 skipped).");
  });

  test("changes nothing on a mistyped line or a call for help", async () => {
    expect(await notice("/heddle skip --help")).toContain("/heddle skip [STEP] [--note TEXT] [--plan LETTER]");
    expect(await notice("/heddle skp")).toContain('did you mean "skip"?');
    expect(await notice("/heddle skip 1 because")).toContain('does not expect "because"\n  hint: see `/heddle help`');
    expect(await notice("/heddle skip --note it's")).toContain("a quote is not closed");
    expect(notebook()).toBe(bound);
  });
});
