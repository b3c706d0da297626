/** The text of a pipeline's skill and of the router. A real skill must stay under 10,240 bytes, so words are few. */

import { escapeMarkdown } from "../plan/markdown.js";
import type { LoweredPlan } from "../plan/sequence.js";
import { codeSpan, oneLine, truncate } from "../plan/text.js";
import { type Binding, renderBinding } from "./binding.js";
import { renderPlan } from "./plan.js";
import { renderFetch } from "./step.js";

/** The Agent Skills limit. */
const LONGEST_DESCRIPTION = 1024;

/** What a reader needs to choose a skill. */
export interface Route {
  name: string;
  title: string;
  summary: string;
  source?: string;
  target?: string;
  /** What the user must have or want for this skill to be the right one. */
  when: string;
  repo: string;
  path: string;
}

export interface SkillParts {
  route: Route;
  notes: string[];
  tools: { name: string; check?: string; install?: string }[];
  /** Where a mold's file lies, with `MOLD` for its name. */
  moldPath: string;
  plan: LoweredPlan;
  binding: Binding;
}

export function renderSkill({ route, notes, tools, moldPath, plan, binding }: SkillParts): string {
  // Loom reads no router, so the description routes. JSON's strings are YAML's too.
  const description = truncate(oneLine(`Use when ${route.when}. ${route.summary}`), LONGEST_DESCRIPTION);
  const moldFolder = moldPath.slice(0, moldPath.lastIndexOf("/"));
  const sections = [
    `---\nname: ${route.name}\ndescription: ${JSON.stringify(description)}\nmetadata:\n  surfaces: loom\n---`,
    `# ${escapeMarkdown(route.title)}`,
    `Use when ${escapeMarkdown(route.when)}.`,
    notes.map((note) => `- ${escapeMarkdown(note)}`).join("\n"),
    tools.length > 0 && "## Check these tools first",
    tools.length > 0 && "Run each check. If one fails, offer the user its install command.",
    tools.map(renderTool).join("\n"),
    "## Start",
    [
      "1. Show the plan below as a draft, with the next free letter (in anchors and binding too) and a run folder not yet used. Get approval for it, then for its parameters.",
      "2. Only then append it, unfenced, and the binding block to `notebook.md`. Keep every file in the run folder, and run commands there.",
      "3. For each step, fetch its skill and follow it. Tick it once its Verification holds, or mark it `[!]`.",
    ].join("\n"),
    "If you have the tools `heddle_plan_add`, `heddle_plan_next`, `heddle_plan_done` and `heddle_plan_fail`, use them for 2 and 3, and never edit the plan by hand.",
    `\`\`\`plan\n${renderPlan(plan)}\n\`\`\``,
    renderBinding(binding),
    "## Fetching",
    `A skill that a mold names bare is at ${codeSpan(moldPath)}, and a mold's \`references/…\` at ${codeSpan(`${moldFolder}/references/…`)}. A reply that starts with \`Error\` is a failed fetch: retry once, then stop and ask the user to enable the skills repo ${codeSpan(route.repo)}. Never guess its text.`,
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

function renderTool({ name, check, install }: SkillParts["tools"][number]): string {
  return `- ${escapeMarkdown(name)}: ${codeSpan(oneLine(check ?? `command -v ${name}`))}; ${install ? `install: ${codeSpan(oneLine(install))}` : "ask the user how to install it"}`;
}

export function renderRouter(routes: readonly Route[]): string {
  const rows = routes
    .map(({ source = "any", target = "any", when, summary, ...fetch }) => {
      const prose = [source, target, when, summary].map(escapeMarkdown);
      return `| ${[...prose, renderFetch(fetch)].join(" | ")} |`;
    })
    .sort();
  return [
    "# Pipeline skills for Loom",
    "",
    "Find the row that fits the user's request and fetch its skill. `heddle cast` writes this file.",
    "",
    "| Source | Target | Use when | Pipeline | Fetch |",
    "| --- | --- | --- | --- | --- |",
    ...rows,
    "",
  ].join("\n");
}
