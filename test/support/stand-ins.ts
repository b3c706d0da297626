/** Stand-ins for the tools that a cast plan runs, and for the model that does a step's work. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { StepView } from "../../src/drive/results.js";
import { CORPUS, type Project } from "./project.js";

export const DRAFT = "galaxy-workflow-draft.gxwf.yml";
export const RECORDINGS = join(CORPUS, "gxwf");

const PRELUDE = `const fs = require("node:fs");
const [verb, file, ...rest] = process.argv.slice(2);
const text = file && fs.existsSync(file) ? fs.readFileSync(file, "utf8") : undefined;
function reply({ exit = 0, stdout = "", stderr = "" }) {
  if (exit === 0 && rest.includes("-o")) fs.writeFileSync(rest[rest.indexOf("-o") + 1], stdout);
  else fs.writeSync(1, stdout);
  fs.writeSync(2, stderr);
  process.exit(exit);
}
`;

/** Answers for drafts that `ownDraft` wrote, and validates any workflow by its class alone. */
const OWN_GXWF = `
if (verb?.startsWith("--")) reply({ stdout: "draft-validate draft-next-step draft-extract\\n" });
if (text === undefined) reply({ exit: 1, stderr: "no such file: " + file + "\\n" });
const isDraft = /^class: GalaxyWorkflowDraft$/m.test(text);
const pick = isDraft && /^  (.+):\\n    tool_id: TODO$/m.exec(text)?.[1];
if (verb === "draft-next-step")
  reply({ stdout: JSON.stringify(pick ? { draft: true, step: [pick], work: ["pick a tool"] } : { draft: false }) });
if (verb === "draft-validate") reply(isDraft ? {} : { exit: 2, stdout: "not a draft workflow\\n" });
if (verb === "draft-extract") reply({ stdout: text.replace("GalaxyWorkflowDraft", "GalaxyWorkflow") });
if (verb === "validate") reply(/^class: GalaxyWorkflow$/m.test(text) ? {} : { exit: 1, stdout: "not a workflow\\n" });
reply({});
`;

/** Replays the recording whose verb and input are those of the call. What was not recorded falls to our own. */
const REPLAY = `
const folder = ${JSON.stringify(RECORDINGS)};
for (const name of fs.readdirSync(folder, { recursive: true })) {
  if (!name.endsWith(".json") || name.startsWith("inputs")) continue;
  const recording = JSON.parse(fs.readFileSync(folder + "/" + name, "utf8"));
  const [, recordedVerb, input, ...options] = recording.argv;
  if (recordedVerb !== verb || !input || options.length > 0) continue;
  const path = folder + "/" + input;
  if (text === (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined)) reply(recording);
}
`;

/** Fails if a file that it is given is absent or holds the word INVALID. */
const VALIDATOR = `
if (verb === "--help" || verb === "--version") reply({ stdout: "1.0.0 summarize\\n" });
reply(text === undefined || text.includes("INVALID") ? { exit: 1, stderr: file + " is not valid\\n" } : {});
`;

function planemoReport(passed: boolean): string {
  return JSON.stringify({
    summary: { num_tests: 1, num_failures: passed ? 0 : 1, num_errors: 0, num_skips: 0 },
    tests: [{ id: "workflow_0", has_data: true, data: { status: passed ? "success" : "failure" } }],
  });
}

/** `planemo test WORKFLOW --test_output_json FILE` is red while a file named `red` lies in its folder. */
const PLANEMO = `
if (verb !== "test") reply({ stdout: "planemo, version 0.75.45\\n" });
const isRed = fs.existsSync("red");
const report = isRed ? ${JSON.stringify(planemoReport(false))} : ${JSON.stringify(planemoReport(true))};
fs.writeFileSync(process.argv[process.argv.indexOf("--test_output_json") + 1], report);
reply({ exit: isRed ? 1 : 0 });
`;

/** Puts gxwf, foundry, cwltool, galaxy-tool-cache and planemo on the project's PATH. `replay` needs the corpus. */
export function installStandIns(project: Project, { replay = false } = {}): Project {
  project.tool("gxwf", PRELUDE + (replay ? REPLAY : "") + OWN_GXWF).tool("planemo", PRELUDE + PLANEMO);
  for (const name of ["foundry", "cwltool", "galaxy-tool-cache"]) project.tool(name, PRELUDE + VALIDATOR);
  return project;
}

/** A draft of our own, whose first `resolved` steps have their tools. */
export function ownDraft(resolved: number, names = ["trim", "align", "count"]): string {
  const steps = names.map((name, index) => `  ${name}:\n    tool_id: ${index < resolved ? "cat1" : "TODO"}\n`);
  return `class: GalaxyWorkflowDraft\nsteps:\n${steps.join("")}`;
}

/** The recorded draft after `resolved` of its 11 rounds. */
export function recordedDraft(resolved: number): string {
  return readFileSync(join(RECORDINGS, `inputs/sequence/${String(resolved).padStart(2, "0")}.gxwf.yml`), "utf8");
}

export interface Work {
  /** The draft after so many rounds. Default: `ownDraft`. */
  draft?: (resolved: number) => string;
  /** Whether Planemo's report is green. Default: true. */
  passes?: boolean;
}

/** The files that a model would write for a step, by their paths from the run folder. */
export function outputsOf(step: StepView, { draft = ownDraft, passes = true }: Work = {}): Record<string, string> {
  const contentOf = (path: string): string => {
    if (path === DRAFT) return draft(step.round ?? 0);
    if (step.checks.includes(`\`${path}\` reports passing tests`)) return planemoReport(passes);
    if (path.endsWith(".json")) return '{"made": true}\n';
    return /\.(?:ya?ml|cwl)$/.test(path) ? "made: true\n" : `Made by ${step.anchor}.\n`;
  };
  // What only the end of a loop checks is left to the checks that make it.
  const paths = step.writes.filter((path) => step.checks.some((check) => check.startsWith(`\`${path}\``)));
  return Object.fromEntries(paths.map((path) => [path, contentOf(path)]));
}

export function writeOutputs(project: Project, runFolder: string, step: StepView, work?: Work): Project {
  const files = Object.entries(outputsOf(step, work)).map(([path, text]) => [join(runFolder, path), text]);
  return project.write(Object.fromEntries(files));
}
