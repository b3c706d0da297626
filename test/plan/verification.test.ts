import fc from "fast-check";
import { expect, it } from "vitest";
import { formatVerification, parseVerification } from "../../src/index.js";
import { mutated } from "../support/mutated.js";

const file = (path, test, ifPresent = false) => ({ kind: "file", path, test, ifPresent });

it.each([
  ["`a.md` exists; `b` is not empty", [file("a.md", "exists"), file("b", "not-empty")]],
  ["`a` Parses as json, if present.", [file("a", "json", true)]],
  ["`sh -c 'a; b'` succeeds;", [{ kind: "command", command: "sh -c 'a; b'" }]],
  ["`` a`b `` parses as YAML", [file("a`b", "yaml")]],
  ["looks right; `a` too", [{ kind: "criterion", text: "looks right; `a` too" }]],
  ["`a` succeeds if present", [{ kind: "criterion", text: "`a` succeeds if present" }]],
  [" ", []],
])("reads %j", (line, checks) => {
  expect(parseVerification(line)).toEqual(checks);
});

const PIECES = ["a", " ", "`", "``", ";", ".", "\\", "é", " exists", " succeeds", " if present", " parses as JSON"];
const junk = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(""));

it("reads any checks back unchanged", () => {
  const subject = junk.map((text) => text.trim() || "a");
  const test = fc.constantFrom(
    "exists",
    "not-empty",
    "json",
    "yaml",
    "yaml-or-empty",
    "tests-passed",
    "no-placeholder",
  );
  const check = fc.oneof(
    fc.tuple(subject, test, fc.boolean()).map((parts) => file(...parts)),
    subject.map((command) => ({ kind: "command", command })),
  );
  fc.assert(
    fc.property(fc.array(check), (checks) => {
      expect(parseVerification(formatVerification(checks))).toEqual(checks);
    }),
  );
});

const REAL =
  "`a.yml` is empty or YAML, if present; `sh -c 'a; b'` succeeds; totals look right; `` r`1.json `` reports passing tests.";
const anyPiece = fc.oneof(junk, fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom("\n", "\t", "\0", ","));

it("loses no word of any line, arbitrary or mutated, and finds the same checks in what it writes back", () => {
  // Only spacing, letter case and punctuation between words may change.
  const letters = (text) =>
    text
      .replace(/[\s\p{Cc}`;.,]/gu, "")
      .toLowerCase()
      .replaceAll("ς", "σ");
  const line = fc.oneof(
    fc.array(anyPiece).map((pieces) => pieces.join("")),
    mutated(fc.constant(REAL), anyPiece),
  );
  fc.assert(
    fc.property(line, (text) => {
      const checks = parseVerification(text);
      const written = formatVerification(checks);
      expect(letters(written)).toBe(letters(text));
      // Beside a backtick that nothing closes, what is a span depends on how the others are written.
      if (!checks.some((check) => check.text?.includes("`"))) expect(parseVerification(written)).toEqual(checks);
    }),
  );
});
