/** Asks a loop's oracle whether work remains, and believes only a well-formed answer. */

import { resolve } from "node:path";
import { outputTail, type RunOptions, runCommand } from "../checks/run.js";
import { isRecord } from "../io/document.js";
import { readBytes, statIfPresent } from "../io/files.js";
import { parseJson } from "../io/json.js";
import { HASH_DIGITS } from "../loom/binding.js";
import type { StepEntry } from "../loom/entry.js";
import { readStep } from "../loom/read-step.js";
import type { Pick } from "../loom/record.js";
import { splitCommand } from "../plan/command.js";
import { collecting, type Diagnostic, error } from "../plan/diagnostic.js";
import type { Target } from "./commit.js";
import { isAllowed } from "./open.js";
import { roundOf } from "./order.js";
import { redact } from "./redact.js";

export type Verdict = { kind: "work" | "finished"; pick: Pick } | { kind: "unusable"; diagnostic: Diagnostic };

/** The pick of a round that has only to end its loop. */
export const NOTHING_LEFT = "no draft step needs work";

/** The oracle of the loop that `step` belongs to. */
function oracleOf({ plan, step }: Target): string | undefined {
  return roundOf(plan, step).at(-1)?.loop?.oracle;
}

export async function askOracle(command: string, target: Target, options: RunOptions): Promise<Verdict> {
  const { fault, stdout, output } = await runCommand(command, target.folder, options);
  const reply = fault ? undefined : collecting([], () => parseJson(stdout, command));
  const name = isRecord(reply) && reply.draft === true ? nameIn(reply.step) : undefined;
  if (name !== undefined || (isRecord(reply) && reply.draft === false)) {
    const pick = { name: (await redact(name)) || NOTHING_LEFT, fingerprint: await fingerprint(command, reply, target) };
    return { kind: name === undefined ? "finished" : "work", pick };
  }
  const tail = outputTail(await redact(output));
  const diagnostic = error("oracle-failed", `the oracle \`${command}\` ${fault ?? "gave no usable answer"}`, {
    location: target.step.location,
    notes: tail ? [{ message: tail }] : undefined,
    hint: 'mend the draft or the tool: it must exit 0 and print {"draft": false} or {"draft": true, "step": [NAME]}',
  });
  return { kind: "unusable", diagnostic };
}

/** A step inside a subworkflow has a path of several names. */
function nameIn(path: unknown): string | undefined {
  const isPath =
    Array.isArray(path) && path.length > 0 && path.every((part) => typeof part === "string" && part.trim());
  return isPath ? path.join(" / ") : undefined;
}

/** Stands for the answer and the draft: the output that the command names or, failing that, every file in play. */
async function fingerprint(command: string, reply: unknown, { step, folder, workspace }: Target): Promise<string> {
  // Loading the crypto module would slow down every `done`, and few ask an oracle.
  const { sha256 } = await import("../io/hash.js");
  const hashesOf = (names: string[]): string[] =>
    names.flatMap((name) => {
      const path = resolve(folder, name);
      const read = (): string | undefined =>
        isAllowed(path, workspace) && statIfPresent(path)?.isFile() ? sha256(readBytes(path)) : undefined;
      return collecting([], read) ?? [];
    });
  const operands = splitCommand(command).slice(1);
  const { writes } = readStep(step);
  const drafts = writes.filter((name) => operands.includes(name));
  const hashes = hashesOf(drafts.length > 0 ? drafts : [...operands, ...writes]);
  return sha256(JSON.stringify([reply, hashes])).slice(0, HASH_DIGITS);
}

/** Whether the draft is as it was when this round, or an earlier one, began. */
export function hasStalled({ plan, step }: Target, { fingerprint }: Pick): boolean {
  const isSameLoop = ({ loop }: StepEntry): boolean => loop?.first === step.loop?.first;
  return plan.steps.some((other) => isSameLoop(other) && other.pick?.fingerprint === fingerprint);
}

/** The first round of the loop that becomes next once `step` is closed, if that loop has an oracle. */
export function loopAfter(target: Target): { command: string; target: Target } | undefined {
  const { plan, step } = target;
  const following = plan.steps
    .slice(plan.steps.indexOf(step) + 1)
    .find(({ state, onFailureOf }) => state === "pending" && onFailureOf !== step.number);
  if (!following?.loop || following.number !== following.loop.first) return undefined;
  // A later round already has the pick that it was made with.
  if (following.round !== 1) return undefined;
  const command = oracleOf({ ...target, step: following });
  return command === undefined ? undefined : { command, target: { ...target, step: following } };
}
