/** Which files a well-known program reads, writes or removes, going by its arguments. */

import { basename } from "node:path";
import { afterOptions, type Call, hasFlag, isAmong, operandsOf, placeOf } from "./calls.js";
import programs from "./programs.json" with { type: "json" };

/** A script for `sed` that only prints lines, picked by number or by pattern. */
const PRINTS = /^(?:(?:[\d,$+ ]|\/[^/\\]*\/)+p(?:;|$))+$/;

export interface GitCall extends Pick<Call, "args" | "cwd"> {
  verb: string;
  operands: string[];
}

export function gitCallOf({ program, args: all, cwd }: Call): GitCall | undefined {
  if (program !== "git") return undefined;
  const [verb = "", ...args] = afterOptions(all, programs.git_options);
  const moved = all.slice(0, all.length - args.length).indexOf("-C");
  const operands = operandsOf(args, programs.git_verb_options);
  return { verb, args, operands, cwd: moved < 0 ? cwd : placeOf(all[moved + 1] ?? "", cwd) };
}

/** Those whose content it shows or copies. `ls .env` and `node --env-file=.env` show nothing. */
export function filesRead(call: Call): string[] {
  const { program, args, reads } = call;
  const git = gitCallOf(call);
  if (git) return [...reads, ...filesShown(git)];
  if (isAmong(programs.searchers, program)) return [...reads, ...searchedFiles(program, args)];
  if (program === "dd") return valuesOf(args, /^if=/);
  if (program === "curl") return valuesOf(args, /^(?:[\w-]+=)?@/);
  if (!isAmong(programs.readers, program)) return reads;
  // A Python environment is often named `.env`.
  const operands = operandsOf(args, programs.excluding_options).filter((path) => !path.endsWith("/bin/activate"));
  return [...reads, ...(isCopy(program) ? operands.slice(0, -1) : operands)];
}

function filesShown({ verb, args, operands }: GitCall): string[] {
  if (verb === "grep") return searchedFiles(verb, args).map(withoutRevision);
  const shows = verb === "log" ? hasFlag(args, "p", "--patch") : isAmong(programs.git_readers, verb);
  return shows ? operands.map(withoutRevision) : [];
}

export function filesWritten({ program, args, writes }: Call): string[] {
  const operands = operandsOf(args, programs.excluding_options);
  if (isAmong(programs.writers, program)) return [...writes, ...operands];
  if (program === "dd") return [...writes, ...valuesOf(args, /^of=/)];
  if (isAmong("sed perl", program) && args.some((arg) => /^-[a-zE]*i|^--in-place/.test(arg))) {
    return [...writes, ...searchedFiles(program, args)];
  }
  const target = isCopy(program) ? operands.pop() : undefined;
  if (target === undefined) return writes;
  // The target may be a folder.
  return [...writes, target, ...operands.map((source) => `${target}/${basename(source)}`)];
}

export function filesRemoved({ program, args }: Call): string[] {
  if (isAmong(programs.removers, program)) return operandsOf(args);
  if (isAmong(programs.movers, program)) return hasFlag(args, "t") ? [] : operandsOf(args).slice(0, -1);
  if (program !== "find" || !(args.includes("-delete") || args[args.indexOf("-exec") + 1] === "rm")) return [];
  // With a test of names or ages, `find` only tidies up.
  if (args.some((arg) => /^-(?:i?name|i?path|i?regex|[acm](?:time|min)|newer|empty|size)$/.test(arg))) return [];
  const starts = args.slice(
    0,
    args.findIndex((arg) => arg.startsWith("-")),
  );
  return starts.length > 0 ? starts : ["."];
}

/** Whether the program plainly changes nothing. Its redirections are not counted. */
export function onlyLooks(call: Call): boolean {
  const { program, args } = call;
  if (args.some((arg) => /^--(?:output|pre|open-files-in-pager)(?:=|$)/.test(arg))) return false;
  const git = gitCallOf(call);
  if (git?.verb === "branch") return git.args.every((arg) => isAmong(programs.git_branch_lookers, arg));
  if (git) return isAmong(programs.git_lookers, git.verb);
  switch (program) {
    case "sed":
      return args[0] === "-n" && PRINTS.test(args[1] ?? "") && operandsOf(args).length === args.length - 1;
    case "find":
      return !args.some((arg) => isAmong(programs.find_actions, arg));
    case "sort":
    case "tree":
      return !args.some((arg) => /^-[a-zA-Z]*o/.test(arg));
    case "uniq":
      // A second file is its output.
      return operandsOf(args).length < 2;
    default:
      return program === "" || isAmong(programs.lookers, program);
  }
}

function isCopy(program: string): boolean {
  return isAmong(programs.copiers, program) || isAmong(programs.movers, program);
}

/** The first operand of `grep` and its kin is a pattern, such as `process.env`, unless an option gives one. */
function searchedFiles(program: string, args: string[]): string[] {
  const own = program === "rg" ? "-r --color" : program.endsWith("awk") ? "-F -v" : "";
  const valued = `${programs.searcher_options} ${programs.excluding_options} ${own}`;
  // A number is the value of some option, as in `-rnA 3`, and `--arg` takes two words.
  const kept = args.filter(
    (_, at) => !isAmong("--arg --argjson", args[at - 1]) && !isAmong("--arg --argjson", args[at - 2]),
  );
  const operands = operandsOf(kept, valued);
  const [first = ""] = operands;
  // Before the pattern may stand the empty suffix of macOS's `sed -i ''`, or a verb of `yq`.
  const leads = program === "sed" ? first === "" : program === "yq" && isAmong("e eval ea eval-all", first);
  if (leads || (/^\d+$/.test(first) && operands.length > 2)) operands.shift();
  const hasPattern = args.some((arg) => isAmong("-e -f --regexp --expression --file", arg.split("=")[0]));
  const globs = args.filter((arg, at) => isAmong("-g --glob --iglob --include", args[at - 1]) && !arg.startsWith("!"));
  return [...operands.slice(hasPattern ? 0 : 1), ...globs, ...valuesOf(args, /^--(?:include|glob)=(?!!)/)];
}

function valuesOf(args: string[], prefix: RegExp): string[] {
  return args.filter((arg) => prefix.test(arg)).map((arg) => arg.replace(prefix, ""));
}

function withoutRevision(operand: string): string {
  return /^:[!^(]/.test(operand) ? "" : operand.slice(operand.indexOf(":") + 1);
}
