/** Turns the words of a command line into a command and its call. */

import { parseArgs } from "node:util";
import { refuse } from "../../plan/diagnostic.js";
import { didYouMean } from "../../plan/nearest.js";
import { type Command, optionsOf } from "./command.js";

export interface ParsedCall {
  operands: string[];
  options: Record<string, string | boolean | (string | boolean)[] | undefined>;
}

export function findCommand(commands: readonly Command[], words: readonly string[]): Command | undefined {
  return commands.find(({ name }) => name === words[0] || name === `${words[0]} ${words[1]}`);
}

export function refuseUnknownCommand(commands: readonly Command[], [first = "", second]: readonly string[]): never {
  const names = commands.map(({ name }) => name);
  const family = names.filter((name) => name.startsWith(`${first} `));
  const typed = family.length > 0 ? `${first} ${second}` : first;
  const member = names.find((name) => name.endsWith(` ${first}`));
  const candidates = family.length > 0 ? family : new Set(names.map((name) => name.split(" ")[0] ?? name));
  const guess = member ? `did you mean "${member}"?` : didYouMean(typed, candidates);
  return refuse("unknown-command", `unknown command "${typed}"`, {
    hint: `${guess} \`heddle --help\` lists the commands`,
  });
}

export function parseCall(command: Command, args: string[]): ParsedCall {
  const known = optionsOf(command);
  const types = Object.entries(known).map(
    ([name, { value, repeats = false }]) => [name, { type: value ? "string" : "boolean", multiple: repeats }] as const,
  );
  // Not strict, so that the messages are ours and can name the nearest option.
  const { values, positionals, tokens } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const usage = { hint: `see \`heddle ${command.name} --help\`` };

  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value, inlineValue } = token;
    const option = Object.hasOwn(known, name) ? known[name] : undefined;
    if (!option) {
      const hint = didYouMean(
        rawName,
        Object.keys(known).map((other) => `--${other}`),
      );
      refuse("unknown-option", `heddle ${command.name} has no option ${rawName}`, { hint });
    }
    const lacksValue = value === undefined || (!inlineValue && /^--[\w-]+$/.test(value));
    if (option.value && lacksValue) refuse("bad-option", `${rawName} needs a ${option.value}`, usage);
    if (!option.value && value !== undefined) refuse("bad-option", `${rawName} takes no value`, usage);
    if (option.choices && value !== undefined && !option.choices.includes(value)) {
      refuse("bad-option", `${rawName} cannot be "${value}"`, { hint: didYouMean(value, option.choices) });
    }
  }

  const expected = command.operands ?? [];
  const missing = expected.filter((operand) => !operand.startsWith("["))[positionals.length];
  if (missing)
    refuse("missing-argument", `heddle ${command.name} needs ${missing}`, { hint: `for example: ${command.example}` });
  const extra = expected.at(-1)?.includes("...") ? undefined : positionals[expected.length];
  if (extra !== undefined) refuse("extra-argument", `heddle ${command.name} does not expect "${extra}"`, usage);
  return { operands: positionals, options: values };
}
