/** Appends a pipeline's plan to a notebook, under a letter and a run folder of its own. */

import { dirname, relative, resolve } from "node:path";
import { accessing, displayPath, isInside, listFolder, readTextIfPresent, toPosix } from "../io/files.js";
import { makeFolder } from "../io/write.js";
import { renderBinding } from "../loom/binding.js";
import type { StepEntry } from "../loom/entry.js";
import { type Notebook, skimNotebook } from "../loom/notebook.js";
import { placePlan } from "../loom/plan.js";
import { refuse } from "../plan/diagnostic.js";
import { userOf } from "./hazards.js";
import { confine, notebookPath, openText } from "./open.js";
import type { AddOptions } from "./options.js";
import { commandsOfSteps } from "./order.js";
import { redact } from "./redact.js";
import type { AddResult } from "./results.js";
import { loadTemplate, type Template } from "./skill.js";
import { viewPlan } from "./view.js";
import { writeNotebook } from "./write.js";

export async function addPlan(given: AddOptions): Promise<AddResult> {
  const options = { ...given, source: await redact(given.source) };
  const path = notebookPath(options);
  const template = await loadTemplate(options);
  let text = "";
  const append = (before = ""): string => {
    const { plan, folder } = draft(skimNotebook(before, displayPath(path)), dirname(path), template, options);
    if (!options.dryRun) accessing("write", folder, () => makeFolder(folder));
    text = plan;
    return before + gapAfter(before) + plan;
  };
  const after = options.dryRun
    ? append(readTextIfPresent(path, { keepBom: true }))
    : await writeNotebook(path, append, (now) => now.includes(text.split("\n### ", 1)[0] ?? text));
  const open = openText(after, path, options);
  return { ...(await viewPlan(open, template.warnings)), text, commands: commandsOfSteps(open.plan.steps) };
}

function gapAfter(text: string): string {
  if (text === "" || /\n\r?\n$/.test(text.slice(-3))) return "";
  return text.endsWith("\n") ? "\n" : "\n\n";
}

function draft(
  notebook: Notebook<StepEntry>,
  base: string,
  template: Template,
  options: AddOptions,
): { plan: string; folder: string } {
  if (notebook.unclosed.length > 0) {
    refuse("unclosed-block", "a fence or comment never ends, and would hide the new plan", {
      location: notebook.unclosed[0],
      hint: "close it",
    });
  }
  const letter = freeLetter(notebook);
  const folder = confine(resolve(base, options.run ?? freeFolder(notebook, base, template)), options.workspace);
  const runFolder = toPosix(relative(base, folder));
  if (runFolder === "" || !isInside(base, folder) || /[`\p{Cc}\u2028\u2029]|\{#|^\s|\s$/u.test(runFolder)) {
    refuse("bad-run-folder", `${JSON.stringify(options.run ?? template.runFolder)} cannot name a run folder`, {
      hint: "name a folder below the notebook's own, such as --run first-try",
    });
  }
  const user = userOf(folder, notebook.plans, base);
  if (user) {
    refuse("run-folder-taken", `plan ${user.letter} already uses the run folder ${user.runFolder}`, {
      location: user.location,
      hint: "choose another with --run NAME",
    });
  }
  const { source } = options;
  const binding = renderBinding({ ...template.binding, plan: letter });
  return { plan: `${placePlan(template.text, { letter, runFolder, source })}\n\n${binding}\n`, folder };
}

/** A to Z, then AA. A letter that only an anchor or a Galaxy run still names is not free either. */
function freeLetter({ plans, text }: Notebook<StepEntry>): string {
  const anchored = Array.from(
    text.matchAll(/(?:\{#|notebook_anchor: "?)plan-([a-z]+)-step-/gi),
    (match) => match[1] ?? "",
  );
  const used = [...plans.map(({ letter }) => letter), ...anchored].map((letter) => letter.toUpperCase());
  const taken = new Set(used);
  let index = used.reduce(
    (highest, letter) => Math.max(highest, /^[A-Z]$/.test(letter) ? letter.charCodeAt(0) - 64 : 0),
    0,
  );
  while (taken.has(letterAt(index))) index++;
  return letterAt(index);
}

function letterAt(index: number): string {
  return (index < 26 ? "" : letterAt(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** Files left by an earlier run would pass the new plan's checks, so a folder that holds any is not free. */
function freeFolder(notebook: Notebook<StepEntry>, base: string, { runFolder }: Template): string {
  for (let count = 1; ; count++) {
    const name = count === 1 ? runFolder : `${runFolder}-${count}`;
    const folder = resolve(base, name);
    const isNamed = notebook.plans.some((plan) => plan.runFolder === name);
    if (!isNamed && listFolder(folder).length === 0) return name;
  }
}
