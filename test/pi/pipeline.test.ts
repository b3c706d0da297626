/** A whole pipeline in the real Loom, from `/heddle` to the last tick. The model is a script, the tools are stand-ins. */

import { join } from "node:path";
import { expect, test } from "vitest";
import type { StepView } from "../../src/drive/results.js";
import { cacheSkills, call, type Script, startLoom, type Turn } from "../support/loom.js";
import { loomSteps } from "../support/loom-parsers.js";
import { CORPUS, HAS_CORPUS, project, REPOSITORY } from "../support/project.js";
import { installStandIns, outputsOf, ownDraft, RECORDINGS, recordedDraft } from "../support/stand-ins.js";

/** A model that knows only what `/execute` tells it: it fetches the skill, writes the outputs and asks for the tick. */
function worker(draft: (resolved: number) => string): Script {
  let isMended = false;
  return function* (prompt) {
    const [, round, title, rows = ""] =
      /^Next: step \d+(?: \(round (\d+)\))? of plan A, (\S+) .*\n((?: {2}.*\n?)+)/m.exec(prompt) ?? [];
    const row = (label: string) =>
      new RegExp(`^ {2}${label} +(.*(?:\n {4,}.*)*)`, "m").exec(rows)?.[1]?.split(/, |\n +/) ?? [];
    const path = /path: "(.*?)"/.exec(rows)?.[1];
    if (path) expect(yield call("skills_fetch", { repo: "foundry", path })).toMatch(/^---\nname: /);
    isMended ||= title === "debug-galaxy-workflow-output";
    const step = { anchor: title, round: round && Number(round), writes: row("Writes"), checks: row("Checks") };
    const files = Object.entries(outputsOf(step as StepView, { draft, passes: isMended }));
    // All in one message, as models do.
    const verdict = yield [
      ...files.map(([file, content]) => call("write", { path: `${row("Folder")}/${file}`, content })),
      call("heddle_plan_done", row("Then").join().includes("`note`") ? { note: "I looked at it" } : {}),
    ];
    if (verdict.includes("`heddle_plan_fail`")) yield call("heddle_plan_fail", { note: "the output differs" });
  };
}

async function drive(tree: string, slug: string, { replay }: { replay: boolean }) {
  const lab = installStandIns(project(), { replay }).copy(tree, "../foundry");
  await cacheSkills(lab, "../foundry");
  expect(lab.run(["install", "loom", "--root", "../foundry"]).status).toBe(0);
  const loom = await startLoom(lab);
  expect((await loom.send("/heddle")).notices[0]).toContain(`${slug}\n  Use when the user wants a new Galaxy workflow`);
  const start = await loom.send(`/heddle start ${slug} --source "my notes.md"`, { answers: [true] });
  expect(start.dialogs).toEqual([expect.stringContaining("\n  gxwf draft-next-step galaxy-workflow-draft.gxwf.yml\n")]);

  const script = worker(replay ? recordedDraft : ownDraft);
  const turns: Turn[] = [];
  let restarts = 0;
  while (!loom.status.heddle?.endsWith("finished")) {
    expect(turns.length).toBeLessThan(30);
    const turn = await loom.send("/execute", { script });
    turns.push(turn);
    if (turn.results.at(-1)?.text.includes("needs-approval")) await loom.send("/heddle approve");
    loomSteps(lab.read("notebook.md"));
    if (!turn.prompt.includes("(round 2)")) continue;
    const before = loom.status.heddle;
    await loom.stop();
    loom.status.heddle = undefined;
    await loom.start();
    expect(loom.status.heddle).toBe(before);
    restarts++;
  }
  expect(restarts).toBe(1);
  expect(turns.flatMap((turn) => turn.dialogs)).toEqual([]);
  expect(lab.read("notebook.md")).toContain("```loom-session");
  expect(loomSteps(lab.read("notebook.md")).filter(({ state }) => state !== "x")).toEqual([]);

  const status = lab.json(["plan", "status"]);
  const steps: StepView[] = status.steps;
  const history = steps.find(({ title }) => title === "run-workflow-test")?.evidence.map(({ event }) => event);
  expect(history).toEqual(["failed", "reopened", "checked"]);
  expect(status).toMatchObject({ finished: true, source: "my notes.md", diagnostics: [] });
  return {
    lab,
    statusLine: loom.status.heddle,
    rounds: steps.flatMap(({ resolved }) => resolved ?? []),
    refusals: turns.flatMap(({ results }) => results.flatMap(({ text }) => /^error\[(.*?)\]/.exec(text)?.[1] ?? [])),
  };
}

test("PROTOCOL → GALAXY runs through a gate, 3 rounds, a restart, a red test and its repair", async () => {
  const run = await drive(join(REPOSITORY, "examples/foundry"), "protocol-to-galaxy", { replay: false });
  expect(run.rounds).toEqual(["trim", "align", "count"]);
  expect(run.refusals).toEqual(["needs-approval", "check-failed"]);
  expect(run.statusLine).toBe("Plan A: 9 of 9 steps (7 checked, 2 attested), finished");
});

test.skipIf(!HAS_CORPUS)(
  "INTERVIEW → GALAXY runs through 11 rounds, a restart, a red test and its repair",
  async () => {
    const run = await drive(join(CORPUS, "foundry"), "interview-to-galaxy", { replay: true });
    const picks = Array.from({ length: 11 }, (_, index) => {
      const recording = JSON.parse(run.lab.read(join(RECORDINGS, `sequence/${String(index).padStart(2, "0")}.json`)));
      return JSON.parse(recording.stdout).step[0];
    });
    expect(run.rounds).toEqual(picks);
    expect(run.refusals).toEqual(["check-failed"]);
    expect(run.statusLine).toMatch(/^Plan A: 22 of 22 steps .*, finished$/);
  },
  300_000,
);
