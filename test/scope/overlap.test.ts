import fc from "fast-check";
import { expect, test } from "vitest";
import { matches, overlap } from "../../src/scope/index.js";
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

test("in any script, spelling and letter case, two patterns made from one path overlap", () => {
  const letter = fc.constantFrom(..."aIiıİéÉßẞΣς가😀[(~", "e\u0301", "\u1100\u1161", "a.", "a b");
  const piece = fc.record({ text: letter, left: fc.nat(5), right: fc.nat(5) });
  const names = fc.array(fc.array(piece, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const spell = (text: string, way: number) =>
    [text, "*", "?*", `{${text},z}`, text.normalize("NFD"), text.replace("a", "A")][way];
  fc.assert(
    fc.property(names, fc.constantFrom("/", "//", "\\", "/./", "/**/"), (parts, slash) => {
      const pattern = (side: "left" | "right", joint: string) => [
        ["src", ...parts.map((name) => name.map((one) => spell(one.text, one[side])).join(""))].join(joint),
      ];
      const [a, b] = [pattern("left", "/"), pattern("right", slash)];
      const witness = overlap(a, b) ?? "";
      expect(matches(a, witness) && matches(b, witness), witness).toBe(true);
    }),
  );
});
