import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError, routeDomain } from "../../dist/lib/index.js";
import { codes, project } from "../support/project.js";

const route = (task_text: string) => routeDomain({ task_text });
const counted = (task_text: string) =>
  route(task_text)
    .signals.filter(({ negated }) => !negated)
    .map(({ match }) => match);

test.each([
  ["frontend-ui", "write-scoped", "Make the React navbar responsive"],
  ["visual-qa", "write-scoped", "Compare screenshots of staging and production pixel by pixel"],
  ["korean-document", "write-scoped", "Fill in the table of the HWPX form"],
  ["backend-api", "write-scoped", "Add a REST endpoint backed by Postgres"],
  ["data-science", "execute-tests", "Train a churn classifier with pandas and xgboost"],
  ["security-audit", "security-review", "Look for XSS vulnerabilities"],
  ["devops-infra", "write-scoped", "Deploy it to Kubernetes with Helm"],
  ["research", "read-only", "A literature review of sleep trackers, with citations"],
  ["mobile", "write-scoped", "The SwiftUI list stutters on iPhone"],
  ["docs-writing", "write-scoped", "Rewrite the README as a tutorial"],
  ["qa-testing", "execute-tests", "Write unit tests with pytest"],
  ["grok-harness", "write-scoped", "Stream Grok replies from xAI"],
  ["ai-agent-ops", "write-scoped", "Evaluate the LangGraph agent's tool calls"],
])("%s, with the authority %s: %s", (domain_id, authority, text) => {
  expect(route(text)).toMatchObject({
    domain_id,
    authority,
    confidence: "confident",
    ambiguous: false,
    suggested_skills: [],
  });
});

test.each(["zzqx", "???", "do it", "fix a bug", "hello", "constructor", "__proto__", "Rebase my branch"])(
  "%s falls back",
  (text) => {
    expect(route(text)).toMatchObject({ domain_id: "general", confidence: "fallback", ambiguous: false });
  },
);

describe("tasks as people type them", () => {
  test.each([
    ["word forms", "redeploying", "devops-infra"],
    ["swapped letters", "kuberentes", "devops-infra"],
    ["a dropped letter", "vulnerabilty", "security-audit"],
    ["a typo in a phrase", "set up visual regresison", "visual-qa"],
    ["full-width letters", "ＴＥＲＲＡＦＯＲＭ", "devops-infra"],
    [
      "a pasted error",
      "help\nsqlalchemy.exc.IntegrityError: duplicate key value violates unique constraint",
      "backend-api",
    ],
    ["an error that starts with No", "No module named pandas", "data-science"],
    ["a name in camel case", "tidy ProfileViewController", "mobile"],
    ["a path in the text", "tidy up infra/prod/main.tf", "devops-infra"],
    ["a Windows path", "tidy up lib\\Login.swift", "mobile"],
    ["a phrase over its words", "Upgrade React Native", "mobile"],
    ["one meaning", "the container overflows its flexbox", "frontend-ui"],
    ["the other meaning", "the container keeps restarting in Docker", "devops-infra"],
    ["Korean", "로그인 기능에 취약점이 있는지 봐줘", "security-audit"],
    ["decomposed Korean", "단위 테스트를 작성해줘".normalize("NFD"), "qa-testing"],
    ["Chinese", "给订单模块补充单元测试", "qa-testing"],
    ["Japanese", "売上の時系列を予測したい", "data-science"],
    ["Russian", "Поищи уязвимости", "security-audit"],
    ["Spanish without accents", "escribe la documentacion", "docs-writing"],
    ["German", "Die Datenbank braucht einen neuen Endpunkt", "backend-api"],
  ])("%s", (_, text, domain) => {
    expect(route(text).domain_id).toBe(domain);
  });

  test.each([
    "Fix the navbar, don't touch the Postgres database",
    "Don’t touch the Postgres database and fix the navbar",
    "Fix the navbar without changing Postgres",
    "Postgres is fine, the navbar is not",
    "Postgres 말고 navbar",
  ])("what is excluded gives no points: %s", (text) => {
    const { domain_id, signals } = route(text);
    expect(domain_id).toBe("frontend-ui");
    expect(signals).toContainEqual({
      domain_id: "backend-api",
      kind: "keyword",
      match: "Postgres",
      weight: 0,
      negated: true,
    });
  });

  test.each(["The navbar doesn't open", "The navbar works fine in Chrome only", "Check that the navbar is fine"])(
    "a complaint excludes nothing: %s",
    (text) => expect(counted(text)).toContain("navbar"),
  );

  test("the request outweighs a long log, above it or below it", () => {
    const log = "12:00:01 INFO worker picked up request from queue\n".repeat(2000);
    const request = "Write a Terraform module for the Kubernetes cluster";
    for (const text of [`${request}\n${log}`, `${log}\n${request}`]) expect(route(text).domain_id).toBe("devops-infra");
  });

  test("repeating a word proves nothing", () => {
    expect(route("with redis and redis and redis").scores).toEqual(route("with redis").scores);
  });
});

test("a near tie is ambiguous however high the scores are", () => {
  const profiles = [
    { id: "one", keywords: { zork: 130 } },
    { id: "two", keywords: { zork: 120 } },
  ];
  expect(routeDomain({ task_text: "zork" }, { profiles })).toMatchObject({
    domain_id: "one",
    confidence: "tentative",
    ambiguous: true,
  });
  expect(route("vue, svelte, ansible, pulumi").ambiguous).toBe(true);
});

test.each([
  [3.9, "general", "fallback"],
  [4, "own", "tentative"],
  [8, "own", "confident"],
])("%d points alone are %s, %s", (points, domain_id, confidence) => {
  const profiles = [{ id: "own", keywords: { zork: points } }];
  expect(routeDomain({ task_text: "zork" }, { profiles })).toMatchObject({ domain_id, confidence });
});

test.each([
  ["fix a typo", "trivial"],
  ["rename the flag", "simple-edit"],
  ["add a flag", "code-gen"],
  ["it crashes", "debug"],
  ["refactor the parser", "refactor"],
  ["review my change", "review"],
  ["plan the move", "plan"],
])("%s is of the class %s", (text, expected) => expect(route(text).task_class).toBe(expected));

test("unusable input is refused", () => {
  expect(() => route(" \n")).toThrow(InputError);
  expect(() => routeDomain({ task_text: "x", path_hints: "src" as never })).toThrow(
    '"path_hints" must be a list of text',
  );
});

test("any text gets a bounded answer whose leader has the best score", () => {
  const word = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("css", "don't touch", "api", "말고", ".", "a/b.tf"),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const { domain_id, confidence, scores, signals } = route(`x ${words.join(" ")}`);
      expect(domain_id).toBe(confidence === "fallback" ? "general" : scores[0]?.domain_id);
      expect(signals.length).toBeLessThanOrEqual(32);
    }),
  );
});

describe("heddle route", () => {
  test("--json prints the library's record, and paths and tags count", () => {
    const input = { task_text: "tidy this up", path_hints: ["android/Main.kt"], upstream_tags: ["flutter"] };
    const printed = project().json(["route", "tidy", "this up", "--path", "android/Main.kt", "--tag", "flutter"]);
    expect(printed).toEqual({ exit: 0, ok: true, diagnostics: [], ...routeDomain(input) });
    expect(printed.signals).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ domain_id: "mobile", kind: "extension", match: ".kt" }),
        expect.objectContaining({ domain_id: "mobile", kind: "path", match: "android" }),
        expect.objectContaining({ domain_id: "mobile", kind: "keyword", match: "flutter" }),
      ]),
    );
  });

  test("explains its answer, and reads standard input", () => {
    const here = project({ ".heddle/domains.yaml": "domains: [{id: games, keywords: [zork, grue]}]" });
    expect(here.run(["route", "-"], { input: "zork, not the grue\n" }).stdout).toBe(
      'games (confident)\n  games   16.0  "zork" 16\nnot counted:  grue\ntask class:   code-gen\nauthority:    write-scoped\n',
    );
  });

  test("empty text exits 2", () => {
    const result = project().json(["route", " "]);
    expect([result.exit, codes(result)]).toEqual([2, ["empty-task"]]);
  });
});
