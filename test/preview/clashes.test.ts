import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { overlap } from "../../src/index.js";
import { codes, project } from "../support/project.js";
import { preview } from "./support.js";

describe("clashes", () => {
  const writers = (scopes: Record<string, string[]>) => Object.entries(scopes).map(([id, scope]) => ({ id, scope }));

  test("one diagnostic names every lane on a path", async () => {
    const result = await preview(writers({ a: ["x.ts"], b: ["x.ts", "y.ts"], c: ["x.ts"], d: ["y.ts"], e: ["z.ts"] }));
    expect(result).toMatchObject({ ok: false, waves: [] });
    expect(result.compose_diagnostics).toMatchObject([
      { code: "write-overlap", lanes: ["a", "b", "c"], witness: "x.ts" },
      { code: "write-overlap", lanes: ["b", "d"], witness: "y.ts" },
    ]);
  });

  test("lanes that wait for each other through a third do not clash, but a cap is no wait", async () => {
    const chain = [
      { id: "a", scope: ["x.ts"] },
      { id: "b", scope: ["y.ts"], after: ["a"] },
      { id: "c", scope: ["x.ts"], after: ["b"] },
    ];
    expect((await preview(chain)).diagnostics).toEqual([]);
    const capped = await preview(writers({ a: ["x.ts"], b: ["x.ts"] }), { budget_caps: { max_lanes: 1 } });
    expect(codes(capped)).toEqual(["write-overlap"]);
  });

  test("the repository says whether a name is a file, and supplies the witness", async () => {
    const made = project({ Makefile: "", "src/api/users.py": "", ".git/HEAD": "" });
    const cwd = made.path("src");
    expect((await preview(writers({ a: ["Makefile"], b: ["**/*.md"] }), {}, { cwd })).ok).toBe(true);
    expect((await preview(writers({ a: ["Makefile"], b: ["**/*.md"] }))).ok).toBe(false);
    const { diagnostics } = await preview(writers({ a: ["src/**"], b: ["**/*.py"] }), {}, { cwd });
    expect(diagnostics[0]?.witness).toBe("src/api/users.py");
  });

  test.each([".env", ".git/config", ".omk/goals/g/evidence/a.md"])("%s is out of every scope", async (path) => {
    const result = await preview(writers({ a: [path], b: [path] }));
    expect(result.ok).toBe(true);
    expect(codes(result)).toEqual(["protected-path", "protected-path"]);
    expect(result.lanes[0]?.scope).toEqual([]);
  });

  test.each(["keyboard.ts", ".env.example"])("%s is an ordinary file", async (path) => {
    expect(codes(await preview(writers({ a: [path], b: [path] })))).toEqual(["write-overlap"]);
  });

  test("lanes that share an evidence file clash, in any order and any spelling", async () => {
    const grants = [
      { id: "a", scope: ["a/"], evidence_output_path: "out/e.md" },
      { id: "b", scope: ["b/"], evidence_output_path: "./OUT//e.md", after: ["a"] },
    ];
    expect((await preview(grants, {}, { serialize: true })).compose_diagnostics).toMatchObject([
      { code: "write-overlap", severity: "error", lanes: ["a", "b"], witness: "out/e.md" },
    ]);
  });

  test("serialize adds waits, and says which", async () => {
    const result = await preview(
      writers({ a: ["x.ts"], b: ["x.ts"], c: ["x.ts"], d: ["y.ts"] }),
      {},
      { serialize: true },
    );
    expect(result).toMatchObject({ ok: true, waves: [["a", "d"], ["b"], ["c"]] });
    expect(result.lanes.map(({ after }) => after)).toEqual([[], ["a"], ["b"], []]);
    expect(result.added_waits).toEqual([
      { lane: "b", after: "a", witness: "x.ts" },
      { lane: "c", after: "b", witness: "x.ts" },
    ]);
  });

  test("after serialize, no wave holds two lanes that overlap, and the waits settle the plan", async () => {
    const cwd = project().root;
    const pattern = fc.constantFrom("a/**", "a/x.ts", "*/x.ts", "b/*.md", "**/*.md", "b/", "c/y.ts", "{a,c}/*.ts");
    const lane = fc.record({
      scope: fc.array(pattern, { minLength: 1, maxLength: 2 }),
      waits: fc.array(fc.nat(), { maxLength: 1 }),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(lane, { maxLength: 7 }), async (drafts) => {
        const grants = drafts.map(({ scope, waits }, index) => {
          const later = drafts.length - 1 - index;
          return { id: `l${index}`, scope, after: later > 0 ? waits.map((n) => `l${index + 1 + (n % later)}`) : [] };
        });
        const { ok, lanes, waves } = await preview(grants, {}, { serialize: true, cwd });
        expect(ok).toBe(true);
        const waveOf = (id: string) => waves.findIndex((wave) => wave.includes(id));
        for (const one of lanes) {
          for (const id of one.after) expect(waveOf(id)).toBeLessThan(waveOf(one.id));
          const beside = lanes.filter((other) => other !== one && waveOf(other.id) === waveOf(one.id));
          for (const other of beside) expect(overlap(one.scope, other.scope)).toBeNull();
        }
        const settled = lanes.map(({ id, scope, after }) => ({ id, scope, after }));
        expect((await preview(settled, {}, { cwd })).ok).toBe(true);
      }),
    );
  });
});
