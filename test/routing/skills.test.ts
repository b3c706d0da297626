import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { routeDomain } from "../../dist/lib/index.js";
import { CORPUS, codes, HAS_CORPUS, project } from "../support/project.js";

const header = (name: string, description: string, body = "") =>
  `---\nname: ${name}\ndescription: ${description}\n---\n${body}`;
const PIPELINES = [
  "cwl-to-galaxy",
  "interview-to-galaxy",
  "nextflow-to-cwl",
  "nextflow-to-galaxy",
  "paper-to-cwl",
  "paper-to-galaxy",
  "update-interview-to-galaxy",
];
const SKILLS = [
  ...PIPELINES.map((slug) => ({
    name: `pipeline-${slug}`,
    description: `Runs the ${slug} steps, and ends with a workflow.`,
  })),
  { name: "shipping", description: "Terraform modules and Helm charts." },
  { name: "systematic-debugging", description: "Narrow down a cause before changing anything." },
];
const suggest = (task_text: string) => routeDomain({ task_text }, { skills: SKILLS }).suggested_skills;
const CONVERSIONS = [
  ["turn my Nextflow pipeline into a Galaxy workflow", "pipeline-nextflow-to-galaxy"],
  ["CWL to Galaxy", "pipeline-cwl-to-galaxy"],
  ["Nextflow to CWL", "pipeline-nextflow-to-cwl"],
  ["I need a CWL workflow from this paper", "pipeline-paper-to-cwl"],
  ["a Galaxy version of my nf-core pipeline", "pipeline-nextflow-to-galaxy"],
  ["Nextflow 파이프라인을 Galaxy로 변환", "pipeline-nextflow-to-galaxy"],
  ["update my existing Galaxy workflow", "pipeline-update-interview-to-galaxy"],
];

test.each([
  ...CONVERSIONS,
  ["interview me, then build it in Galaxy", "pipeline-interview-to-galaxy"],
  ["port this Nextflow pipeline to CWL, not Galaxy", "pipeline-nextflow-to-cwl"],
  ["roll out the Kubernetes ingress", "shipping"],
  ["the parser crashes", "systematic-debugging"],
])("%s: %s first", (text, first) => {
  expect(suggest(text)[0]).toBe(first);
  expect(suggest(text).length).toBeLessThanOrEqual(3);
});

test("a skill that runs the other way, or fits nothing, is not suggested", () => {
  expect(suggest("export my Galaxy workflow to CWL")).not.toContain("pipeline-cwl-to-galaxy");
  expect(suggest("add a dark mode toggle")).toEqual([]);
});

test("a suggestion changes neither domain nor authority", () => {
  const input = { task_text: "a literature review of shipping, with citations" };
  expect(routeDomain(input, { skills: SKILLS })).toEqual({ ...routeDomain(input), suggested_skills: ["shipping"] });
});

test("the hosts' folders are searched, in the project and at home, unless --skills is given", () => {
  const here = project({
    ".claude/skills/zork-maps/SKILL.md": header("zork-maps", "Maps."),
    "../home/.agents/skills/games/zork-saves/SKILL.md": `\ufeff${header("zork-saves", "Saves.").replaceAll("\n", "\r\n")}`,
    "own/zork-mods/SKILL.md": header("zork-mods", "Mods."),
    "own/other/SKILL.md": header("other", "Other.", "zork ".repeat(20_000)),
  });
  symlinkSync(here.path("own"), here.path("own/loop"));
  expect(here.json(["route", "zork"], { cwd: "own" }).suggested_skills).toEqual(["zork-maps", "zork-saves"]);
  expect(here.json(["route", "zork", "--skills", "own"]).suggested_skills).toEqual(["zork-mods"]);
});

test("a broken skill is left out with a warning, and a missing folder is refused", () => {
  const here = project({
    "s/a/SKILL.md": header("zork", "[oops"),
    "s/b/SKILL.md": "# zork",
    "s/c/SKILL.md": header("zork-c", "C."),
  });
  const result = here.json(["route", "zork", "--skills", "s"]);
  expect(result).toMatchObject({ exit: 0, suggested_skills: ["zork-c"] });
  expect(result.diagnostics).toMatchObject(
    ["a", "b"].map((name) => ({ code: "unreadable-skill", location: { file: `s/${name}/SKILL.md` } })),
  );
  expect(codes(here.json(["route", "zork", "--skills", "absent"]))).toEqual(["no-skills-folder"]);
});

describe.skipIf(!HAS_CORPUS)("among Foundry's own skills", () => {
  test.each([...CONVERSIONS, ["my Galaxy workflow run failed", "debug-galaxy-workflow-output"]])(
    "%s: %s first",
    (text, first) => {
      const result = project().json(["route", text, "--skills", join(CORPUS, "foundry/casts/claude/skills")]);
      expect([result.suggested_skills[0], result.diagnostics]).toEqual([first, []]);
    },
  );
});
