import fc from "fast-check";
import { expect, test } from "vitest";
import { overlap } from "../../src/scope/index.js";
import { oracle, PATHS, scopes } from "./oracle.js";

test.each<[string[], string[], string | null]>([
  [["src/api/*.py"], ["src/*/handler.py"], "src/api/handler.py"],
  [["**/*.md"], ["src/app.ts"], null],
  [["**/*.md"], ["Docs"], "Docs/x.md"],
  [["src/**"], ["**/*.test.ts"], "src/x.test.ts"],
  [["src/*"], ["src/api/**"], null],
  [["SRC/*.TS"], ["src/App.ts"], "src/App.ts"],
  [["caf\u00e9/*"], ["*/E\u0301.md"], "caf\u00e9/\u00c9.md"],
  [["src/**", "!src/gen/**"], ["src/gen/*.ts"], null],
  [["src/*.ts", "!src/x*"], ["src/**"], "src/y.ts"],
  [["*", "!?", "!??"], ["*"], "xxx"],
  [["**", "!*", "!*/*/**"], ["**", "!*/*"], null],
  [["?"], [".*"], null],
  [["??"], [".*", "!.x"], ".y"],
  [["**"], [".git/config"], ".git/config"],
  [["./~"], ["?"], "./~"],
  [[], ["**"], null],
])("%j and %j share %j", (a, b, witness) => {
  expect([overlap(a, b), overlap(b, a)]).toEqual([witness, witness]);
});

test("long lists of patterns are within the work limit", () => {
  const list = (extension: string) => Array.from({ length: 3000 }, (_, n) => `src/m${n}/*.${extension}`);
  expect(overlap(list("ts"), list("md"))).toBeNull();
  expect(overlap(list("ts"), [...list("md"), "*/m2999/a.*"])).toBe("src/m2999/a.ts");
});

test("too much work is refused, never guessed", () => {
  const hard = [`*${"a*".repeat(600)}`];
  expect(() => overlap(hard, [`*${"b*".repeat(600)}`])).toThrow(/^it takes too much work to decide whether "\*a/);
});

test("no overlap is missed, and picomatch finds every witness on both sides", () => {
  fc.assert(
    fc.property(scopes, scopes, (a, b) => {
      const [inA, inB] = [oracle(a), oracle(b)];
      const shared = (path: string) => inA(path) && inB(path);
      const witness = overlap(a, b);
      expect(overlap(b, a)).toBe(witness);
      if (witness === null) expect(PATHS.filter(shared)).toEqual([]);
      else expect(shared(witness), witness).toBe(true);
    }),
  );
});
