/** A preview as the subject of a picture. */

import { buildGraph } from "../../plan/graph.js";
import { packWaves } from "../../plan/waves.js";
import type { Preview } from "../../preview/orchestrate.js";
import type { PreviewInputs } from "../../tasks/task.js";
import { renderPreview } from "../preview.js";
import { plain } from "../style.js";
import { bandsOfWaves, laneCard } from "./lanes.js";
import type { Item, Subject } from "./model.js";

export function previewSubject(preview: Preview, inputs: PreviewInputs, source: string): Subject {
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
  const hasClash = result.diagnostics.some(({ witness, severity }) => witness && severity === "error");
  return {
    title: inputs.task_text,
    noun: "lane",
    verdict: { tone: result.ok ? "good" : "bad", text: verdict },
    caption: `This is a preview: nothing has run.${hasClash ? " Only a wait keeps two lanes apart, not their waves." : ""}`,
    bands: bandsOfWaves(waves, items),
    diagnostics: result.diagnostics,
    source,
  };
}
