/** Properties of the two readers of an agent's text: Codex patches and command lines. */

import fc from "fast-check";
import { quote } from "shlex";
import { expect, test } from "vitest";
import { callsIn } from "../../src/guard/calls.js";
import { readCommandLine, type SimpleCommand } from "../../src/guard/command-line.js";
import { patchPaths } from "../../src/guard/patch.js";
import { InputError } from "../../src/plan/diagnostic.js";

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

test("no text around a header hides its path, and no path comes from nowhere", () => {
  const piece = fc.constantFrom(
    "*** ",
    "Add File:",
    "Move to: ",
    "*** End Patch",
    "\n",
    "\r",
    "\u2028",
    "@@",
    "+",
    " ",
  );
  const noise = fc.array(fc.oneof(piece, line, header.map(headerText))).map((parts) => parts.join(""));
  fc.assert(
    fc.property(noise, header, noise, (before, named, after) => {
      const patch = `${before}\n${headerText(named)}\n${after}`;
      const paths = patchPaths(patch);
      expect(paths).toEqual([...new Set([...patchPaths(before), named[1], ...patchPaths(after)])]);
      for (const found of paths) expect(found !== "" && !found.includes("\n") && patch.includes(found)).toBe(true);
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

/** Some text of a command line, and every command in it, the inner ones behind their own. */
interface Written {
  text: string;
  commands: Omit<SimpleCommand, "nested">[];
}

const QUOTINGS = [
  (value: string) => `'${value.replaceAll("'", "'\\''")}'`,
  (value: string) => `"${value.replace(/["\\`$]/g, "\\$&")}"`,
  (value: string) => `$'${value.replace(/['\\]/g, "\\$&")}'`,
  (value: string) => value.replace(/./gs, (one) => (one === "\n" ? '"\n"' : `\\${one}`)) || "''",
];
const word = fc.array(fc.tuple(syntax, fc.constantFrom(...QUOTINGS)), { minLength: 1, maxLength: 3 }).map((parts) => ({
  value: parts.map(([value]) => value).join(""),
  text: parts.map(([value, quoted]) => quoted(value)).join(""),
}));
const redirection = fc.tuple(fc.constantFrom("<", ">", ">> ", "2>", "&>", ">| "), word);
const ending = fc.oneof(
  fc.constantFrom(";", " && ", "||", " | ", " &\n", "\r\n", " 2>&1\n", "; (( 1 << 2 ))\n"),
  line.map((comment) => ` #${comment}\n`),
);
const { script } = fc.letrec<{ script: Written; command: Written }>((tie) => ({
  script: fc.array(tie("command"), { minLength: 1, maxLength: 3 }).map((all) => ({
    text: all.map(({ text }) => text).join(""),
    commands: all.flatMap(({ commands }) => commands),
  })),
  command: fc
    .record({
      words: fc.array(word, { minLength: 1, maxLength: 3 }),
      gap: fc.constantFrom(" ", "\t", " \\\n  "),
      redirections: fc.array(redirection, { maxLength: 2 }),
      inner: fc.option(fc.tuple(fc.constantFrom("$(…)", '"$(…)"', "<(…)"), tie("script")), { maxDepth: 3, freq: 2 }),
      input: fc.option(syntax, { nil: undefined, freq: 2 }),
      ending,
    })
    .map(({ words, gap, redirections, inner, input, ending }) => {
      const files = (isRead: boolean) =>
        redirections.filter(([sign]) => (sign === "<") === isRead).map(([, w]) => w.value);
      const parts = [
        ...words.map(({ text }) => text),
        ...(inner ? [inner[0].replace("…", () => inner[1].text)] : []),
        ...redirections.map(([sign, { text }]) => sign + text),
      ];
      const values = [...words.map(({ value }) => value), ...(inner?.[0].includes("$") ? ["$?"] : [])];
      return {
        text: parts.join(gap) + (input === undefined ? ending : ` <<'END'\n${input}\nEND\n`),
        commands: [{ words: values, reads: files(true), writes: files(false), input }, ...(inner?.[1].commands ?? [])],
      };
    }),
}));

function flattened(commands: SimpleCommand[]): Written["commands"] {
  return commands.flatMap(({ nested, ...own }) => [
    ...(own.words.length > 0 ? [own] : []),
    ...flattened(nested.flat()),
  ]);
}

test("a command line gives back the commands that it was written from, however they are quoted and nested", () => {
  fc.assert(
    fc.property(script, ({ text, commands }) => {
      expect(flattened(readCommandLine(text, "posix", 0))).toEqual(commands);
    }),
  );
});

test("any jumble of wrappers and syntax is read to its end, or refused as too deep", () => {
  const words = [
    "sudo",
    "env",
    "-u",
    "timeout",
    "bash",
    "pwsh",
    "-c",
    "eval",
    "cd",
    "..",
    "~",
    "{a,b}",
    "<<E",
    "E",
    "$'",
  ];
  const jumble = fc.array(fc.oneof(fc.constantFrom(...words), syntax, line), { size: "medium" });
  fc.assert(
    fc.property(jumble, fc.constantFrom("posix", "powershell"), (parts, dialect) => {
      try {
        expect(callsIn(`ls;${parts.join(" ")}`, dialect, "/project")[0]?.program).toBe("ls");
      } catch (thrown) {
        if (!(thrown instanceof InputError && thrown.message.includes("nested more than"))) throw thrown;
      }
    }),
  );
});
