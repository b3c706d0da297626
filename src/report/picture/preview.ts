/** A preview as the subject of a picture. */

import { buildGraph } from "../../plan/graph.js";
import { plural } from "../../plan/text.js";
import { packWaves } from "../../plan/waves.js";
import type { Preview } from "../../preview/orchestrate.js";
import type { Task } from "../../tasks/task.js";
import { renderPreview } from "../preview.js";
import { plain } from "../style.js";
import { bandsOfWaves, laneCard } from "./lanes.js";
import type { Item, Subject } from "./model.js";

export function previewSubject(preview: Preview, { inputs, origin }: Task, source: string): Subject {
  const { result, lanes } = preview;
  const items = lanes.map(
    (lane): Item => ({
      id: lane.id,
      after: lane.after,
      state: lane.done ? { tone: "unchecked", text: "done" } : undefined,
      card: () => laneCard(lane, lane.runsAlone),
    }),
  );
  // A plan that may not run has no waves, and that is when its picture matters most.
  const waves = result.ok ? result.waves : packWaves(buildGraph(lanes), { alone: ({ runsAlone }) => runsAlone });
  const [verdict = ""] = renderPreview(preview, plain).split("\n", 1);
  const waveOf = new Map(waves.flatMap((ids, wave) => ids.map((id) => [id, wave] as const)));
  const spansWaves = result.diagnostics.some(
    ({ code, lanes: ids = [] }) => code === "write-overlap" && new Set(ids.map((id) => waveOf.get(id))).size > 1,
  );
  const unscoped = lanes.filter((lane) => lane.unscoped).length;
  const remarks = [
    "This is a preview: nothing has run.",
    unscoped > 0 && `${plural(unscoped, "lane")} may write anything, and must run alone.`,
    spansWaves && "Lanes in different waves still clash if neither waits for the other.",
  ];
  return {
    title: origin?.name ?? inputs.task_text,
    noun: "lane",
    verdict: { tone: result.ok ? "good" : "bad", text: verdict },
    caption: remarks.filter(Boolean).join(" "),
    bands: bandsOfWaves(waves, items),
    diagnostics: result.diagnostics,
    source,
  };
}
