import { describe, expect, test } from "vitest";
import type { PreviewResult } from "../../src/index.js";
import { project } from "../support/project.js";
import { preview } from "./support.js";

const STORIES = `## Phase 1: Setup
- [x] T001 Create a.ts
## Phase 2: User Story 1 - Save
- [ ] T002 [US1] Create src/app.ts
## Phase 3: User Story 2 - Rate
- [ ] T003 [US2] Update src/app.ts
## Phase 4: Polish
- [ ] T004 Update src/app.ts
`;

describe("spec-kit", () => {
  test("adjacent [P] tasks under one heading run together, and the others in order", async () => {
    const plan = `## Phase 3.1: Core
- [X] T-001 [P] Create a.ts
- [ ] T-002 [Foundation] [P] Create b.ts
### Next
* [ ] **T003** [P] Create c.ts
- [ ] T003b Create d.ts
- [ ] T004 [P] Create e.ts
- [ ] All tests pass
\`\`\`
- [ ] T098 Create f.ts
\`\`\`
<!--
- [ ] T099 Create g.ts
-->`;
    const { waves, lanes } = await preview(plan);
    expect(waves).toEqual([["T-001", "T-002"], ["T003"], ["T003b"], ["T004"]]);
    expect(lanes.filter(({ done }) => done).map(({ id }) => id)).toEqual(["T-001"]);
  });

  test("stories run side by side, between the other phases", async () => {
    const { after, clashes } = await preview(STORIES);
    expect(after).toEqual({ T001: "", T002: "T001", T003: "T001", T004: "T002 T003" });
    expect(clashes).toMatchObject([{ lanes: ["T002", "T003"], hint: 'add "(depends on T002)" to T003' }]);
  });

  test.each([
    ["- **User Story 2 (P2)**: Can start after Setup - Depends on US1", true],
    ["- **US1 (Phase 2)**: Depends on Setup. BLOCKS US2", true],
    ["- **Phase 3**: Depends on Phase 2", true],
    ["- T003 depends on T001-T002", true],
    ["- T002 before T003", true],
    ["Setup → US1 → US2", true],
    ["| US2 | needs US1 |", true],
    ["- **User Story 2**: 依赖 US1 的模型", true],
    ["- US2 depends only on US1", true],
    ["- **US2**: its screens can be built only\n  after US1", true],
    ["- **US2**: Needs Phases 1 and 2", true],
    ["- **US2**: Depends on all previous stories", true],
    ["US1 (MVP) → US2", true],
    ["```\nPhase 2 (US1)\n  └─ T002\n    ↓\nPhase 3 (US2)\n```", true],
    ["```\nSetup\n └─▶ US1\n      └─▶ US2\n```", true],
    ["| Story | Depends on |\n|---|---|\n| US1 | Setup |\n| US2 | US1 |", true],
    ["| Story | Depends on | Beside |\n|---|---|---|\n| US2 | Setup | US1 |", false],
    ["```\nPhase 1\n ├─▶ US1\n └─▶ US2\n```", false],
    ["```\nPhase 1\n ▼     ▼\nUS1   US2\n```", false],
    ["- **User Story 2**: Can start after Phase 1 - May integrate with US1", false],
    ["- **US2**: Depends on Phase 1; independent of US1", false],
    ["- **US2**: Does not depend on US1", false],
    ["The recommended order is US1 → US2", false],
  ])("a closing %j orders the stories: %s", async (statement, orders) => {
    expect((await preview(`${STORIES}## Dependencies\n${statement}\n`)).ok).toBe(orders);
  });

  test.each([" (depends on T001)", "\n  - **Depends on**: T001 (the model)", "，依赖 T001"])(
    "%j holds",
    async (statement) => {
      const { waves } = await preview(`- [ ] T001 [P] Create a.ts\n- [ ] T002 [P] Update a.ts${statement}\n`);
      expect(waves).toEqual([["T001"], ["T002"]]);
    },
  );

  test("a passing word about a later phase closes no cycle", async () => {
    const plan =
      "## Phase 1\n- [ ] T1 Stub a.ts (revisit after T2)\n## Phase 2\n- [ ] T2 Fill a.ts\n## Notes\nT2 → T1\n";
    expect((await preview(plan)).waves).toEqual([["T1"], ["T2"]]);
  });

  test.each([
    ["a prefix", "- [x] UI-T1 [P] Edit a.ts\n- [ ] UI-T2 [P] Edit a.ts"],
    ["the mark first", "- [x] [P] T1 Edit a.ts\n- [ ] [P] T2 Edit a.ts"],
    ["a heading after the box", "- [x] ### T1 [P] Sums\n**File**: a.ts\n- [ ] ### T2 [P] Rounding\n**File**: a.ts"],
    ["bold ids", "- **T1** [P] Edit a.ts\n  - Status: done\n- **T2** [P] Edit a.ts\n## Notes\n- **T2** is small"],
    [
      "headings",
      "### T1: Sums [P] ✅\n\nEdit a.ts\n- [ ] It adds\n### T2 [P]: Rounding\n**File**: a.ts\n### T1-T2 notes",
    ],
  ])("reads tasks written with %s", async (_, plan) => {
    const cwd = project({ "tasks.md": plan });
    const { lanes, compose_diagnostics }: PreviewResult = cwd.json(["preview", "tasks.md"]);
    expect(lanes.map(({ done }) => Boolean(done))).toEqual([true, false]);
    expect(compose_diagnostics).toMatchObject([{ witness: "a.ts", hint: expect.stringContaining("remove `[P]`") }]);
  });

  test("a task moves behind a later one that it depends on", async () => {
    const { waves } = await preview(
      "- [ ] T1 Create a.ts (depends on T3)\n- [ ] T2 Create b.ts\n- [ ] T3 Create c.ts\n",
    );
    expect(waves).toEqual([["T2"], ["T3"], ["T1"]]);
  });

  test("each [P] group on a file is its own clash, finished or not", async () => {
    const pair = (box: string, id: number) =>
      `### Tests\n- [${box}] T${id} [P] Edit a.ts\n- [ ] T${id + 1} [P] Edit a.ts\n`;
    const { clashes } = await preview(pair("x", 1) + pair(" ", 3));
    expect(clashes.map(({ lanes, hint }) => [lanes, hint])).toEqual([
      [["T1", "T2"], "remove `[P]` from T2"],
      [["T3", "T4"], "remove `[P]` from T4"],
    ]);
  });

  test("names an unknown id, a repeated id and an open fence", async () => {
    const { diagnostics, lanes } = await preview(
      "- [ ] T1 Edit a.ts (depends on T9)\n- [ ] T1 Edit b.ts\n```\n- [ ] T2 x",
    );
    expect(lanes.map(({ id }) => id)).toEqual(["T1", "T1~2"]);
    expect(diagnostics.map(({ code, location }) => `${location?.line} ${code}`)).toEqual([
      "1 unknown-id",
      "2 duplicate-id",
      "3 unclosed-fence",
    ]);
  });

  test("a wide phase waits for another through one group", async () => {
    const phase = (from: number) =>
      `## Phase ${from}\n${Array.from({ length: 50 }, (_, at) => `- [ ] T${from + at} [P] Edit src/m${at}.ts\n`).join("")}`;
    const { waves, after, groups, lanes } = await preview(phase(100) + phase(200));
    expect(lanes).toHaveLength(100);
    expect(waves.map(({ length }) => length)).toEqual([50, 50]);
    expect(after.T249).toBe("group 1");
    expect(groups).toEqual({ "group 1": waves[0] });
  });

  test.each([
    ["CRLF and a byte-order mark", `\ufeff${STORIES.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", STORIES.replaceAll("] ", "]\u00a0")],
    ["blank lines and a title", `Notes\n\n${STORIES.replaceAll("\n", "\n\n")}`],
  ])("reads the same with %s", async (_, text) => {
    expect((await preview(text)).after).toEqual((await preview(STORIES)).after);
  });
});
