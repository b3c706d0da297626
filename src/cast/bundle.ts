/** Builds one pipeline's skill in memory, and notes every file that went into it. */

import { type Checkout, resolveLink } from "../foundry/checkout.js";
import { findGaps } from "../foundry/gaps.js";
import { replaceLinks, slugOf } from "../foundry/links.js";
import { lowerPhases } from "../foundry/lower.js";
import type { Mold } from "../foundry/mold.js";
import { moldsOf, type Pipeline, readPipeline } from "../foundry/pipeline.js";
import type { Profile } from "../foundry/profile.js";
import type { Source } from "../foundry/source.js";
import { collectTools, type Tool } from "../foundry/tools.js";
import { type Binding, HASH_DIGITS } from "../loom/binding.js";
import { FIRST_LETTER } from "../loom/plan.js";
import { type Route, renderSkill } from "../loom/skill.js";
import { splitCommand } from "../plan/command.js";
import type { Diagnostic } from "../plan/diagnostic.js";
import { commandsOfStep, type LoweredPlan, type LoweredStep, type Routing } from "../plan/sequence.js";
import { bundlePaths, SKILL_PREFIX } from "./layout.js";

export interface BundleOptions {
  routing: Routing;
  /** The name of Foundry among Loom's skills repos. */
  repo: string;
  /** The user's profile, from the root. */
  profile: string | null;
}

export const DEFAULT_OPTIONS: BundleOptions = { routing: "local", repo: "foundry", profile: null };

export interface Bundle {
  pipeline: Pipeline;
  options: BundleOptions;
  route: Route;
  plan: LoweredPlan;
  binding: Binding;
  tools: Tool[];
  skill: string;
  /** The sha256 of each input, by its path from the root. */
  inputs: Record<string, string>;
  warnings: Diagnostic[];
}

/** `path` is the pipeline's note, from the root. */
export function buildBundle(checkout: Checkout, path: string, profile: Profile, options: BundleOptions): Bundle {
  const pipeline = readPipeline(checkout, path);
  const molds = [...new Set(pipeline.phases.flatMap(moldsOf))];
  const route = routeOf(pipeline, profile, options.repo);
  const steps = lowerPhases(pipeline.phases, profile, options.repo);
  const plan = {
    title: pipeline.title,
    routing: options.routing,
    runFolder: `${pipeline.slug}-run`,
    source: route.source,
    steps,
  };
  const binding = {
    plan: FIRST_LETTER,
    pipeline: pipeline.slug,
    noteHash: pipeline.source.hash.slice(0, HASH_DIGITS),
    casts: Object.fromEntries(molds.map(({ name, skill }) => [slugOf(name), skill.hash.slice(0, HASH_DIGITS)])),
  };
  const { tools, sources } = collectTools(
    checkout,
    molds.flatMap((mold) => mold.declaredTools),
    [
      ...molds.flatMap((mold) => [...mold.referencedTools, ...(profile.molds[mold.name]?.tools ?? [])]),
      ...steps.flatMap(programsOf),
    ],
  );
  const notes = pipeline.harnessNotes.map((note) => resolveLinks(note, checkout, sources));
  const skill = renderSkill({ route, notes, tools, moldPath: moldPathOf(molds, checkout), plan, binding });

  const inputs = [
    pipeline.source,
    ...molds.flatMap((mold) => mold.sources),
    ...sources,
    ...profile.files,
    checkout.target ?? [],
  ].flat();
  return {
    pipeline,
    options,
    route,
    plan,
    binding,
    tools,
    skill,
    inputs: Object.fromEntries(
      inputs.toSorted((a, b) => (a.path < b.path ? -1 : 1)).map((input) => [input.path, input.hash]),
    ),
    warnings: [...pipeline.warnings, ...findGaps(pipeline.phases, profile)],
  };
}

function routeOf({ slug, title, summary, tags }: Pipeline, profile: Profile, repo: string): Route {
  const tagged = (axis: string): string[] =>
    tags.flatMap((tag) => new RegExp(`^#?${axis}/(.+)`).exec(tag.toLowerCase())?.[1] ?? []);
  const [sources, targets] = [tagged("source"), tagged("target")];
  const wish = targets.map((target) => profile.targets[target] ?? target).join(" or ") || title;
  const start = sources.map((source) => profile.sources[source] ?? source).join(" and ");
  const own = profile.pipelines[slug];
  const name = SKILL_PREFIX + slug;
  return {
    name,
    title,
    summary: replaceLinks(summary, (_target, display) => display),
    source: own?.source ?? (sources.join(", ") || undefined),
    target: targets.join(", ") || undefined,
    when: own?.when ?? `the user wants ${wish}${start && ` from ${start}`}`,
    repo,
    path: bundlePaths(name).skill,
  };
}

function programsOf({ checks, loop }: LoweredStep): string[] {
  return commandsOfStep(checks, loop).flatMap((command) => splitCommand(command).slice(0, 1));
}

/** A link to a mold becomes its bare name, which the skill tells how to fetch. Any other keeps its words. */
function resolveLinks(text: string, checkout: Checkout, sources: Source[]): string {
  return replaceLinks(text, (target, display) => {
    const note = resolveLink(checkout, target);
    if (note?.type !== "mold") return display;
    sources.push(note.source);
    return slugOf(display) === target ? note.name : `${display} (${note.name})`;
  });
}

/** The layout that this pipeline's own molds have. */
function moldPathOf(molds: Mold[], { castPaths }: Checkout): string {
  const layouts = [...castPaths, "content/molds/{mold}/index.md", "content/molds/{mold}.md"];
  const used = layouts.find((layout) =>
    molds.some(({ name, skill }) => layout.split("{mold}").join(name) === skill.path),
  );
  return (used ?? layouts[0] ?? "").replaceAll("{mold}", "MOLD");
}
