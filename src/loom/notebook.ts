/** Reads a notebook: its plans with the state of each step, and the Galaxy runs that Loom has recorded. */

import type { Location } from "../plan/diagnostic.js";
import { requireStepLimit } from "../plan/limits.js";
import { unescapeMarkdown } from "../plan/markdown.js";
import { findCodeSpans } from "../plan/text.js";
import { BINDING_FENCE, BINDING_FORMAT, type Binding, readBinding } from "./binding.js";
import { readEntries, type StepEntry } from "./entry.js";
import { outline, ROUTING_TAG, type Section } from "./outline.js";
import { SOURCE_UNKNOWN } from "./plan.js";
import { type NotebookStep, readStep } from "./read-step.js";
import { type Fence, fieldsOf, type Line, scan } from "./scan.js";

export interface NotebookPlan<S extends StepEntry = NotebookStep> {
  letter: string;
  title: string;
  steps: S[];
  /** The heading's tag, in lower case. */
  routing?: string;
  /** From the notebook's folder. */
  runFolder?: string;
  /** What the run starts from, once the parameter table says. */
  source?: string;
  binding?: Binding;
  /** The format that its binding declares. */
  format: string;
  location: Location;
  section: Section;
}

/** A `loom-invocation` or `loom-job` block. */
export interface GalaxyRun {
  anchor: string;
  status: string;
  location: Location;
}

export interface Notebook<S extends StepEntry = NotebookStep> {
  text: string;
  plans: NotebookPlan<S>[];
  galaxyRuns: GalaxyRun[];
  /** The start of each fence or comment that lacks its end. */
  unclosed: Location[];
}

const RUN_FOLDER = /^\s*(?:[-*+] )?[*_]{0,2}Run folder[*_]{0,2}:(?:[*_]{1,2}(?= ))?(.*)$/i;
/** Unbounded, a line of megabytes would overflow the matcher's stack. */
const SOURCE_ROW = /^\s*\|\s*Source\b(?:\\.|[^\\|]){0,10000}\|((?:\\.|[^\\|]){0,500000})\|\s*$/i;
const RUN_BLOCK = /^\s*```loom-(?:invocation|job)\s*$/;
const LAST_TAG = new RegExp(`${ROUTING_TAG.source}$`, "i");

/** `file` is the notebook's name in locations. */
export function readNotebook(text: string, file: string): Notebook {
  const notebook = skimNotebook(text, file);
  return { ...notebook, plans: notebook.plans.map((plan) => ({ ...plan, steps: plan.steps.map(readStep) })) };
}

/** Reads only the state and the order of the steps. `readStep` reads the rest of one. */
export function skimNotebook(text: string, file: string): Notebook<StepEntry> {
  const { lines, quoted, fences, unclosed } = scan(text);
  const locate = ({ number }: Line): Location => ({ file, line: number, column: 1 });
  const sections = outline(lines);
  const bindings = findBindings(sections, fences);
  const galaxyRuns = findRunBlocks(quoted).map((block) => {
    const fields = fieldsOf(block);
    const anchor = fields.get("notebook_anchor") ?? "";
    return { anchor, status: fields.get("status") ?? "", location: locate(block.opening) };
  });
  const plans = sections.map((section) => readPlan(section, bindings.get(section), locate(section.heading)));
  return { text, plans, galaxyRuns, unclosed: unclosed.map(locate) };
}

/** As Loom finds them, which is inside other fences and comments too. */
function findRunBlocks(quoted: Line[]): Pick<Fence, "opening" | "body">[] {
  const blocks: Pick<Fence, "opening" | "body">[] = [];
  let body: Line[] | undefined;
  for (const line of quoted) {
    if (RUN_BLOCK.test(line.text)) {
      body = [];
      blocks.push({ opening: line, body });
    } else if (line.text.trim() === "```") body = undefined;
    else body?.push(line);
  }
  return blocks;
}

/** A binding belongs to the plan that it names. If that has one or was never cast, a copy kept the letter, and its place decides. */
function findBindings(sections: Section[], fences: Fence[]): Map<Section, Fence> {
  const byLetter = new Map(sections.map((section) => [section.letter.toLowerCase(), section]));
  const bindings = new Map<Section, Fence>();
  let index = 0;
  for (const fence of fences.filter(({ info }) => info === BINDING_FENCE)) {
    while ((sections[index]?.lastLine ?? Number.POSITIVE_INFINITY) < fence.opening.number) index++;
    const next = sections[index];
    const around = next && next.heading.number < fence.opening.number ? next : undefined;
    const letter = readBinding(fence).plan.toLowerCase();
    const named = around?.letter.toLowerCase() === letter ? around : byLetter.get(letter);
    const unbound = [named, around].flatMap((section) => (section && !bindings.has(section) ? [section] : []));
    const owner = unbound.find(isCast) ?? unbound[0];
    if (owner) bindings.set(owner, fence);
  }
  return bindings;
}

/** A cast plan fetches a skill at once, or after a gate or two. */
function isCast({ items }: Section): boolean {
  return items.slice(0, 3).some(({ headline }) => headline.includes("skills_fetch"));
}

function readPlan(section: Section, binding: Fence | undefined, location: Location): NotebookPlan<StepEntry> {
  const { letter, title, items, prose } = section;
  requireStepLimit(items.length, location);
  const find = (pattern: RegExp): string | undefined =>
    pattern.exec(prose.find(({ text }) => pattern.test(text))?.text ?? "")?.[1]?.trim();
  const runFolder = find(RUN_FOLDER);
  const source = find(SOURCE_ROW);
  const tag = LAST_TAG.exec(title);
  return {
    letter,
    title: unescapeMarkdown(title.slice(0, tag?.index).trim()),
    routing: tag?.[1]?.toLowerCase(),
    runFolder: runFolder ? (findCodeSpans(runFolder)[0]?.text ?? runFolder) : undefined,
    source: source && source !== SOURCE_UNKNOWN ? unescapeMarkdown(source) : undefined,
    binding: binding && readBinding(binding),
    format: (binding && fieldsOf(binding).get("format")) ?? BINDING_FORMAT,
    steps: readEntries(section, location.file),
    location,
    section,
  };
}
