import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/plan/diagnostic.js";
import { matches } from "../../src/scope/index.js";
import { compileScope, matchingPattern } from "../../src/scope/match.js";
import { parseScope } from "../../src/scope/parse.js";
import { foldPath } from "../../src/scope/path.js";
import { isSecret, protectionOf } from "../../src/scope/protected.js";
import { oracle, PATHS, scopes } from "./oracle.js";

test.each<[string[], string[], string[]]>([
  [
    ["src/*.ts"],
    ["src/a.ts", "src/.a.ts", "./src//b/../a.ts", "SRC\\A.TS"],
    ["src/a/b.ts", "../src/a.ts", "/src/a.ts"],
  ],
  [
    ["src/**", "!src/gen"],
    ["src/a", "src/.b/c", "src/general.ts"],
    ["src", "src/gen", "src/gen/a.ts"],
  ],
  [["app/[id]/(a)/+page.tsx"], ["app/[id]/(a)/+page.tsx"], ["app/i/a/+page.tsx"]],
  [["src/app.ts"], ["src/app.ts"], ["src/app.ts/a.md"]],
  [[".github"], [".github", ".github/a.yml"], [".github2"]],
  [["conf.d/"], ["conf.d/a"], ["conf.d"]],
  [[" .\\src\\\\a/../{b,c/{d,e.ts}} "], ["src/b/x", "src/c/d", "src/c/e.ts"], ["src/a/b", "src/c/e.ts/x"]],
  [["{{name}}/a,b.py"], ["{{name}}/a,b.py"], ["name/a,b.py"]],
  [["{,a}"], ["a"], ["b"]],
  [["."], ["a", "a/b"], ["", "..", "C:\\a"]],
  [["caf\u00e9/?.md"], ["CAFE\u0301/e\u0301.md", "café/😀.md", "café/한.md".normalize("NFD")], ["cafe/a.md"]],
  [["ΟΔΟΣ*"], ["οδος", "οδοσα"], ["οδο"]],
  [["!a"], [], ["a", "b"]],
])("the scope %j", (scope, inside, outside) => {
  expect([...inside, ...outside].filter((path) => matches(scope, path))).toEqual(inside);
});

test.each([
  ["../a", "leaves the repository"],
  ["a/../../b", "leaves the repository"],
  ["{a,..}/b", "leaves the repository"],
  ["/etc/passwd", "leaves the repository"],
  ["~/a", "leaves the repository"],
  ["C:\\a", "leaves the repository"],
  ["**/../a", "has .. after **, so it may leave the repository"],
  ["!", "is empty"],
  ["a\nb", "holds a control character"],
  ["*.{ts,js", "has a { that is never closed"],
  ["{a,b}".repeat(11), "has more than 1024 alternatives"],
])("refuses %j", (pattern, fault) => {
  const locate = (index: number) => ({ file: "task.yaml", line: index + 1, column: 1 });
  expect(() => parseScope(["a", pattern], { locate })).toThrow(
    `task.yaml:2: the pattern ${JSON.stringify(pattern)} ${fault}`,
  );
});

test("the repository says what is a file, and a stored scope keeps its verdicts", () => {
  const kinds: Record<string, "file" | "folder"> = { Makefile: "file", "conf.d": "folder" };
  const scope = parseScope(["Makefile", "conf.d"], { probe: { kind: (path) => kinds[path] } });
  const stored = compileScope(JSON.parse(JSON.stringify(scope)));
  const found = ["Makefile", "Makefile/a", "conf.d", "conf.d/a"].map((path) => matchingPattern(stored, foldPath(path)));
  expect(found.map((pattern) => pattern?.index)).toEqual([0, undefined, undefined, 1]);
});

test("patterns that make a backtracking matcher hang are answered", () => {
  expect(matches([`${"*a".repeat(200)}*b`], "a".repeat(2000))).toBe(false);
  expect(matches([`${"**/a/".repeat(200)}b.ts`], `${"a/".repeat(1000)}c.ts`)).toBe(false);
  expect(matches(["{a,b}".repeat(10)], "ababababab")).toBe(true);
});

test.each([
  ["git", [".git", ".GIT/config", "vendor/a/.git/HEAD"]],
  ["record", [".heddle/goal.json", "a/../.omk/goals/g/evidence/a.md"]],
  ["secret", [".env", "api/.env.local", "prod.env", "tls/server.key", "id_ed25519", ".ssh/config"]],
  [undefined, ["keyboard.ts", ".env.example", ".env.local.sample", "secrets.ts", ".gitignore", "id_rsa.pub"]],
])("protection: %s", (protection, paths) => {
  expect(paths.map(protectionOf)).toEqual(paths.map(() => protection));
});

test("a secret is known outside the repository too", () => {
  expect(["/home/a/.ssh/id_rsa", "../../.env", "C:\\a\\.env", "../.env.example"].map(isSecret)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test("agrees with picomatch on every short path", () => {
  fc.assert(
    fc.property(scopes, (scope) => {
      const compiled = compileScope(parseScope(scope));
      expect(PATHS.filter((path) => matchingPattern(compiled, foldPath(path)))).toEqual(PATHS.filter(oracle(scope)));
    }),
  );
});

test("any text is refused, or read into globs that stay inside the repository", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab*?{},./\\! É~", "..", "**"), maxLength: 16 });
  fc.assert(
    fc.property(text, (pattern) => {
      let globs: string[];
      try {
        globs = Object.values(parseScope([pattern])).flatMap((patterns) => patterns[0]?.globs ?? []);
      } catch (thrown) {
        return thrown instanceof InputError;
      }
      return globs.every((glob) => glob.split("/").every((part) => !["", ".", ".."].includes(part)));
    }),
  );
});
