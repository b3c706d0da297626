/** The four lowering rules, for a mold, a loop, a branch and a gate. Each phase becomes one step. */

import type { Check } from "../plan/check.js";
import type { Loop, LoweredStep, Way } from "../plan/sequence.js";
import { type CheckContext, commonChecks, endChecks, moldChecks, profileCommand, tidyChecks } from "./checks.js";
import { replaceLinks } from "./links.js";
import type { Mold } from "./mold.js";
import { type Arm, moldsOf, type Phase } from "./pipeline.js";
import type { MoldRules, Profile } from "./profile.js";

interface Lowering extends CheckContext {
  repo: string;
  /** The latest step of each mold so far. */
  stepsByMold: Map<string, number>;
}

type Work = Pick<LoweredStep, "title" | "description" | "ways" | "checks" | "gate" | "onFailureOf">;

const ASK_THE_USER: Way = { kind: "prose", text: "ask the user" };

export function lowerPhases(phases: readonly Phase[], profile: Profile, repo: string): LoweredStep[] {
  const files = new Map<string, string>();
  const lowering: Lowering = { profile, files, repo, stepsByMold: new Map() };
  const bodies = findBodies(phases);
  return phases.map((phase, index) => {
    const number = index + 1;
    const molds = moldsOf(phase);
    const reads = molds.flatMap(({ inputs }) => inputs.flatMap(({ id }) => files.get(id) ?? []));
    const outputs = molds.flatMap((mold) => mold.outputs);
    for (const { id, file } of outputs) files.set(id, file);

    const work = lowerWork(phase, lowering);
    const body = bodies.get(number);
    const loop = body && lowerLoop(phases, number, body, lowering);
    for (const { name } of molds) lowering.stepsByMold.set(name, number);
    return {
      ...work,
      id: String(number),
      number,
      after: number > 1 ? [String(number - 1)] : [],
      reads: [...new Set(reads)],
      writes: [...new Set(outputs.map(({ file }) => file))],
      loop,
      location: phase.location,
    };
  });
}

function lowerWork(phase: Phase, lowering: Lowering): Work {
  switch (phase.kind) {
    case "mold":
      return lowerMold(phase.mold, lowering);
    case "branch":
      return lowerBranch(phase.name, phase.arms, lowering);
    case "gate":
      return lowerGate(phase.text);
  }
}

function lowerMold(mold: Mold, lowering: Lowering): Work {
  const { instruction, approval, after_failure_of: failing }: MoldRules = lowering.profile.molds[mold.name] ?? {};
  const summary = withoutLinks(mold.summary) || "Follow this skill.";
  return {
    title: mold.name,
    description: instruction ? `${summary} ${instruction}` : summary,
    ways: [skillOf(mold, lowering)],
    checks: withCriterion(
      moldChecks(mold, lowering),
      "the skill was followed to its end, and its result is in the run folder",
    ),
    gate: approval ?? undefined,
    onFailureOf: failing ? lowering.stepsByMold.get(failing) : undefined,
  };
}

function lowerBranch(name: string, arms: Arm[], lowering: Lowering): Work {
  const ways = arms.map((arm): Way => {
    if (arm.kind === "mold") return skillOf(arm.mold, lowering);
    return arm.kind === "user" ? ASK_THE_USER : { kind: "prose", text: withoutLinks(arm.text) };
  });
  const checks = commonChecks(arms.map((arm) => (arm.kind === "mold" ? moldChecks(arm.mold, lowering) : [])));
  const molds = arms.flatMap((arm) => (arm.kind === "mold" ? arm.mold.name : []));
  const instructions = molds.flatMap((mold) => {
    const instruction = lowering.profile.molds[mold]?.instruction;
    return instruction ? `With ${mold}: ${instruction}` : [];
  });
  return {
    title: name,
    description: [...instructions, "Stop at the first that works:"].join(" "),
    gate: molds.flatMap((mold) => lowering.profile.molds[mold]?.approval ?? []).join("; or ") || undefined,
    ways: ways.includes(ASK_THE_USER) ? ways : [...ways, ASK_THE_USER],
    checks: withCriterion(checks, "one of these gave a usable result"),
  };
}

function lowerGate(text: string): Work {
  return {
    title: "approval",
    description: "Show the work so far, then stop until a person approves it.",
    ways: [],
    checks: [{ kind: "criterion", text: "a person has approved" }],
    gate: withoutLinks(text),
  };
}

interface Body {
  first: number;
  last: number;
}

/** Adjacent loop phases are one body. */
function findBodies(phases: readonly Phase[]): Map<number, Body> {
  const bodies = new Map<number, Body>();
  phases.forEach(({ loop }, index) => {
    if (!loop) return;
    const body = bodies.get(index) ?? { first: index + 1, last: index + 1 };
    body.last = index + 1;
    bodies.set(index + 1, body);
  });
  return bodies;
}

function lowerLoop(phases: readonly Phase[], number: number, { first, last }: Body, lowering: Lowering): Loop {
  const rulesOf = (phase?: Phase): MoldRules =>
    (phase?.kind === "mold" && lowering.profile.molds[phase.mold.name]) || {};
  const mender = lowering.stepsByMold.get(rulesOf(phases[number - 1]).mended_by ?? "") ?? 0;
  const loop: Loop = { first, last, mendAt: mender >= first ? mender : undefined, atEnd: [] };
  if (number < last) return loop;

  const body = phases.slice(first - 1, last);
  const oracle = body.map(rulesOf).findLast((rules) => rules.oracle)?.oracle;
  const atEnd = body.flatMap((phase) => (phase.kind === "mold" ? endChecks(phase.mold, lowering) : []));
  if (oracle) return { ...loop, oracle: profileCommand(oracle, lowering), atEnd: tidyChecks(atEnd) };
  const endStates = body.flatMap(moldsOf).flatMap(({ loopEndState }) => loopEndState ?? []);
  const criteria = (endStates.length > 0 ? endStates : ["no work remains"]).map(
    (text): Check => ({ kind: "criterion", text: withoutLinks(text) }),
  );
  return { ...loop, atEnd: tidyChecks([...atEnd, ...criteria]) };
}

function skillOf({ skill }: Mold, { repo }: Lowering): Way {
  return { kind: "skill", repo, path: skill.path };
}

/** A step whose checks would all pass with no work done needs someone's word. */
function withCriterion(checks: Check[], text: string): Check[] {
  const canFail = checks.some((check) => check.kind !== "file" || !check.ifPresent);
  return tidyChecks(canFail ? checks : [...checks, { kind: "criterion", text }]);
}

function withoutLinks(text: string): string {
  return replaceLinks(text, (_target, display) => display).trim();
}
