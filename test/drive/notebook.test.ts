import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { completeStep, failStep, lintNotebook, planStatus, readNotebook, retryStep } from "../../src/index.js";
import {
  galaxyMarkdownToLoom,
  loomToGalaxyMarkdown,
} from "../loom/node_modules/@galaxyproject/loom/extensions/loom/galaxy-markdown-adapter.ts";
import {
  findInvocationBlocks,
  upsertInvocationBlock,
  withNotebookCas,
} from "../loom/node_modules/@galaxyproject/loom/extensions/loom/notebook-writer.ts";
import { loomSteps } from "../support/loom-parsers.js";
import { codes, project } from "../support/project.js";
import { markdown } from "./arbitrary.js";
import { FOUNDRY, handWritten, timeless, withPlan } from "./lab.js";

const PASSES = "Verification: `notebook.md` exists";
const SAMPLE = readFileSync(join(import.meta.dirname, "fixtures/format-1.md"), "utf8");

describe("reading a notebook", () => {
  it("opens a plan stored in format 1, also after a trip to a Galaxy page", () => {
    for (const text of [SAMPLE, galaxyMarkdownToLoom(loomToGalaxyMarkdown(SAMPLE))]) {
      const [plan] = readNotebook(text, "notebook.md").plans;
      expect(plan).toMatchObject({
        runFolder: "run",
        source: "protocol.pdf",
        binding: { pipeline: "protocol-to-galaxy" },
      });
      expect(plan?.steps.slice(0, 5)).toMatchObject([
        { state: "done", basis: "checked", writes: ["protocol.json"] },
        { state: "done", basis: "attested", gate: "the list of tools in protocol.json" },
        { state: "done", reads: ["protocol.json"] },
        { state: "done", round: 1, resolved: "trim" },
        {
          state: "pending",
          round: 2,
          pick: { name: "align" },
          loop: { oracle: expect.stringContaining("draft-next-step") },
        },
      ]);
    }
  });

  it("refuses a newer format, and a plan past the step limit", async () => {
    const status = (text: string) => planStatus({ cwd: project({ "notebook.md": text }).root });
    await expect(status(SAMPLE.replace("format: 1", "format: 2"))).rejects.toThrow("bound in format 2");
    await expect(status(`## Plan A: Long\n${"- [ ] a\n".repeat(50_001)}`)).rejects.toThrow("more than 50000 steps");
  });

  it("gives a binding that kept the skill's letter to the plan that it stands in", () => {
    const { plans } = readNotebook(
      SAMPLE + SAMPLE.replace("Plan A", "Plan B").replace("pipeline: p", "pipeline: other-p"),
      "n",
    );
    expect(plans.map(({ binding }) => binding?.pipeline)).toEqual(["protocol-to-galaxy", "other-protocol-to-galaxy"]);
  });

  it.each([
    "  - Verification: `a` exists; `b` exists",
    "\t* **verification:** `a` exists;\n\t  `b` exists.",
    "\n    - **Verification**: `a` exists\n\n    - Verification: `b` exists",
    "  - Verification:\n    - `a` exists\n    - `b` exists",
    "Verification: `a` exists; `b` exists",
    "  - [ ] a step of its own\n    - Verification: `c` exists\n  - Verification: `a` exists; `b` exists",
    "  ```\n  - Verification: `c` exists\n  ```\n  - Verification: `a` exists; `b` exists",
  ])("reads the checks of %j", (bullets) => {
    const [plan] = readNotebook(`## plan a: Typed\n- [ ] Do the work\n${bullets}\n`, "notebook.md").plans;
    expect(plan?.steps[0]).toMatchObject({ id: "plan-a-step-1", checks: [{ path: "a" }, { path: "b" }] });
  });
});

describe("editing a notebook", () => {
  it("changes only its own bytes, and keeps the plan's endings", async () => {
    const lab = project();
    await fc.assert(
      fc.asyncProperty(markdown, fc.constantFrom("\n", "\r\n"), fc.boolean(), async (rest, ending, isLast) => {
        const around = (plan: string): string =>
          `\ufeff# Lab \n${plan.trimEnd().replaceAll("\n", ending)}${isLast ? "" : `${ending}## Notes\n${rest}`}`;
        lab.write({ "notebook.md": around(handWritten(PASSES)) });
        await completeStep({ cwd: lab.root, plan: "A" });
        const ticked = handWritten(`${PASSES}\nEvidence: checked TIME: 1 check passed`).replace("[ ]", "[x]");
        expect(timeless(lab.read("notebook.md"))).toBe(around(ticked));
      }),
    );
  });

  it("lets no note add a heading, box, fence or anchor", async () => {
    const lab = project();
    await fc.assert(
      fc.asyncProperty(markdown, async (note) => {
        lab.write({ "notebook.md": handWritten(PASSES, "") });
        for (const change of [failStep, retryStep, completeStep]) await change({ cwd: lab.root, note });
        const text = lab.read("notebook.md");
        expect(loomSteps(text).map(({ state }) => state)).toEqual(["x", " "]);
        expect(text.split(/[\n\r\u2028]/)).toHaveLength(9);
        expect((await lintNotebook({ cwd: lab.root })).diagnostics).toEqual([]);
      }),
    );
  });

  it.each([
    ["a note", (text: string) => `# Added meanwhile\n${text}`, []],
    ["another check", (text: string) => text.replace("succeeds", "succeeds; `b` exists"), ["step-changed"]],
    ["another run folder", (text: string) => text.replace("\n", "\nRun folder: `b`\n"), ["step-changed"]],
    ["an earlier step", (text: string) => text.replace("\n", "\n- [ ] 0. Comes first\n"), ["not-next"]],
    [
      "a Galaxy run",
      (text: string) => upsertInvocationBlock(text, invocation("1", "plan-a-step-1")),
      ["galaxy-running"],
    ],
  ])("reads the notebook afresh if it gains %s during a check", async (_, edit, expected) => {
    const lab = withPlan("Verification: `true` succeeds");
    const edited = edit(lab.read("notebook.md"));
    const result = await completeStep({ cwd: lab.root, onCommand: () => void lab.write({ "notebook.md": edited }) });
    expect(codes(result)).toEqual(expected);
    expect(lab.read("notebook.md").startsWith(result.ok ? "# Added meanwhile\n" : edited)).toBe(true);
    expect(lab.read("notebook.md").includes("[x]")).toBe(result.ok);
  });
});

function invocation(invocationId: string, notebookAnchor = "elsewhere") {
  const rest = { galaxyServerUrl: "https://galaxy.example", label: "Run", submittedAt: "2027-01-01" };
  return { invocationId, notebookAnchor, status: "in_progress", ...rest };
}

describe("sharing a notebook", () => {
  it("ticks a step once, and gives each new plan its own letter, under parallel calls", async () => {
    const lab = withPlan(PASSES, PASSES);
    const all = (args: string[]) => Promise.all([1, 2, 3, 4].map(() => lab.start(["plan", ...args]).done));
    const [ticks] = await Promise.all([
      all(["done", "1", "--plan", "A"]),
      all(["add", "protocol-to-cwl", "--root", FOUNDRY]),
    ]);
    expect(ticks.map(({ status }) => status).sort()).toEqual([0, 1, 1, 1]);
    const { plans } = readNotebook(lab.read("notebook.md"), "notebook.md");
    expect(plans.map(({ letter }) => letter)).toEqual(["A", "B", "C", "D", "E"]);
    expect(new Set(plans.map(({ runFolder }) => runFolder)).size).toBe(5);
    expect(plans[0]?.steps.map(({ evidence }) => evidence.length)).toEqual([1, 0]);
  });

  it("keeps the blocks that Loom's writer adds during a check", async () => {
    const lab = withPlan("Verification: `wait` succeeds");
    lab.tool(
      "wait",
      `const fs = require("fs"); fs.writeFileSync("started", ""); setInterval(() => fs.existsSync("go") && process.exit(), 5)`,
    );
    const { done } = lab.start(["plan", "done"]);
    await expect.poll(() => lab.has("started"), { timeout: 60_000 }).toBe(true);
    await withNotebookCas(lab.path("notebook.md"), (text: string) => ({
      content: upsertInvocationBlock(text, invocation("1")),
    }));
    lab.write({ go: "" });
    expect((await done).status).toBe(0);
    expect(findInvocationBlocks(lab.read("notebook.md"))).toHaveLength(1);
  });

  it("keeps every reported tick while Loom's writer runs without pause", async () => {
    const lab = withPlan(...Array(8).fill(PASSES));
    let isPolling = true;
    let polls = 0;
    const poller = (async () => {
      for (; isPolling; polls++) {
        const update = (text: string) => ({
          content: upsertInvocationBlock(text, { ...invocation("1"), totalJobs: polls }),
        });
        await withNotebookCas(lab.path("notebook.md"), update);
        await sleep(10);
      }
    })();
    const statuses = [];
    for (let step = 1; step <= 8; step++) statuses.push((await lab.start(["plan", "done", String(step)]).done).status);
    isPolling = false;
    await poller;
    expect(statuses).toEqual(Array(8).fill(0));
    expect(loomSteps(lab.read("notebook.md")).map(({ state }) => state)).toEqual(Array(8).fill("x"));
    expect(findInvocationBlocks(lab.read("notebook.md"))).toMatchObject([{ totalJobs: polls - 1 }]);
  });

  it("ticks again if a write of Loom's, already under way, lands on top of the tick", async () => {
    const lab = withPlan(PASSES);
    const late = upsertInvocationBlock(lab.read("notebook.md"), invocation("1"));
    const sibling = lab.write({ "notebook.md.tmp.0123": late }).path("notebook.md.tmp.0123");
    const { done } = lab.start(["plan", "done"]);
    while (!lab.read("notebook.md").includes("[x]"))
      await sleep(5).then(() => utimesSync(sibling, new Date(), new Date()));
    writeFileSync(lab.path("notebook.md"), late);
    rmSync(sibling);
    expect((await done).status).toBe(0);
    expect(lab.read("notebook.md")).toMatch(/\[x\].*invocation_id: 1/s);
  });

  it("leaves the notebook whole when killed in mid-write, and the next call goes on", () => {
    const lab = withPlan(PASSES).write({
      "die.cjs": `const fs = require("node:fs"), write = fs.writeFileSync;
        fs.writeFileSync = (path, text) => { write(path, text.slice(0, 20)); process.kill(process.pid, "SIGKILL"); };`,
    });
    expect(lab.run(["plan", "done"], { env: { NODE_OPTIONS: "-r ./die.cjs" } })).toMatchObject({
      status: null,
      stdout: "",
    });
    expect(lab.read("notebook.md")).toBe(handWritten(PASSES));
    // As if the dead call's lock had already gone stale.
    utimesSync(lab.path("notebook.md.lock"), 0, 0);
    expect(lab.json(["plan", "done"])).toMatchObject({ exit: 0, finished: true });
    expect(readdirSync(lab.root).filter((name) => name.includes("notebook"))).toEqual(["notebook.md"]);
  });
});
