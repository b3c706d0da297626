import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sanitize } from "../../src/index.js";
import { removeSecrets } from "../../src/secrets/remove.js";
import { REPOSITORY } from "../support/project.js";
import { BASE62, CREDENTIALS, ORDINARY, OTHER_EXCLUSIONS, random } from "./samples.js";

/** The runs of four characters of `secret` that are still there. */
function remnants(cleaned: string, secret: string) {
  const [text = "", whole = ""] = [cleaned.replaceAll("[redacted]", "\0"), secret].map((part) =>
    part.replaceAll("\u200b", ""),
  );
  return Array.from({ length: whole.length - 3 }, (_, at) => whole.slice(at, at + 4)).filter((run) =>
    text.includes(run),
  );
}

describe("sanitize", () => {
  test.each([...CREDENTIALS, ...OTHER_EXCLUSIONS])("leaves nothing of the secret in %j", (template, secret) => {
    const text = template.replace("§", () => secret);
    for (const form of [text, `Do this.\n${text}\nThen that.`, text.replaceAll("\n", "\r\n")]) {
      expect(remnants(sanitize(form), secret)).toEqual([]);
    }
    expect(sanitize(sanitize(text))).toBe(sanitize(text));
  });

  test.each(ORDINARY)("passes %j unchanged", (text) => {
    expect(sanitize(text)).toBe(text);
  });

  test("passes all but a few in a thousand of the router's training tasks unchanged", () => {
    const tasks = ["engineers", "plain", "tricky"].flatMap((name) =>
      readFileSync(join(REPOSITORY, `eval/routing/train-${name}.tsv`), "utf8").split(/[\t\n]/),
    );
    const sentences = tasks.filter((task) => task.length > 20);
    expect(sentences.length).toBeGreaterThan(2000);
    expect(sentences.filter((task) => sanitize(task) !== task).length / sentences.length).toBeLessThan(0.005);
  });

  test.each([
    ["Connect to postgres://app:§@db/app and migrate", "Connect to postgres://app:[redacted]@db/app and migrate"],
    ["The password is §. Fix the form.", "The password is [redacted]. Fix the form."],
    ['{"token": "§", "retries": 3}', '{"token": "[redacted]", "retries": 3}'],
    ["“Ｑ” pass\u200bword=§ 👩‍💻", "“Ｑ” pass\u200bword=[redacted] 👩‍💻"],
    ["Edit a.ts, b.ts, c.ts and d.ts, then build", "Edit [redacted], then build"],
  ])("keeps the rest of %j as it was", (template, cleaned) => {
    expect(sanitize(template.replace("§", random(9)))).toBe(cleaned);
  });

  test("stops at least 99 in 100 random keys that have no prefix and no name", () => {
    const keys = Array.from({ length: 500 }, (_, index) =>
      random(20 + (index % 30), index % 2 ? BASE62 : `${BASE62}+/`),
    );
    expect(keys.filter((key) => !sanitize(`use ${key} now`).includes("[redacted]")).length).toBeLessThanOrEqual(5);
  });

  test("stops a key whatever text stands around it", () => {
    const scraps = [...ORDINARY, ...CREDENTIALS.map(([template]) => template)].flatMap((text) => text.split(/\b/));
    const noise = fc.array(fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: "binary" })), { maxLength: 20 });
    const key = random(36);
    fc.assert(
      fc.property(noise, noise, (before, after) => {
        expect(sanitize(`${before.join("")} ghp_${key} ${after.join("")}`)).not.toContain(key.slice(8, 20));
      }),
    );
  });

  test.each(["a", "aZ3", "password=", "://a:", "-----BEGIN ABC ", "a.ts ", "a@", "`", "é"])(
    "ends on a megabyte of %j",
    (unit) => {
      const key = random(36);
      expect(sanitize(`${unit.repeat(2 ** 20 / unit.length)} ghp_${key}`).slice(-60)).not.toContain(key);
    },
  );
});

describe("removeSecrets", () => {
  test.each(CREDENTIALS)("leaves nothing of the secret in %j", (template, secret) => {
    expect(remnants(removeSecrets(template.replace("§", () => secret)), secret)).toEqual([]);
  });

  test("keeps a test run readable", () => {
    const output = [
      "--- PASS: TestLogin2 (0.00s)",
      "# pass 1234",
      " ✓ test/password.test.ts (12 tests) 345ms",
      "tests/test_auth.py::test_password_reset[case1] PASSED [ 50%]",
      "SyntaxError: Unexpected token 'export'",
      "    at main (/home/someone/app/src/main.ts:1:2)",
      `commit ${random(40, "0123456789abcdef")}`,
      "wrote HG002_GRCh38_S1_L001_R1_001.fastq.gz",
      "API_TOKEN=§",
      "PWD=/home/someone/app",
    ].join("\n");
    expect(removeSecrets(output.replace("§", random(12)))).toBe(output.replace("§", "[redacted]"));
  });
});
