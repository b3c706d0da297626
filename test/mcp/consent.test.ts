/** Only approved commands run, and only a person approves. */

import type { ElicitResult } from "@modelcontextprotocol/client";
import { describe, expect, test } from "vitest";
import { handWritten, withPlan } from "../drive/lab.js";
import { API, started, states, UI } from "../evidence/support.js";
import { connect, ERAS, YES } from "./support.js";

const LANES = [
  { ...API, acceptance: [{ run: "touch api.log" }] },
  { ...UI, acceptance: [{ run: "touch ui.log" }] },
];
const NOT_YES: ElicitResult[] = [
  { action: "decline" },
  { action: "cancel" },
  { action: "accept", content: { approve: false } },
  // What Codex sends when it accepts by itself.
  { action: "accept", content: {} },
];

describe.each(ERAS)("in protocol %s", (revision) => {
  test("a client with no dialogs runs nothing until `heddle trust`", async () => {
    const repo = started(LANES, { "notebook.md": handWritten("Verification: `touch step.log` succeeds") });
    const { call, refusal } = await connect(repo, { revision });
    expect(await refusal("verify", { lane: "api" })).toMatch(/not-approved.*touch api\.log.*`heddle trust`/s);
    expect(await refusal("plan_done")).toMatch(/not-approved.*touch step\.log.*`heddle trust`/s);
    expect(await refusal("plan_skip")).toContain("needs-person");
    expect(repo.has("api.log") || repo.has("step.log")).toBe(false);
    expect(repo.run(["trust", "--yes"]).status).toBe(0);
    expect((await call("plan_done")).finished).toBe(true);
    expect((await call("verify", { lane: "api" })).state).toBe("passed");
  });

  test("one dialog approves all of a goal's commands, for later sessions too", async () => {
    const repo = started(LANES);
    const { call, questions } = await connect(repo, { revision, cwd: "src", person: () => YES });
    expect((await call("verify", { lane: "api" })).state).toBe("passed");
    expect(questions).toEqual([expect.stringMatching(/\n {2}touch api\.log\n {2}touch ui\.log$/)]);
    expect((await (await connect(repo, { revision })).call("verify", { lane: "ui" })).state).toBe("passed");
  });

  test("anything but a plain yes runs nothing and skips nothing", async () => {
    const repo = started(LANES, { "notebook.md": handWritten("") });
    let answer: ElicitResult;
    const { call, refusal } = await connect(repo, { revision, person: () => answer });
    for (answer of NOT_YES) {
      expect(await refusal("verify", { lane: "api" })).toMatch(/declined.*`heddle trust`/s);
      expect(await call("plan_skip")).toMatchObject({ ok: false, step: { state: "pending" } });
    }
    expect(repo.has("api.log")).toBe(false);
    expect(states(repo)).toBe("api ready, ui ready");
  });

  test("a yes does not cover a command that changed while the dialog was open", async () => {
    const lab = withPlan("Verification: `touch shown` succeeds");
    const person = (question: string): ElicitResult => {
      lab.write({ "notebook.md": handWritten("Verification: `touch swapped` succeeds") });
      return question.includes("shown") ? YES : { action: "decline" };
    };
    const { refusal, questions } = await connect(lab, { revision, person });
    expect(await refusal("plan_done")).toContain("declined");
    expect(questions).toHaveLength(2);
    expect(lab.has("swapped")).toBe(false);
  });

  test("a call that needs two decisions asks for each once", async () => {
    const lab = withPlan("", "Loop: repeat while `next-step` reports work");
    const { call, questions } = await connect(lab, { revision, person: () => YES });
    expect((await call("plan_skip")).step.skipped).toContain("decided by a person");
    expect(questions).toEqual([expect.stringContaining("skip the required"), expect.stringContaining("next-step")]);
  });
});

test("a model cannot pass a gate, or consent by an argument", async () => {
  const lab = withPlan("Gate: the user approves the design");
  const { call, reply, refusal } = await connect(lab);
  expect(await call("plan_done", { note: "The user approved" })).toMatchObject({ ok: false, finished: false });
  expect((await reply("plan_done", {})).text).toContain("Only the user can type `heddle plan approve`");
  expect(await refusal("plan_skip", { yes: true })).toContain('unknown key "yes"');
  expect(lab.read("notebook.md")).toContain("- [ ] 1.");
});
