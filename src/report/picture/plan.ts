/** A Loom plan as the subject of a picture: its steps in a row, with a band for each round of a loop. */

import { openPlan } from "../../drive/open.js";
import type { PlanOptions } from "../../drive/options.js";
import type { StatusResult } from "../../drive/results.js";
import { viewStep } from "../../drive/view.js";
import type { StepEntry } from "../../loom/entry.js";
import { renderProgress } from "../plan.js";
import type { Band, Card, Item, State, Subject } from "./model.js";

const TONES = { checked: "good", attested: "unchecked", skipped: "skipped", failed: "bad", pending: "idle" } as const;
const VERDICTS = { good: "Finished", active: "Not finished", bad: "Held back" };

export function planSubject(status: StatusResult, options: PlanOptions): Subject {
  // The status has only a summary of each step.
  const { steps } = openPlan(options).plan;
  const { plan, title, finished, next, run_folder, diagnostics } = status;
  const bands: Band<Item>[] = [];
  for (const [index, step] of steps.entries()) {
    const before = steps[index - 1];
    const number = step.round ?? step.number;
    let band = bands.at(-1);
    if (!band || before?.round !== step.round || before?.loop?.first !== step.loop?.first) {
      band = { kind: step.round ? "Round" : "Step", first: number, last: number, members: [] };
      bands.push(band);
    }
    band.last = number;
    const standing = step.state === "done" ? (step.basis ?? "attested") : step.state;
    const state: State =
      step.location.line === next?.line ? { tone: "active", text: "next" } : { tone: TONES[standing], text: standing };
    band.members.push({ id: step.id, after: step.after, state, card: () => stepCard(step) });
  }
  const tone = finished ? "good" : next ? "active" : "bad";
  return {
    title: `Plan ${plan}: ${title}`,
    noun: "step",
    verdict: { tone, text: `${VERDICTS[tone]}: ${renderProgress(status)}.` },
    caption: `Paths count from ${run_folder === "." ? "the notebook's folder" : run_folder}.`,
    bands,
    diagnostics,
  };
}

function stepCard(entry: StepEntry): Card {
  const step = viewStep(entry);
  const { number, round, loop, gate = "", optional = "", skipped = "", on_failure_of } = step;
  const picked = step.resolved ?? step.pick ?? "";
  const condition = on_failure_of ? `if step ${on_failure_of} fails` : "";
  const remark = picked || condition || (gate && "needs approval");
  return {
    name: round ? `${number}-${round}` : String(number),
    title: step.title,
    aside: remark ? [remark] : step.writes,
    facts: [
      { label: "Do", values: [step.description] },
      { label: step.resolved ? "Resolved" : "Pick", values: [picked], literal: true },
      { label: "Runs", values: [condition] },
      { label: "Gate", values: [gate] },
      { label: "Optional", values: [optional] },
      { label: "Reads", values: step.reads, literal: true },
      { label: "Writes", values: step.writes, literal: true },
      { label: "Checks", values: step.checks, literal: true },
      { label: "Oracle", values: [loop?.oracle ?? ""], literal: true },
      { label: "At the end", values: loop?.end_checks ?? [], literal: true },
      { label: "Skipped", values: [skipped] },
      // The latest first, since a long list loses its end.
      {
        label: "Evidence",
        values: step.evidence.toReversed().map(({ event, time, text }) => `${event}${time ? ` ${time}` : ""}: ${text}`),
      },
    ],
    location: entry.location,
  };
}
