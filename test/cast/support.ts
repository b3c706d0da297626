import { join } from "node:path";
import { dump } from "js-yaml";
import { type Project, project, REPOSITORY } from "../support/project.js";

const EXAMPLE = join(REPOSITORY, "examples/foundry");

export function example() {
  return project().copy(EXAMPLE);
}

export function note(header: object) {
  return `---\n${dump(header, { skipInvalid: true })}---\n`;
}

export function pipeline(phases: unknown[], more = {}) {
  return note({ type: "pipeline", title: "Demo", summary: "A demo.", phases, ...more });
}

export function mold(more = {}) {
  return note({ type: "mold", summary: "Does a thing.", ...more });
}

export function output(id: string, kind: string, file: string) {
  return { id, kind, default_filename: file };
}

export function skillOf(made: Project, slug = "demo") {
  return made.read(`casts/loom/skills/pipeline-${slug}/SKILL.md`);
}

/** What a model copies into the notebook. */
export function planOf(skill: string) {
  const fences = [...skill.matchAll(/^```plan\n([\s\S]*?)^```$/gm)];
  if (fences.length !== 1) throw new Error(`${fences.length} plan fences`);
  return fences[0][1];
}

/** Each step's lines. */
export function stepsOf(skill: string) {
  return planOf(skill)
    .split("\n\n### Parameters")[0]
    .split(/\n(?=- \[ \])/)
    .slice(1);
}

export function bullet(step: string, label: string) {
  return new RegExp(`^  - ${label}: (.*)$`, "m").exec(step)?.[1];
}

export function fetched(text: string) {
  return [...text.matchAll(/skills_fetch\(\{repo: "foundry", path: "([^"]+)"\}\)/g)].map(([, path]) => path);
}
