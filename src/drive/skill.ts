/** Gets a pipeline's skill, from a cast file or from a checkout, and takes the plan and the binding out of it. */

import { dirname, join, resolve } from "node:path";
import { isRecord } from "../io/document.js";
import { displayPath, readText, readTextIfPresent, statIfPresent } from "../io/files.js";
import { parseJson } from "../io/json.js";
import { BINDING_FENCE, type Binding, readBinding } from "../loom/binding.js";
import { skimNotebook } from "../loom/notebook.js";
import { scan } from "../loom/scan.js";
import { collecting, type Diagnostic, refuse } from "../plan/diagnostic.js";
import type { AddOptions } from "./options.js";

export interface Skill {
  name: string;
  text: string;
  commit?: string;
  warnings: Diagnostic[];
}

export interface Template {
  text: string;
  runFolder: string;
  binding: Binding;
  warnings: Diagnostic[];
}

export async function loadTemplate(options: AddOptions): Promise<Template> {
  const { name, text, commit, warnings } = await loadSkill(options);
  const { fences } = scan(text);
  const body = fences.find(({ info }) => info === "plan")?.body ?? [];
  const planText = body.map((line) => line.text).join("\n");
  const [plan] = skimNotebook(planText, name).plans;
  const binding = fences.find(({ info }) => info === BINDING_FENCE);
  if (!plan?.runFolder || plan.steps.length === 0 || !binding) {
    refuse("not-a-pipeline-skill", `${name} holds no plan with a run folder and a binding`, {
      hint: "name a pipeline, or a SKILL.md that `heddle cast` wrote under casts/loom/skills/",
    });
  }
  const { runFolder } = plan;
  return { text: planText, runFolder, binding: { ...readBinding(binding), foundryCommit: commit }, warnings };
}

async function loadSkill(options: AddOptions): Promise<Skill> {
  const named = resolve(options.cwd ?? ".", options.pipeline);
  const inFolder = join(named, "SKILL.md");
  const path = statIfPresent(inFolder) ? inFolder : named;
  // A pipeline may be named by its note, which is Markdown too.
  const isFile = /\.md$/i.test(path) && !/(?:^|[\\/])content[\\/]pipelines[\\/]/.test(path);
  if (!isFile) return (await import("./foundry.js")).buildSkill(options.pipeline, options);
  return { name: displayPath(path), text: readText(path), commit: castCommit(dirname(path)), warnings: [] };
}

/** A skill that Loom cached has no provenance beside it, and a plan can do without a commit. */
function castCommit(folder: string): string | undefined {
  const path = join(folder, "_provenance.json");
  const record = collecting([], () => parseJson(readTextIfPresent(path) ?? "null", path));
  const commit = isRecord(record) && isRecord(record.mold) ? record.mold.commit : undefined;
  return typeof commit === "string" && /^[0-9a-f]+$/.test(commit) ? commit : undefined;
}
