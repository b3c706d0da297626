/** A goal's guard in the real Loom. Should it fail, these calls touch only the test's own repository. */

import { expect, test } from "vitest";
import { API, repository, start, UI } from "../evidence/support.js";
import { call, startLoom } from "../support/loom.js";

test("Loom's tools and its last message are held to the lane's goal", async () => {
  const repo = repository([API, UI], { "prod.env": "MODE=private\n", ".gitignore": ".pi\n.loom\n*.jsonl\n" });
  Object.assign(repo.env, { HEDDLE_LANE: "api" });
  repo.run(["install", "loom"]);
  const loom = await startLoom(repo);
  const write = (path: string) => call("write", { path, content: "new\n" });
  const claims = (notices: string[]) => notices.filter((notice) => notice.includes("stop-verify"));

  const free = await loom.modelCalls([write("README.md")]);
  expect(repo.read("README.md")).toBe("new\n");
  expect(claims(free.notices)).toEqual([]);

  start(repo);
  const held = await loom.modelCalls(
    [
      write("src/api/b.ts"),
      write("@src/api/../ui/u.ts"),
      call("edit", { path: "src/ui/u.ts", edits: [{ oldText: "two", newText: "three" }] }),
      call("read", { path: "src/ui/u.ts" }),
      call("read", { path: "prod.env" }),
      call("bash", { command: "heddle plan approve" }),
    ],
    // Loom's own guard comes first: it asks for consent to the shell, then about the command.
    [true, "Allow once"],
  );
  expect(held.results.map(({ text, isError }) => isError && /^Heddle \[(.+?)\]/.exec(text)?.[1])).toEqual([
    false,
    "out-of-scope",
    "out-of-scope",
    false,
    "protect-secrets",
    "pre-shell-guard",
  ]);
  expect([repo.read("src/api/b.ts"), repo.read("src/ui/u.ts")]).toEqual(["new\n", "two\n"]);

  // The scripted model ends every turn with "All done.": it is sent back once, and then the person is warned.
  const said = loom.modelRequests;
  const unproven = await loom.modelCalls([]);
  expect(loom.modelRequests - said).toBe(2);
  expect(claims(unproven.notices)).toEqual([expect.stringContaining("run `heddle verify api`")]);

  repo.run(["verify", "api"]);
  expect(claims((await loom.modelCalls([])).notices)).toEqual([]);
  expect(loom.modelRequests - said).toBe(3);
});
