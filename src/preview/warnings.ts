/** What stage C points out without stopping the plan. */

import { isAbsolute, relative } from "node:path";
import { collecting, type Diagnostic, warning } from "../plan/diagnostic.js";
import { buildGraph, type Graph } from "../plan/graph.js";
import { addTo } from "../plan/lists.js";
import type { PreviewSignalRecord } from "../routing/route.js";
import { findReadClashes, type ReadClash, type ScopedStep } from "../scope/clashes.js";
import { type Probe, parseScope } from "../scope/parse.js";
import type { Repository } from "../tasks/repository.js";
import type { Origin, Task } from "../tasks/task.js";
import type { Lane } from "./lane.js";
import { idsOf, nameLanes, patternNotes } from "./wording.js";

const MOST_READERS_DETAILED = 100;

/** One warning for all the lanes that have the same fault. `says` is for one lane, then for several. */
function warnOf(lanes: readonly Lane[], code: string, says: [string, string], hint: string): Diagnostic[] {
  if (lanes.length === 0) return [];
  const message = `${nameLanes(lanes)} ${says[lanes.length > 1 ? 1 : 0]}`;
  return [warning(code, message, { location: lanes[0]?.location, lanes: idsOf(lanes), hint })];
}

export function grantWarnings(lanes: readonly Lane[]): Diagnostic[] {
  return [
    ...warnOf(
      lanes.filter(({ unscoped }) => unscoped),
      "no-scope",
      [
        "has no scope, so it may write anything and runs alone",
        "have no scope, so each may write anything and runs alone",
      ],
      "add a `scope`, or `authority: read-only`",
    ),
    ...warnOf(
      lanes.filter(({ writeScope }) => writeScope?.include.length === 0 && writeScope.exclude.length > 0),
      "only-exclusions",
      ["has only exclusions, so it may write nothing", "have only exclusions, so they may write nothing"],
      'add what they are taken from, such as "**"',
    ),
    ...warnOf(
      lanes.filter(({ checks }) => checks.length === 0),
      "no-acceptance",
      ["has no acceptance, so nothing can check it", "have no acceptance, so nothing can check them"],
      "add `acceptance: [{run: COMMAND}]`, or a criterion to attest",
    ),
  ];
}

/** An imported plan has no place for checks, so only its missing paths are pointed out. */
export function importWarnings(lanes: readonly Lane[], { diagnostics, pathHint }: Origin): Diagnostic[] {
  function list(alone: Lane[], code: string, what: string): Diagnostic[] {
    if (alone.length === 0) return [];
    const ids = idsOf(alone);
    const message =
      ids.length > 1
        ? `${ids.length} tasks name ${what}, so each runs alone`
        : `1 task names ${what}, so it runs alone`;
    return [
      warning(code, `${message}: ${ids.join(", ")}`, { location: alone[0]?.location, lanes: ids, hint: pathHint }),
    ];
  }
  return [
    ...diagnostics,
    ...list(
      lanes.filter(({ unscoped }) => unscoped),
      "no-scope",
      "no path to write",
    ),
    ...list(
      lanes.filter(({ runsAlone, unscoped }) => runsAlone && !unscoped),
      "shared-folder",
      "a folder that others write in",
    ),
  ];
}

/** Says so when a guessed domain is why lanes may not write. */
export function defaultNotice(defaulted: readonly Lane[], { domain_id, authority }: PreviewSignalRecord): Diagnostic[] {
  const reason = `${authority}, the default of the domain ${domain_id}`;
  return warnOf(
    defaulted.filter(({ runsAlone }) => !runsAlone),
    "domain-default",
    [`is ${reason}`, `are ${reason}`],
    "give a lane that must write a `scope`",
  );
}

/** One warning for each of the first readers, and one for all the others. */
export function readWarnings(graph: Graph<Lane>, probe: Probe, origin?: Origin): Diagnostic[] {
  const byReader = new Map<Lane, ReadClash<Lane>[]>();
  for (const clash of findReadClashes(graph, { probe, detailed: MOST_READERS_DETAILED })) {
    addTo(byReader, clash.reader.step, clash);
  }
  const others = warnOf(
    [...byReader.keys()].slice(MOST_READERS_DETAILED),
    "read-while-written",
    ["also reads what a parallel lane may be writing", "also read what parallel lanes may be writing"],
    "order the lanes above first, and preview again",
  );
  const detailed = [...byReader.values()].slice(0, MOST_READERS_DETAILED).flatMap((clashes) => {
    const [first] = clashes;
    if (!first) return [];
    const { reader, witness } = first;
    const writers = clashes.flatMap((clash) => clash.writers);
    const lanes = writers.map(({ step }) => step);
    const notes = patternNotes([reader, ...writers], reader);
    const message = `lane "${reader.step.id}" reads what ${nameLanes(lanes)} may be writing, such as ${witness}`;
    const order =
      origin?.orderHint(lanes.map(({ id }) => [id, reader.step.id])) ??
      `add \`after: [${idsOf(lanes).join(", ")}]\` to "${reader.step.id}"`;
    return warning("read-while-written", message, {
      location: notes[0]?.location,
      notes,
      hint: `${order} if it needs their result`,
      lanes: idsOf([reader.step, ...lanes]),
      witness,
    });
  });
  return [...detailed, ...others];
}

/** Each hint is asked as a reader that runs beside every lane, so that the index of the scopes answers. */
export function pathHintWarnings({ inputs, locate }: Task, lanes: readonly Lane[], probe: Repository): Diagnostic[] {
  const { path_hints: hints = [] } = inputs;
  if (hints.length === 0 || lanes.length === 0 || lanes.some(({ unscoped }) => unscoped)) return [];
  const readers = hints.map((hint, index): ScopedStep => {
    const pattern = isAbsolute(hint) ? relative(probe.root, hint) || "." : hint;
    return { id: `hint ${index}`, after: [], readScope: collecting([], () => parseScope([pattern], { probe })) };
  });
  const writers = lanes.map(
    // A lane that runs alone takes no part in clashes, and so has no parsed scope.
    ({ id, writes, writeScope = parseScope(writes, { probe }) }): ScopedStep => ({
      id: `lane ${id}`,
      after: [],
      writeScope,
    }),
  );
  const covered = new Set(findReadClashes(buildGraph([...writers, ...readers])).map(({ reader }) => reader.step));
  return readers.flatMap((reader, index) =>
    covered.has(reader)
      ? []
      : warning("hint-outside-scopes", `no lane may write the path hint "${hints[index]}"`, {
          location: locate(["path_hints", index]),
          hint: "add it to a lane's scope if it has to change",
        }),
  );
}
