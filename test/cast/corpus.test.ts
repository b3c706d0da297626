import { readdirSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { load } from "js-yaml";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { renderSkillsSection } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/context.ts";
import {
  parseFrontmatter,
  selectSkills,
} from "../loom/node_modules/@galaxyproject/loom/extensions/loom/skills-discovery.ts";
import { loomSteps } from "../support/loom-parsers.js";
import { CORPUS, HAS_CORPUS, Project } from "../support/project.js";
import { bullet, fetched, planOf, skillOf, stepsOf } from "./support.js";

const TOOLS = {
  "cwl-to-galaxy": "cwl-utils cwltool foundry galaxy-tool-cache gxwf planemo",
  "interview-to-galaxy": "foundry galaxy-tool-cache gxwf planemo",
  "nextflow-to-cwl": "cwltool foundry gxwf planemo",
  "nextflow-to-galaxy": "foundry galaxy-tool-cache gxwf planemo",
  "paper-to-cwl": "cwltool gxwf planemo",
  "paper-to-galaxy": "foundry galaxy-tool-cache gxwf planemo",
  "update-interview-to-galaxy": "foundry galaxy-tool-cache gxwf planemo",
};
const SLUGS = Object.keys(TOOLS);

describe.skipIf(!HAS_CORPUS)("Foundry's real pipelines", () => {
  let made: Project;
  let result: ReturnType<Project["json"]>;
  beforeAll(() => {
    made = new Project().copy(join(CORPUS, "foundry"));
    result = made.json(["cast"]);
  });
  afterAll(() => made.dispose());

  it("cast, warn of the three real gaps, and then have no drift", () => {
    expect(result.exit).toBe(0);
    expect(
      result.diagnostics.map(({ location, message }) =>
        [location.file.split("/")[2], /phase (\d+) .* reads (.*),/.exec(message).slice(1)].flat(),
      ),
    ).toEqual([
      ["paper-to-cwl", "7", "galaxy-interface"],
      ["paper-to-cwl", "8", "cwl-test-plan"],
      ["update-interview-to-galaxy", "6", "test-data-refs"],
    ]);
    expect(made.run(["cast", "--check"]).status).toBe(0);
  });

  it.each(SLUGS)("%s has a step for each phase, which Loom's parsers agree on", (slug) => {
    const skill = skillOf(made, slug);
    const { phases } = load(made.read(`content/pipelines/${slug}/index.md`).split(/^---$/m)[1]);
    expect(loomSteps(planOf(skill)).map(({ anchor }) => anchor)).toEqual(
      phases.map(({ loop }, index) => `plan-a-step-${index + 1}${loop ? "-1" : ""}`),
    );
    expect(stepsOf(skill).map(fetched)).toEqual(
      phases.map((phase) =>
        [...JSON.stringify(phase).matchAll(/\[\[([\w-]+)\]\]/g)].map(
          ([, name]) => `casts/claude/skills/${name}/SKILL.md`,
        ),
      ),
    );
    for (const step of stepsOf(skill)) expect(bullet(step, "Verification")).toMatch(/^`/);
    expect(skill).not.toMatch(/None declared|\[\[/);
    expect(Buffer.byteLength(skill)).toBeLessThanOrEqual(10_240);
    expect([...skill.matchAll(/^- ([\w-]+): `.*; install: `/gm)].map(([, name]) => name).join(" ")).toBe(TOOLS[slug]);
  });

  it.each(SLUGS)("%s has a record that passes Foundry's schema", (slug) => {
    const ajv = addFormats(new Ajv());
    const schema = JSON.parse(made.read("scripts/lib/schemas/cast-provenance.schema.json"));
    ajv.validate(schema, JSON.parse(made.read(`casts/loom/skills/pipeline-${slug}/_provenance.json`)));
    expect(ajv.errors).toBeNull();
  });

  it("are the only skills that Loom lists, in under 3,500 bytes, each with a use of its own", () => {
    const paths = readdirSync(made.root, { recursive: true }).filter((path) => path.endsWith("SKILL.md"));
    const listed = selectSkills(paths.sort().map((path) => ({ path, ...parseFrontmatter(made.read(path)) })));
    expect(listed.map(({ name }) => name)).toEqual(SLUGS.map((slug) => `pipeline-${slug}`));
    expect(new Set(listed.map(({ description }) => description.split(".")[0])).size).toBe(7);
    const repos = ["galaxy-skills", "foundry"].map((name) => ({
      name,
      url: `https://github.com/galaxyproject/${name}`,
    }));
    expect(Buffer.byteLength(renderSkillsSection(repos, new Map([["foundry", listed]])))).toBeLessThan(3500);
    expect(fetched(made.read("casts/loom/ROUTER.md")).sort()).toEqual(listed.map(({ path }) => path));
  });

  it("ask for approval of a change-set, and allow for an absent exemplar and an empty ledger", () => {
    expect(bullet(stepsOf(skillOf(made, "update-interview-to-galaxy"))[1], "Gate")).toContain("change-set");
    expect(bullet(stepsOf(skillOf(made, "interview-to-galaxy"))[3], "Verification")).toBe(
      "`iwc-comparison-notes.md` is not empty; `iwc-exemplar.gxwf.yml` parses as YAML if present; `open-requirements.ledger.yml` is empty or YAML",
    );
  });
});
