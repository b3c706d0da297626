/** Properties of the two readers of an agent's text: Codex patches and command lines. */

import fc from "fast-check";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { readCommandLine } from "../../src/guard/command-line.js";
import { patchPaths } from "../../src/guard/patch.js";

const VERBS = ["Add File", "Update File", "Delete File", "Move to"];
const line = fc.string({ unit: "binary" }).map((text) => text.replaceAll("\n", ""));
const path = line.map((text) => text.trim()).filter((text) => text !== "");
const header = fc.tuple(fc.constantFrom(...VERBS), path);
const headerText = ([verb, name]: [string, string]) => `*** ${verb}: ${name}`;
const change = fc.tuple(fc.constantFrom("+", "-", "@@ "), fc.oneof(line, header.map(headerText)));
const hunk = fc.record({ header, margin: fc.constantFrom("", "  ", "\t"), changes: fc.array(change) });

test("a patch gives exactly the paths of its headers, however it is laid out and whatever it adds", () => {
  fc.assert(
    fc.property(fc.array(hunk), fc.constantFrom("\n", "\r\n", " \n\n"), (hunks, ending) => {
      const body = hunks.flatMap(({ header, margin, changes }) => [
        margin + headerText(header),
        ...changes.map((parts) => parts.join("")),
      ]);
      const patch = ["*** Begin Patch", ...body, "*** End Patch"].join(ending);
      expect(patchPaths(patch)).toEqual([...new Set(hunks.map(({ header }) => header[1]))]);
    }),
  );
});

const syntax = fc.string({ unit: fc.constantFrom(..."ab2 \n\t'\"\\`$(){};&|<>#-\u00a0"), maxLength: 40 });

test("quoted words come back as they were, and never start a command", () => {
  const commands = fc.array(fc.array(syntax, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(commands, fc.constantFrom(";", " && ", "|", "\n"), (expected, separator) => {
      const text = expected.map((words) => words.map(quote).join(" ")).join(separator);
      const found = readCommandLine(text, "posix", 0).map(({ words }) => words);
      expect(found.filter((words) => words.length > 0)).toEqual(expected);
    }),
  );
});

test("no syntax, however broken, hides the command before it", () => {
  fc.assert(
    fc.property(syntax, fc.constantFrom("posix", "powershell"), (rest, dialect) => {
      expect(readCommandLine(`git status;${rest}`, dialect, 0)[0]?.words).toEqual(["git", "status"]);
    }),
  );
});
