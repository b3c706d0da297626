/** Warns of what will be missing when a pipeline runs: an input that nothing writes, or a mold's cast. */

import { type Diagnostic, warning } from "../plan/diagnostic.js";
import type { Input, Mold } from "./mold.js";
import { moldsOf, type Phase } from "./pipeline.js";
import type { Profile } from "./profile.js";

export function findGaps(phases: readonly Phase[], { artifacts }: Profile): Diagnostic[] {
  const written = new Set<string>();
  const warnings: Diagnostic[] = [];
  for (const [index, phase] of phases.entries()) {
    const { location } = phase;
    for (const mold of moldsOf(phase)) {
      // A mold can start a file that it also writes, such as a ledger. A loop only advances one.
      const isAtHand = ({ id }: Input): boolean =>
        written.has(id) ||
        Boolean(artifacts[id]?.may_be) ||
        (!phase.loop && mold.outputs.some((output) => output.id === id));
      for (const [need, inputs] of needsOf(mold)) {
        if (inputs.some(isAtHand)) continue;
        const message = `phase ${index + 1} (${mold.name}) reads ${need}, which no earlier phase writes`;
        warnings.push(
          warning("data-flow-gap", message, { location, hint: "add a phase that writes it, or supply it by hand" }),
        );
      }
      if (!mold.isCast) {
        const message = `${mold.name} has no cast, so its step fetches ${mold.skill.path}`;
        warnings.push(
          warning("mold-not-cast", message, { location, hint: "cast the mold with Foundry, then cast again" }),
        );
      }
      for (const { id } of mold.outputs) written.add(id);
    }
  }
  return warnings;
}

/** Each need, with the inputs that can meet it. */
function needsOf({ inputs }: Mold): Map<string, Input[]> {
  const needs = new Map<string, Input[]>();
  for (const input of inputs) needs.set(input.role ?? input.id, [...(needs.get(input.role ?? input.id) ?? []), input]);
  return needs;
}
