/** Stops, and a whole goal under the hook. */

import { expect, test } from "vitest";
import { API, changes, REVIEW, started, states, UI } from "../evidence/support.js";
import { project } from "../support/project.js";
import { denialIn, HostAgent } from "./events.js";

const DONE = "The work is done.";

test("an unproven claim is blocked once, and then only warned of", () => {
  const api = new HostAgent(started(), "api");
  const reason = expect.stringMatching(/^Heddle \[stop-verify\]: .+ run `heddle verify api`, or say instead/);
  expect(api.stop(DONE)).toEqual({ decision: "block", reason });
  expect(api.stop(DONE, true)).toEqual({ systemMessage: reason });
  expect(api.stop("The work is not verified yet.")).toEqual({});
  expect(api.stop(undefined)).toEqual({});
});

test("a claim needs fresh evidence of the lane that speaks, or else of the whole goal", () => {
  const repo = started();
  const api = new HostAgent(repo, "api");
  repo.run(["verify", "api"]);
  expect(api.stop(DONE)).toEqual({});
  expect(api.stop("AdaptOrch ran the lanes.")?.reason).toContain("never holds evidence of an AdaptOrch run");
  expect(new HostAgent(repo).stop(DONE)?.reason).toContain('lane "ui" has not passed');
  repo.write({ "src/api/a.ts": "changed" });
  expect(api.stop(DONE)?.reason).toContain('lane "api" is stale');
});

test("neither a damaged record nor a cut-off event makes a stop loop", () => {
  const main = new HostAgent(started().write({ ".heddle/goal/goal.json": "" }));
  expect(main.stop(DONE)?.reason).toContain("goal.json is damaged");
  expect(main.stop(DONE, true)?.decision).toBeUndefined();
  expect(main.stop("The record is damaged, so I cannot go on.")).toEqual({});
  expect(main.send('{"hook_event_name":"Stop","last_assistant_message":"The work is do')).toEqual({});
});

test("a goal goes from start to finish, with two lanes writing at the same time", async () => {
  const lanes = [API, UI].map((lane) => ({ ...lane, acceptance: [{ run: `test -f src/${lane.id}/2.ts` }] }));
  const repo = started([...lanes, REVIEW]);

  /** Tries files of both lanes, and writes those that the hook lets through, as a host would. */
  async function work(lane: string) {
    const agent = new HostAgent(repo, lane);
    for (const path of ["api/1.ts", "ui/1.ts", "api/2.ts", "ui/2.ts"]) {
      const file_path = repo.path(`src/${path}`);
      const input = JSON.stringify(agent.before("Write", { file_path, content: lane }));
      const { stdout } = await repo.start(["hook"], { input }).done;
      if (!denialIn(stdout ? JSON.parse(stdout) : undefined)) repo.write({ [file_path]: lane });
    }
    expect(agent.stop(DONE)?.decision).toBe("block");
    expect((await repo.start(["verify", lane]).done).status).toBe(0);
    expect(agent.stop(DONE, true)).toEqual({});
  }
  await Promise.all([work("api"), work("ui")]);

  expect(changes(repo)).toEqual(["api/1", "api/2", "ui/1", "ui/2"].map((name) => `added src/${name}.ts`));
  expect(["api/1", "api/2", "ui/1", "ui/2"].map((name) => repo.read(`src/${name}.ts`)).join()).toBe("api,api,ui,ui");
  expect(states(repo)).toBe("api passed, ui passed, review ready");
  const coordinator = new HostAgent(repo);
  expect(coordinator.stop(DONE)?.reason).toContain('lane "review" has not passed');

  expect(new HostAgent(repo, "review").bash("heddle verify review --attest 'I read both'")).toBeUndefined();
  repo.run(["verify", "review", "--attest", "I read both"]);
  expect(coordinator.stop(DONE)).toEqual({});
  expect(repo.run(["finish"]).status).toBe(0);
  expect(repo.read(".omk/goals/login/SYNTHESIS.md")).toContain("src/ui/2.ts");
  expect(coordinator.write("README.md")).toBeUndefined();
});

test("a spec-kit plan whose tasks mostly name no path is ticked, and finished with one more verify", () => {
  const file = "specs/001-cart/tasks.md";
  const tasks = ["Set the project up", "Add the model in src/cart.js", "Add error handling", "Tidy the code"];
  const plan = tasks.map((task, at) => `- [ ] T00${at + 1} ${task}\n`).join("");
  const repo = project({ [file]: plan }).commit();
  repo.run(["start", file]);
  expect(new HostAgent(repo).write(file)).toBeUndefined();
  for (const id of ["T001", "T002", "T003", "T004"]) {
    if (id === "T002") expect(new HostAgent(repo, id).write(file)).toContain("which the coordinator keeps");
    repo.write({ "src/cart.js": id }).run(["verify", id, "--attest", "I ran it"]);
    repo.write({ [file]: repo.read(file).replace("[ ]", "[X]") });
  }
  expect(repo.run(["audit"]).stderr).toContain('"T001", "T003", "T004" may write anything');
  expect(repo.run(["verify", "--stale", "--attest", "I ran it again"]).status).toBe(0);
  expect(repo.run(["finish"]).status).toBe(0);
});

test("where every task names its files, the coordinator may still tick them", () => {
  const repo = project({ "tasks.md": "- [ ] T001 Add the model in src/cart.js\n" }).commit();
  repo.run(["start", "tasks.md"]);
  expect(new HostAgent(repo).write("tasks.md")).toBeUndefined();
  expect(new HostAgent(repo).write("plan.md")).toContain("out-of-scope");
});
