import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { buildBundles } from "../../src/cast/build.js";
import { openCheckout } from "../../src/foundry/checkout.js";
import { readNotebook } from "../../src/loom/notebook.js";
import { parseFrontmatter } from "../loom/node_modules/@galaxyproject/loom/extensions/loom/skills-discovery.ts";
import { loomSteps, parseMostRecentPlan } from "../support/loom-parsers.js";
import { project } from "../support/project.js";
import { mold, pipeline, planOf } from "./support.js";

const PIECES = [
  ...[
    "word",
    " ",
    "\n",
    "\r\n",
    "\u2028",
    "é",
    "→",
    "`",
    "``",
    "\n```\n",
    "\n```plan\n",
    "~~~",
    "\n---\n",
    "\\",
    "*",
    "**",
    "_",
    "|",
    "; ",
    "—",
  ],
  ...[
    "{#plan-a-step-1}",
    "`{#x}`",
    "\n- [ ] box",
    "\n## Plan Z: other [galaxy]",
    " [remote]",
    "<!--",
    "-->",
    "[[m0|shown]]",
    "$&",
  ],
  ...[
    "`rm x` succeeds",
    "At the end: ",
    "Steps 1-9 repeat together.",
    "On failure return to step 1.",
    "While `x` reports work",
  ],
  'skills_fetch({repo: "x", path: "y"})',
];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => `${pieces.join("")}x`);
const NAMES = [
  "m0",
  "m1",
  "constructor",
  "advance-galaxy-draft-step",
  "run-workflow-test",
  "debug-cwl-workflow-output",
  "implement-cwl-tool-step",
  "validate-cwl",
];
const link = fc.constantFrom(...NAMES).map((name) => `[[${name}]]`);
const artifact = fc.record({
  id: fc.constantFrom("a", "b", "galaxy-workflow", "galaxy-workflow-draft", "open-requirements-ledger"),
  kind: fc.constantFrom("json", "yaml", "markdown"),
  default_filename: fc.constantFrom("a.json", "with space.yml", "it's; here.md", "tick`s.md", "sub/é.md", "$x.md"),
});
const molds = fc.array(
  fc.record({
    summary: text,
    loop_endstate: text,
    output_artifacts: fc.array(artifact, { maxLength: 3 }),
    input_artifacts: fc.array(artifact, { maxLength: 2 }),
  }),
  { minLength: NAMES.length, maxLength: NAMES.length },
);
const prose = text.map((words) => `or ${words}`);
const arms = fc.array(fc.oneof(link, prose, fc.constant("user-supplied"), fc.record({ fallthrough: link })), {
  maxLength: 3,
});
const phase = fc.oneof(
  fc.record({ mold: link, loop: fc.boolean() }),
  fc.record({ branch: text, loop: fc.boolean(), chain: arms, branches: arms }),
  fc.record({ gate: text }),
);
const header = fc.record({
  title: text,
  summary: text,
  harness_notes: fc.array(text, { maxLength: 2 }),
  tags: fc.array(
    text.map((tag) => `source/${tag}`),
    { maxLength: 1 },
  ),
});

/** Prose is put on one line, and loses backticks only where they would make it a command. */
const words = (value) => value?.replace(/[\s`';]+/g, " ").trim();
const comparable = (checks) => checks.map((check) => (check.kind === "criterion" ? words(check.text) : check));
const essence = ({ number, title, ways, reads, checks, loop, gate, onFailureOf }) => ({
  fetches: ways.filter(({ kind }) => kind === "skill"),
  number,
  title: words(title),
  reads,
  checks: comparable(checks),
  loop: loop && { ...loop, atEnd: comparable(loop.atEnd) },
  gate: words(gate),
  onFailureOf,
});

it("any valid pipeline lowers to a plan that Loom accepts and that reads back unchanged", () => {
  const made = project();
  fc.assert(
    fc.property(fc.array(phase, { minLength: 1, maxLength: 8 }), molds, header, (phases, notes, keys) => {
      rmSync(made.path("content"), { recursive: true, force: true });
      made.write({ "content/pipelines/demo.md": pipeline(phases, keys) });
      made.write(Object.fromEntries(notes.map((note, index) => [`content/molds/${NAMES[index]}.md`, mold(note)])));
      const [{ skill, plan }] = buildBundles(openCheckout(made.root), {}).bundles;

      expect(parseFrontmatter(skill)).toMatchObject({ name: "pipeline-demo", surfaces: ["loom"] });
      const notebook = planOf(skill);
      expect(parseMostRecentPlan(notebook).routing).toBe("local");
      expect(loomSteps(notebook).map(({ anchor }) => anchor)).toEqual(
        phases.map(({ loop }, index) => `plan-a-step-${index + 1}${loop ? "-1" : ""}`),
      );

      const { plans } = readNotebook(notebook, "notebook.md");
      expect(plans.map(({ title }) => words(title))).toEqual([words(plan.title)]);
      expect(plans[0].steps.map(essence)).toEqual(plan.steps.map(essence));
    }),
  );
});
