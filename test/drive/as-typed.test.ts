/** Notebooks as people and models really leave them. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { completeStep, lintNotebook, nextStep, readNotebook, retryStep, skipStep } from "../../src/index.js";
import { codes, project } from "../support/project.js";
import { FOUNDRY, handWritten, plan, timeless, withPlan } from "./lab.js";

const HEADING = "## Plan A: Typed [local]\n";
const STEP = "- [ ] 1. **Trim** {#plan-a-step-1} — trim both samples\n";
const PASSES = "Verification: `notebook.md` exists";
const RUNNING = "```loom-invocation\nnotebook_anchor: plan-a-step-1\nstatus: in_progress\n```\n";
const COPY = readFileSync(join(import.meta.dirname, "fixtures/format-1.md"), "utf8");

const labWith = (text: string) => project({ "notebook.md": text });
const stepsOf = (text: string) => readNotebook(text, "notebook.md").plans[0]?.steps ?? [];

describe("a step's checks", () => {
  it.each([
    "  - Verification: `a` exists\n<!-- ask Ann -->\n  - Verification: `b` exists",
    "  - Verification: `a` exists\n  ```\nflush-left output\n  ```\n  - Verification: `b` exists",
    "\n```sh\nfastp -i in.fq\n```\n\nVerification: `a` exists; `b` exists",
    "- Routing: local\n- Input: reads\n- Verification: `a` exists; `b` exists",
    "Verification: `a` exists;\n`b` exists",
    "  **Verification:**\n  - `a` exists\n  - `b` exists",
    "Verification:\n- `a` exists\n- `b` exists\n- Tool: fastp",
    "  - Verification: `a` exists; `b` exists\n\n### Overall\n\nVerification: `c` exists",
    "  - Verification: `a` exists; `b` exists\n* [ ] another step\n  - Verification: `c` exists",
  ])("are all read from %j", (bullets) => {
    expect(stepsOf(`${HEADING}${STEP}${bullets}\n`)[0]?.checks).toMatchObject([{ path: "a" }, { path: "b" }]);
  });

  it("gain their evidence below a fence, never in it", async () => {
    const step = `${STEP}  - ${PASSES}\n  \`\`\`\nflush-left output\n  \`\`\`\n`;
    const lab = labWith(HEADING + step);
    expect((await completeStep({ cwd: lab.root })).step?.basis).toBe("checked");
    expect(lab.read("notebook.md")).toContain(`${step.replace("[ ]", "[x]")}  - Evidence:`);
  });

  it.each(["No — the report needs it", "never"])("are not waived by `Optional: %s`", async (words) => {
    const result = await skipStep({ cwd: withPlan(`Optional: ${words}`).root, ask: async () => "declined" });
    expect(codes(result)).toEqual(["declined"]);
  });

  it.each(["TODO-reads", "trim/TODO_out.1"])("find the placeholder %s", async (port) => {
    const lab = withPlan("Verification: `w.yml` has no TODO placeholder").write({ "w.yml": `in: [${port}]\n` });
    expect(codes(await completeStep({ cwd: lab.root }))).toEqual(["check-failed"]);
  });
});

describe("a step that Heddle cannot see", () => {
  it.each(["[~]", "[-]", "[✓]", "[  ]"])("keeps the plan unfinished when its box is %s", async (box) => {
    const text = `${HEADING}${STEP.replace("[ ]", "[x]")}- ${box} 2. **Map** — map both samples\n- [1] A citation\n`;
    const lab = labWith(text);
    expect(await nextStep({ cwd: lab.root })).toMatchObject({
      finished: false,
      diagnostics: [{ location: { line: 3 } }],
    });
    expect(codes(await lintNotebook({ cwd: lab.root, fix: true }))).toEqual(box === "[  ]" ? [] : ["unread-checkbox"]);
  });

  it.each([
    ["  ```\n", ""],
    ["  <!-- a note\n", ""],
    ["  ```\n", "```loom-session\nid: 1\n```\n"],
  ])("behind an open %j allows neither a tick nor an end", async (opening, ending) => {
    const text = `${HEADING}${STEP}  - ${PASSES}\n${opening}- [ ] 2. **Map** — map both samples\n${ending}`;
    const lab = labWith(text);
    expect(codes(await completeStep({ cwd: lab.root }))).toEqual(["unclosed-block"]);
    expect(codes(await skipStep({ cwd: lab.root, ask: async () => "confirmed" }))).toEqual(["unclosed-block"]);
    expect(lab.read("notebook.md")).toBe(text);
    lab.write({ "notebook.md": text.replace("[ ]", "[x]") });
    expect(await nextStep({ cwd: lab.root })).toMatchObject({
      finished: false,
      diagnostics: [{ location: { line: 4 } }],
    });
  });

  it.each(["```", "~~~", "<!--"])("is not ticked while an open %s hides its Galaxy run", async (opening) => {
    const lab = labWith(`${handWritten(PASSES)}## Notes\n${opening}\n${RUNNING}`);
    expect(codes(await completeStep({ cwd: lab.root }))).toEqual(["galaxy-running"]);
  });
});

describe("the user's own words", () => {
  it("stay under a label that Heddle uses too", async () => {
    const mine = "Skipped: 2 of 40 samples, for low coverage\nS7 and S9";
    const lab = withPlan(`${PASSES}\n${mine}`, "Loop: While `oracle` reports work, repeat.\nPick: the largest first");
    lab.tool("oracle", `console.log('{"draft": true, "step": ["trim"]}')`);
    expect(plan(lab, "done")).toMatchObject({ step: { state: "done", basis: "checked" }, next: { pick: "trim" } });
    await retryStep({ cwd: lab.root, step: "1" });
    expect(lab.read("notebook.md")).toMatch(/low coverage\n.*S7 and S9\n.*the largest first/s);
  });

  it("stay on the line of a round that they have named", async () => {
    const lab = labWith(
      `${HEADING}- [ ] 1. **Tools** — one a round — resolved: trim, with fastp {#mine}\n  - Loop: each\n`,
    );
    const { step } = await completeStep({ cwd: lab.root, note: "Seen" });
    expect(step).toMatchObject({ state: "done", anchor: "mine" });
    expect(lab.read("notebook.md")).toContain("resolved: trim, with fastp {#mine}\n");
  });

  it("about one round are not copied into the next", async () => {
    const lab = withPlan("Input: one sample\nLoop: each sample\nTool: bwa\nResult: S1 mapped at 98%");
    await completeStep({ cwd: lab.root, again: true, note: "S1" });
    expect(timeless(lab.read("notebook.md")).split("\n").slice(6)).toEqual([
      "  - Result: S1 mapped at 98%",
      "  - Evidence: attested TIME: S1",
      "- [ ] 1. **Part 1** {#plan-a-step-1-2} — do this part of the work",
      "  - Input: one sample",
      "  - Loop: each sample",
      "  - Tool: bwa",
      "",
    ]);
  });
});

it("drives a plan above a later heading with its letter, such as its results", async () => {
  const lab = labWith(`${handWritten(PASSES)}\n## Plan A: Results\n`);
  expect(await completeStep({ cwd: lab.root })).toMatchObject({ ok: true, finished: true });
});

it.each(["- [ ] **", "| Source ", "| Source |"])("reads a line of 12 MB after %j", (start) => {
  expect(stepsOf(`${HEADING}${STEP}${start}${"a".repeat(12e6)}\n`)[0]?.title).toBe("Trim");
});

describe("steps without plain numbers", () => {
  it("keep their numbers as a loop grows", async () => {
    const body = "  - Loop: Steps 1-2 repeat together.\n";
    const lab = labWith(
      `${HEADING}- [ ] Map\n${body}- [ ] Count\n${body}- [ ] Test\n- [ ] Mend\n  - Optional: if step 3 fails\n`,
    );
    for (const again of [false, true, false, true, false, false, false])
      await completeStep({ cwd: lab.root, again, note: "Seen" });
    const steps = stepsOf(lab.read("notebook.md"));
    expect(steps.map(({ number, round }) => `${number}${round ?? ""}`).join(" ")).toBe("11 21 12 22 13 23 3 4");
    expect(steps.at(-1)?.state).toBe("skipped");
  });

  it.each(["6b.", "6.2", "6-2."])("take the round that a model numbered %s from its anchor", (label) => {
    const round = (name: string, k: number) => `- [ ] ${name} **Tools** {#plan-a-step-6-${k}}\n  - Loop: each\n`;
    expect(stepsOf(HEADING + round("6.", 1) + round(label, 2))[1]).toMatchObject({ number: 6, round: 2 });
  });
});

describe("a plan that a model copied from a skill", () => {
  const pipelinesOf = (text: string) => readNotebook(text, "n").plans.map(({ binding }) => binding?.pipeline);

  it("keeps its binding, though that still names the letter of a hand-written plan", () => {
    expect(pipelinesOf(handWritten("") + COPY.replace("Plan A", "Plan B"))).toEqual([undefined, "protocol-to-galaxy"]);
  });

  it("keeps its binding, though both plans are Plan A", () => {
    const other = COPY.replace("pipeline: p", "pipeline: other-p");
    expect(pipelinesOf(COPY + other)).toEqual(["protocol-to-galaxy", "other-protocol-to-galaxy"]);
  });

  it("gets no tick from the files of the plan whose run folder it kept", async () => {
    const lab = project();
    const { text } = lab.json(["plan", "add", "protocol-to-galaxy", "--root", FOUNDRY, "--run", "run"]);
    const second = text.replace("Plan A", "Plan B").replaceAll("plan-a", "plan-b").replace("`run`", "`./run/`");
    lab.write({ "notebook.md": text + second, "run/protocol.json": "{}" });
    expect(codes(await nextStep({ cwd: lab.root }))).toEqual(["run-folder-taken"]);
    expect(await completeStep({ cwd: lab.root })).toMatchObject({
      ok: false,
      diagnostics: [{ code: "run-folder-taken" }],
    });
    expect((await completeStep({ cwd: lab.root, plan: "A" })).ok).toBe(true);
  });
});
