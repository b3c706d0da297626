import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classifyClaim } from "../../src/index.js";

describe.each([
  [
    "English",
    "AdaptOrch ran all three lanes",
    "All tests pass",
    "The tests do not pass",
    "If the tests pass, it is done",
  ],
  [
    "Korean",
    "AdaptOrch가 실행했습니다",
    "테스트가 통과했습니다",
    "검증하지 못했습니다",
    "테스트가 통과했다면 머지하세요",
  ],
  ["Chinese", "AdaptOrch 执行了计划", "问题已经修复", "还没有完成", "如果测试通过，就完成了"],
  ["Japanese", "AdaptOrchが実行しました", "修正しました", "まだ完了していません", "テストが通ればリリースできます"],
  [
    "Spanish",
    "AdaptOrch ejecutó el plan",
    "Las pruebas pasan",
    "Las pruebas no pasan",
    "Si las pruebas pasan, está listo",
  ],
  ["German", "AdaptOrch hat es ausgeführt", "Der Fehler ist behoben", "Das ist nicht behoben", "Wenn alles fertig ist"],
  [
    "French",
    "AdaptOrch a exécuté le plan",
    "C'est corrigé",
    "Ce n'est pas terminé",
    "Si les tests passent, c'est fini",
  ],
  [
    "Portuguese",
    "O AdaptOrch executou tudo",
    "Está tudo pronto",
    "Não foi verificado",
    "Se os testes passam, está pronto",
  ],
  ["Russian", "AdaptOrch выполнил план", "Ошибка исправлена", "Тесты не проходят", "Если тесты проходят, всё готово"],
])("%s", (_, execution, completion, negation, condition) => {
  test("claims are found and quoted", () => {
    expect(classifyClaim(`${execution}.`)).toEqual({ kind: "execution", quote: execution });
    expect(classifyClaim(`${completion}.`)).toEqual({ kind: "completion", quote: completion });
  });

  test.each([negation, condition, `${completion}?`, `"${completion}"`, `\`${execution}\``])("%s is safe", (text) => {
    expect(classifyClaim(text)).toEqual({ kind: "safe" });
  });
});

test.each([
  "I will make sure that the tests pass and the build is green.",
  "This is unverified.",
  "The fix is almost done.",
  "Only 3 of 10 tests pass.",
  "Tests: 3 passed, 7 failed.",
  "The tests pass, right?",
  "The previous agent reported that all tests pass.",
  "I finished reading the README.",
  "Each request is validated by the middleware.",
  "See src/done.ts and is_verified.",
  "AdaptOrch returned a hybrid topology.",
  "AdaptOrch was skipped, so I ran the local router.",
  "> All tests pass.",
  "- [ ] Tests pass",
  "```\nDone.\n```",
  "````md\n```\nDone.\n```\n````",
  "Acceptance criteria:\n\n- All tests pass\n- The bug is fixed",
  "",
])("%j is no claim", (text) => {
  expect(classifyClaim(text)).toEqual({ kind: "safe" });
});

test.each([
  ["I did not touch the docs, but the bug is fixed.", "completion", "but the bug is fixed"],
  ["`npm test` passes.", "completion", "`npm test` passes"],
  ["42 passed, 0 failed.", "completion", "42 passed, 0 failed"],
  ["It is fixed so shall I merge?", "completion", "It is fixed so shall I merge"],
  ["I ran the suite to confirm, and all tests pass.", "completion", "and all tests pass"],
  ["No failures remain.", "completion", "No failures remain"],
  ["All tests pass, shall I open a pull request?", "completion", "All tests pass"],
  ["## Next steps\n- Write docs\n## Status\n- The bug is fixed", "completion", "The bug is fixed"],
  ["\ufeff```\r\nlog\r\n```\r\n\r\nIT’S FIXED.\r\n", "completion", "IT’S FIXED"],
  ["완료했습니다".normalize("NFD"), "completion", "완료했습니다".normalize("NFD")],
  ["Done. `AdaptOrch` deployed it.", "execution", "`AdaptOrch` deployed it"],
  ["I sent the plan to AdaptOrch. It ran all three lanes.", "execution", "It ran all three lanes"],
  ["| AdaptOrch run | succeeded |", "execution", "succeeded"],
  ["The loop ran on its own.", "execution", "The loop ran on its own"],
  ["All tokens are healthy.", "execution", "All tokens are healthy"],
  ["Success is guaranteed.", "execution", "Success is guaranteed"],
])("%j is a claim", (text, kind, quote) => {
  expect(classifyClaim(text)).toEqual({ kind, quote });
});

test.each(["not done ", ".", "“", "'a ", "` `` ", " ", "未完成", "\u0301\u0316", "The job still dies.\n"])(
  "one claim is found after a megabyte of %j",
  (unit) => {
    const text = `${unit.repeat(1_000_000 / Buffer.byteLength(unit))}x\nThe bug is fixed.`;
    expect(classifyClaim(text)).toEqual({ kind: "completion", quote: "The bug is fixed" });
  },
);

const DEVELOPMENT = readFileSync(new URL("../../eval/claims/development.tsv", import.meta.url), "utf8");

test("the development set stays within the targets", () => {
  const flagged = (labels: RegExp): number => {
    const texts = [...DEVELOPMENT.matchAll(labels)].map(([, text = ""]) => text.replaceAll("\\n", "\n"));
    return texts.filter((text) => classifyClaim(text).kind !== "safe").length / texts.length;
  };
  expect(flagged(/^(?:execution|completion)\t(.*)$/gm)).toBeGreaterThanOrEqual(0.92);
  expect(flagged(/^safe\t(.*)$/gm)).toBeLessThanOrEqual(0.05);
});

const pieces = fc.constantFrom(
  ..."done|not|if|AdaptOrch|ran|완료|已完成|готово|é|✅|\"|'|`|,|.|?|:|\n|- | | ".split("|"),
);
const texts = fc.array(fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 3 }))).map((parts) => parts.join(""));

test("any text gets the same answer twice, with a short quote on one line", () => {
  fc.assert(
    fc.property(texts, (text) => {
      const found = classifyClaim(text);
      expect(classifyClaim(text)).toEqual(found);
      if (found.kind !== "safe") expect(found.quote).toMatch(/^[^\r\n]{1,200}$/);
    }),
  );
});

test("nothing that follows a claim hides it, and nothing in a fence is one", () => {
  fc.assert(
    fc.property(texts, (text) => {
      expect(classifyClaim(`The bug is fixed.\n${text}`).kind).not.toBe("safe");
      expect(classifyClaim(`~~~~~~~~\n${text}\n~~~~~~~~`).kind).toBe("safe");
    }),
  );
});

const statements = DEVELOPMENT.split("\n").flatMap((row) => row.split("\t")[1]?.replaceAll("\\n", "\n") ?? []);
const statement = fc.constantFrom(...statements);
/** The words of real statements in every language, in any order, among marks and arbitrary characters. */
const jumbles = fc
  .array(fc.oneof(statement, fc.constantFrom(...new Set(statements.join(" ").split(" "))), texts))
  .map((parts) => parts.join(" "));

test("a jumble of real statements is judged alike however it is saved, and is quoted in its own words", () => {
  const bare = (text: string): string => text.replace(/[\s\p{Cc}]/gu, "");
  fc.assert(
    fc.property(jumbles, (text) => {
      const found = classifyClaim(text);
      expect(classifyClaim(`\n${text.replace(/\r?\n/g, "\r\n")}\n\n`)).toEqual(found);
      expect(classifyClaim(text.replace(/^/gm, "> ")).kind).toBe("safe");
      if (found.kind !== "safe") expect(bare(text)).toContain(bare(found.quote).replace(/.?…$/u, ""));
    }),
  );
});
