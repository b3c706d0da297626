import { describe, expect, test } from "vitest";
import { codes, project } from "../support/project.js";
import { preview } from "./support.js";

describe("warnings", () => {
  test("a writer with no scope runs alone, and an empty scope writes nothing", async () => {
    const result = await preview([{ id: "a", scope: ["a/"] }, { id: "any" }, { id: "none", scope: [] }]);
    expect(result.ok).toBe(true);
    expect(result.waves.toSorted()).toEqual([["a", "none"], ["any"]]);
    expect(result.diagnostics).toMatchObject([{ code: "no-scope", severity: "warning", lanes: ["any"] }]);
  });

  test("a lane reads what a parallel lane writes", async () => {
    const grants = (after: string[]) => [
      { id: "api", scope: ["src/api.ts"] },
      { id: "docs", scope: ["docs/"], reads: ["src/**", "docs/"], after },
    ];
    expect((await preview(grants([]))).diagnostics).toMatchObject([
      { code: "read-while-written", severity: "warning", lanes: ["docs", "api"], witness: "src/api.ts" },
    ]);
    expect((await preview(grants(["api"]))).diagnostics).toEqual([]);
  });

  test("past 100 such readers, one warning lists the rest", async () => {
    const grants = Array.from({ length: 150 }, (_, n) => ({ id: `l${n}`, scope: [`src/${n}/`], reads: ["src/"] }));
    const { diagnostics } = await preview(grants);
    expect(diagnostics.map(({ lanes }) => lanes?.length)).toEqual([...Array(100).fill(9), 50]);
  });

  test("a lane that runs alone does not cover every path hint", async () => {
    const { diagnostics } = await preview([{ id: "a", scope: ["lib/"], alone: true }], {
      path_hints: ["lib/a.ts", "b.ts"],
    });
    expect(diagnostics.map(({ message }) => message)).toEqual(['no lane may write the path hint "b.ts"']);
  });

  test.each([
    ["packages/*/src", 'for a folder, write "packages/*/src/**"'],
    ["!**/generated", 'for a folder, write "!**/generated/**"'],
    ["src/**.ts", 'to reach into folders, write "src/**/*.ts"'],
    ["src/*.@(ts|js)", "write alternatives as {a,b}"],
    ["src/a.ts, src/b.ts", "give each pattern its own list item"],
    ["**/Makefile", undefined],
    ["app/(shop)/{a, b}/*", undefined],
    ["src/*/", undefined],
  ])("the pattern %s holds less than it seems to: %s", async (pattern, hint) => {
    const { diagnostics } = await preview([{ id: "a", scope: ["docs/", pattern] }]);
    expect(diagnostics).toMatchObject(hint ? [{ code: "narrow-pattern", hint }] : []);
  });

  test("a path hint lies in no writer's scope", async () => {
    const path_hints = ["src/api/a.ts", "src", "./src/api/*.ts", "src/ui/b.ts", "../elsewhere"];
    const { ok, diagnostics } = await preview([{ id: "api", scope: ["src/api/**"] }], { path_hints });
    expect(ok).toBe(true);
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'no lane may write the path hint "src/ui/b.ts"',
      'no lane may write the path hint "../elsewhere"',
    ]);
  });

  test("a scope has only exclusions", async () => {
    expect(codes(await preview([{ id: "a", scope: ["!docs/"] }]))).toEqual(["only-exclusions"]);
  });

  test("a lane has no acceptance", async () => {
    const { diagnostics } = await preview([
      { id: "a", scope: ["a/"], acceptance: [] },
      { id: "b", scope: ["b/"] },
    ]);
    expect(diagnostics).toMatchObject([{ code: "no-acceptance", severity: "warning", lanes: ["a"] }]);
  });

  test.each([
    [["package.json"], ["package-lock.json"], true],
    [["web/package.json"], ["pnpm-lock.yaml"], true],
    [["*.toml"], ["*.lock"], true],
    [["**/package.json"], ["yarn.lock"], true],
    [["web/**"], ["yarn.lock"], true],
    [["api/**"], ["yarn.lock"], false],
    [["**/a/*.json"], ["**/b/*.json"], false],
    [["a/Cargo.toml"], ["b/Cargo.lock"], false],
    [["web/**"], ["api/**"], false],
    [["package.json", "yarn.lock"], ["src/**"], false],
    [["package.json"], ["Cargo.lock"], false],
  ])("parallel lanes on %j and %j split a manifest from its lockfile: %s", async (first, second, warns) => {
    const grants = [
      { id: "a", scope: first },
      { id: "b", scope: second },
    ];
    const cwd = project({ "Cargo.toml": "", "web/package.json": "", "api/a.py": "" }).root;
    expect(codes(await preview(grants, {}, { cwd }))).toEqual(warns ? ["manifest-and-lockfile"] : []);
    const payload_shape = { dependencies: [{ from: "a", to: "b" }] };
    expect(codes(await preview(grants, { payload_shape }, { cwd }))).toEqual([]);
  });
});
