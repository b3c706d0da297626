import { expect, test } from "vitest";
import { routeDomain } from "../../dist/lib/index.js";
import { codes, project } from "../support/project.js";

const FILE = ".heddle/domains.yaml";
const GAMES = `version: 1
domains:
  - id: games
    authority: execute-tests
    keywords: [sprite sheet, tilemap]
    regexes: {'\\bLVL-\\d+': 20}
    extensions: [.tscn]
    paths: [assets/levels]
`;

test.each([
  ["keyword", ["Sprite-sheets"]],
  ["keyword", ["tilmeap"]],
  ["regex", ["see lvl-12"]],
  ["extension", ["open Intro.TSCN"]],
  ["path", ["do it", "--path", "game/assets/levels/**"]],
])("a profile above the current folder adds a domain by %s: %s", (kind, args) => {
  const result = project({ [FILE]: GAMES, "deep/file": "" }).json(["route", ...args], { cwd: "deep" });
  expect(result).toMatchObject({ domain_id: "games", authority: "execute-tests" });
  expect(result.signals[0].kind).toBe(kind);
});

test("--profiles names another file, with a BOM and CRLF", () => {
  const here = project({ [FILE]: "broken: [", "mine.yaml": `\ufeff${GAMES.replaceAll("\n", "\r\n")}` });
  expect(here.json(["route", "tilemap", "--profiles", "mine.yaml"]).domain_id).toBe("games");
  expect(codes(here.json(["route", "tilemap", "--profiles", "absent.yaml"]))).toEqual(["cannot-read"]);
});

test("a file of comments holds no profile", () => {
  expect(project({ [FILE]: "# none yet\n" }).json(["route", "terraform"]).domain_id).toBe("devops-infra");
});

test("a built-in domain is replaced or extended, and keeps its authority", () => {
  const route = (task_text: string, extend: boolean) =>
    routeDomain({ task_text }, { profiles: [{ id: "research", extend, keywords: ["zork"] }] });
  expect(route("zork", false)).toMatchObject({ domain_id: "research", authority: "read-only" });
  expect(route("arxiv", false).domain_id).toBe("general");
  expect(route("arxiv", true).domain_id).toBe("research");
});

test("a user's keyword takes over a built-in one, even inside a phrase", () => {
  const profiles = [{ id: "containers", keywords: ["docker"] }];
  expect(routeDomain({ task_text: "docker compose" }, { profiles }).domain_id).toBe("containers");
});

test("every fault is reported with its line", () => {
  const text =
    "domains:\n  - id: a\n    keyword: [x]\n    regexes: ['(']\n    paths: src\n    authority: readonly\n    keywords: {x: 0}\n";
  const { exit, diagnostics } = project({ [FILE]: text }).json(["route", "x"]);
  expect(exit).toBe(2);
  expect(diagnostics).toMatchObject([
    { location: { line: 6 }, hint: 'did you mean "read-only"?' },
    { location: { line: 7 }, message: '"domains[0].keywords.x" must be above 0' },
    { location: { line: 4 }, message: '"domains[0].regexes[0]" is not a valid regular expression' },
    { location: { line: 5 }, message: '"domains[0].paths" must be a list, but is "src"' },
    { location: { line: 3 }, hint: 'did you mean "keywords"?' },
  ]);
});

test("an id may not repeat, and only a built-in domain can be extended", () => {
  const result = project({ [FILE]: "domains: [{id: a}, {id: a}, {id: mobil, extend: true}]" }).json(["route", "x"]);
  expect(result.diagnostics).toMatchObject([
    { code: "duplicate-id" },
    { code: "unknown-domain", hint: 'did you mean "mobile"?' },
  ]);
});

test("a regex that backtracks for ever is stopped", () => {
  const result = project({ [FILE]: "domains: [{id: a, regexes: ['(a+)+$']}]" }).json(["route", `${"a".repeat(60)}!`]);
  expect([result.exit, codes(result)]).toEqual([2, ["slow-regex"]]);
});
