import { describe, expect, it } from "vitest";
import { addPlan } from "../../src/index.js";
import { parseMostRecentPlan } from "../support/loom-parsers.js";
import { codes, project } from "../support/project.js";
import { FOUNDRY, handWritten } from "./lab.js";

const ADD = ["plan", "add", "protocol-to-galaxy", "--root", FOUNDRY];
const SKILL = "foundry/casts/loom/skills/pipeline-protocol-to-galaxy/SKILL.md";

describe("plan add", () => {
  it("makes the same plan from a pipeline as from its cast, with the commit", () => {
    const lab = project().copy(FOUNDRY).commit();
    const direct = lab.json(["plan", "add", "protocol-to-galaxy", "--notebook", "one/notebook.md"]);
    expect(lab.has("casts/loom")).toBe(false);
    lab.run(["cast"]);
    lab.run(["plan", "add", SKILL.replace("foundry/", ""), "--notebook", "two/notebook.md"]);
    expect([lab.read("one/notebook.md"), lab.read("two/notebook.md")]).toEqual([direct.text, direct.text]);
    expect(direct.text).toContain(`\nfoundry_commit: ${lab.git("rev-parse", "HEAD")}\ncast.read-protocol: `);
    expect(lab.has("two/protocol-to-galaxy-run")).toBe(true);
  });

  it("appends with LF under the next letter, and keeps every byte before it", () => {
    const before = `\ufeff# Lab\r\n\r\n${handWritten("").replaceAll("\n", "\r\n")}last words  `;
    const lab = project({ "notebook.md": before });
    const { text, plan, next } = lab.json(ADD);
    expect([plan, next.anchor, text.includes("\r")]).toEqual(["B", "plan-b-step-1", false]);
    expect(lab.read("notebook.md")).toBe(`${before}\n\n${text}`);
    expect(parseMostRecentPlan(lab.read("notebook.md"))).toMatchObject({
      title: "B: PROTOCOL → GALAXY",
      routing: "local",
    });
    expect(lab.json(["plan", "status"]).pipeline).toBe("protocol-to-galaxy");
    expect(lab.write({ "notebook.md": "## Plan Z: Last\n" }).json(ADD).plan).toBe("AA");
  });

  it("never lets two runs share a folder", () => {
    const lab = project({ "protocol-to-galaxy-run/protocol.json": "{}" });
    expect([lab.json(ADD).run_folder, lab.json(ADD).run_folder]).toEqual([
      "protocol-to-galaxy-run-2",
      "protocol-to-galaxy-run-3",
    ]);
    lab.run([...ADD, "--run", "mine"]);
    const before = lab.read("notebook.md");
    for (const run of ["mine", "./Mine/", "mine/inner"]) {
      expect(lab.json([...ADD, "--run", run])).toMatchObject({
        exit: 2,
        diagnostics: [{ message: "plan C already uses the run folder mine" }],
      });
    }
    for (const run of [".", "../out", "a\nb", "{#a}"])
      expect(codes(lab.json([...ADD, "--run", run]))).toEqual(["bad-run-folder"]);
    expect(lab.read("notebook.md")).toBe(before);
  });

  it("records the source as text, and shows it with the first step", () => {
    const source = "a | b {#c} $& *d*.pdf";
    const lab = project();
    expect(lab.json([...ADD, "--source", source]).source).toBe(source);
    expect(lab.run(["plan", "next"]).stdout).toContain(`  Source  ${source}\n`);
    expect(lab.run(["plan", "lint"]).status).toBe(0);
  });

  it("returns the text and the commands of a dry run, and writes nothing", async () => {
    const lab = project();
    const options = { cwd: lab.root, pipeline: "protocol-to-cwl", root: FOUNDRY, run: "run" };
    const dry = await addPlan({ ...options, dryRun: true });
    expect([dry.commands, lab.has("notebook.md"), lab.has("run")]).toEqual([
      ["cwltool --validate cwl-workflow-draft.cwl"],
      false,
      false,
    ]);
    await addPlan(options);
    expect(lab.read("notebook.md")).toBe(dry.text);
  });

  it("refuses what is no pipeline, and a notebook that would hide the plan", () => {
    const lab = project({ "SKILL.md": "# A mold\n" });
    expect(codes(lab.json(["plan", "add", "SKILL.md"]))).toEqual(["not-a-pipeline-skill"]);
    expect(lab.json(["plan", "add", "protocol-to-galxy", "--root", FOUNDRY]).diagnostics[0].hint).toContain(
      "protocol-to-galaxy",
    );
    expect(lab.has("notebook.md")).toBe(false);
    expect(lab.write({ "notebook.md": "Notes\n```\n" }).json(ADD).diagnostics).toMatchObject([
      { code: "unclosed-block", location: { line: 2 } },
    ]);
  });

  it("lets status name the casts that have changed since", () => {
    const lab = project().copy(FOUNDRY, "foundry");
    lab.run(["plan", "add", "protocol-to-galaxy", "--root", "foundry"]);
    const changed = () => lab.json(["plan", "status", "--root", "foundry"]).changed_casts;
    expect(changed()).toEqual([]);
    for (const file of [
      "casts/claude/skills/read-protocol/SKILL.md",
      "content/pipelines/protocol-to-galaxy/index.md",
    ]) {
      lab.write({ [`foundry/${file}`]: `${lab.read(`foundry/${file}`)}\nMore.\n` });
    }
    expect(changed()).toEqual(["protocol-to-galaxy", "read-protocol"]);
  });
});
