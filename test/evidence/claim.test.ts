import { expect, test } from "vitest";
import { claimSafeNarration, classifyClaim, previewOrchestrate } from "../../src/index.js";
import { project } from "../support/project.js";
import { API, repository, start, started, taskFile, UI } from "./support.js";

test("done needs fresh evidence, for the lane that speaks or else for the whole goal", () => {
  const repo = started();
  expect(repo.run(["claim", "The API is done.", "--lane", "api"])).toEqual({
    status: 1,
    stdout: "Refused.\n",
    stderr: `error[unproven-claim]: "The API is done" is a claim without evidence
  lane "api" has not passed: it has not been verified
  hint: run \`heddle verify api\`, or say instead: "The work on \`api\` is not verified yet."
`,
  });
  repo.run(["verify", "api"]);
  const asApi = { input: "Done.", env: { HEDDLE_LANE: "api" } };
  expect(repo.json(["claim", "-"], asApi)).toMatchObject({ exit: 0, kind: "completion", basis: "checked" });
  expect(repo.json(["claim", "-", "--lane", "ui"], asApi).exit).toBe(1);
  expect(repo.json(["claim", "Done."]).missing).toHaveLength(2);
  expect(repo.write({ "src/api/a.ts": "new" }).json(["claim", "-"], asApi).missing).toEqual([
    'lane "api" is stale: src/api/a.ts changed after its checks',
  ]);
});

test("an attestation alone proves nothing, and nothing proves an AdaptOrch run", () => {
  const repo = started([API, { ...UI, acceptance: [] }]);
  for (const lane of ["api", "ui"]) repo.run(["verify", lane, "--attest", "seen"]);
  expect(repo.json(["claim", "Done."])).toMatchObject({ exit: 0, basis: "attested" });
  expect(repo.json(["claim", "AdaptOrch deployed it."])).toMatchObject({ exit: 1, kind: "execution" });
  expect(repo.json(["claim", "Done.", "--lane", "ui"]).missing).toEqual([
    "the evidence is only attested: Heddle ran no check",
  ]);
});

test("each wording that a refusal offers is itself safe", () => {
  const repo = started([{ ...API, id: "done", acceptance: [] }]);
  const refusals = [project().json(["claim", "Done."]), repo.json(["claim", "Deployed via AdaptOrch."])];
  refusals.push(repo.json(["claim", "Done."]));
  repo.run(["verify", "done", "--attest", "seen"]);
  refusals.push(repo.json(["claim", "Done."]));
  for (const { rewrite_hint } of refusals) {
    const [, wording = "Done."] = /say instead: "(.*)"$/.exec(rewrite_hint) ?? [];
    expect(classifyClaim(wording), wording).toEqual({ kind: "safe" });
  }
});

test("claimSafeNarration accepts done only for the goal that was started from its preview", async () => {
  const repo = repository([API]);
  const options = { cwd: repo.root };
  const preview = await previewOrchestrate(JSON.parse(taskFile([API])), options);
  expect((await claimSafeNarration(preview, "I plan one lane.")).ok).toBe(true);
  repo.write({ [preview.evidence.evidence_paths[0] as string]: "All tests passed" });
  expect(await claimSafeNarration(preview, "Done.", options)).toMatchObject({
    ok: false,
    rewrite_hint: expect.stringContaining("no goal was started"),
  });
  start(repo).run(["verify", "api"]);
  expect((await claimSafeNarration(preview, "Done.", options)).ok).toBe(true);
  const other = await previewOrchestrate(JSON.parse(taskFile([{ ...API, acceptance: [{ run: "false" }] }])), options);
  expect((await claimSafeNarration(other, "Done.", options)).ok).toBe(false);
});
