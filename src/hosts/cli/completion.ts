/** Shell completion scripts, made from the table of commands. Where they offer nothing, the shell offers files. */

import { type Command, optionsOf } from "./command.js";

export const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = (typeof SHELLS)[number];

export function completionScript(shell: Shell, commands: readonly Command[]): string {
  if (shell === "fish") return fishScript(commands);
  const prelude = shell === "zsh" ? "autoload -U +X bashcompinit && bashcompinit\n" : "";
  return prelude + bashScript(commands);
}

/** The words that can follow each start of a command's name; the empty start has the first words. */
function nextWords(commands: readonly Command[]): Map<string, string[]> {
  const words = new Map<string, string[]>();
  const add = (start: string, word: string): void => void words.set(start, [...new Set(words.get(start)).add(word)]);
  for (const { name, operands = [] } of commands) {
    const parts = name.split(" ");
    for (const [index, part] of parts.entries()) add(parts.slice(0, index).join(" "), part);
    // An operand such as `bash|zsh|fish` lists its choices.
    if (/^[a-z|]+$/.test(operands[0] ?? "")) for (const choice of operands[0]?.split("|") ?? []) add(name, choice);
  }
  return words;
}

function bashScript(commands: readonly Command[]): string {
  const offer = (pattern: string, words: readonly string[]): string => `    ${pattern}) offers="${words.join(" ")}" ;;`;
  const options = commands.flatMap((command) => {
    const entries = Object.entries(optionsOf(command));
    return [
      ...entries.flatMap(([name, { choices }]) => (choices ? offer(`"${command.name} "*"--${name} :"*`, choices) : [])),
      offer(
        `"${command.name} "*:-*`,
        entries.map(([name]) => `--${name}`),
      ),
    ];
  });
  return [
    "_heddle() {",
    "  local typed= offers= index",
    `  for ((index = 1; index < COMP_CWORD; index++)); do typed="$typed\${COMP_WORDS[index]} "; done`,
    `  case "$typed:\${COMP_WORDS[COMP_CWORD]}" in`,
    ...options,
    ...[...nextWords(commands)].map(([start, words]) => offer(`"${start && `${start} `}:"*`, words)),
    "  esac",
    `  COMPREPLY=($(compgen -W "$offers" -- "\${COMP_WORDS[COMP_CWORD]}"))`,
    "}",
    "complete -o default -F _heddle heddle",
  ].join("\n");
}

function fishScript(commands: readonly Command[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const after = (pattern: string): string => `complete -c heddle -n "__heddle_typed '${pattern}'"`;
  const options = commands.flatMap((command) =>
    Object.entries(optionsOf(command)).map(([name, { value, choices, help }]) => {
      const argument = choices ? ` -x -a ${quoted(choices.join(" "))}` : value ? " -r" : "";
      return `${after(`${command.name} *`)} -l ${name}${argument} -d ${quoted(help)}`;
    }),
  );
  return [
    "function __heddle_typed",
    '    string match -q -- "heddle $argv[1]" (string join -- " " heddle (commandline -opc)[2..] "")',
    "end",
    ...[...nextWords(commands)].map(
      ([start, words]) => `${after(start && `${start} `)} -f -a ${quoted(words.join(" "))}`,
    ),
    ...options,
  ].join("\n");
}
