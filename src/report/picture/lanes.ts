/** What the pictures of a preview and of a goal share: a lane's card, and waves as bands. */

import type { Step } from "../../plan/step.js";
import { formatCheck } from "../../plan/verification.js";
import type { Band, Card, Item } from "./model.js";

export function laneCard({ id, description, writes, reads, checks, location }: Step, runsAlone: boolean): Card {
  const isScoped = !runsAlone && writes.length > 0;
  return {
    name: id,
    title: description,
    aside: isScoped ? writes : [runsAlone ? "runs alone" : "writes nothing"],
    facts: [
      {
        label: "Writes",
        values: isScoped ? writes : [runsAlone ? "anything, so it runs alone" : "nothing"],
        literal: isScoped,
      },
      { label: "Reads", values: reads, literal: true },
      { label: "Checks", values: checks.filter(({ kind }) => kind !== "criterion").map(formatCheck), literal: true },
      { label: "To attest", values: checks.filter(({ kind }) => kind === "criterion").map(formatCheck) },
    ],
    location,
  };
}

export function bandsOfWaves(waves: readonly (readonly string[])[], items: readonly Item[]): Band<Item>[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  return waves.map((ids, index) => ({
    kind: "Wave",
    first: index + 1,
    last: index + 1,
    members: ids.flatMap((id) => byId.get(id) ?? []),
  }));
}
