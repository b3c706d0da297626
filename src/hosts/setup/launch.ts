/** How a host's settings start Heddle, and how to tell such an entry from the user's others. */

import { quote, split } from "shlex";
import { isRecord } from "../../io/document.js";
import { toPosix } from "../../io/files.js";
import { packagePath } from "../../io/paths.js";
import type { Settings } from "./format.js";

export type Verb = "hook" | "mcp";

/** Without `args`, a hook's command is a line for the shell. */
export interface Launch {
  command: string;
  args?: string[];
}

const SCRIPT = "dist/cli/heddle.cjs";

export function directLaunch(verb: Verb): Required<Launch> {
  return { command: "node", args: [ownScript(), verb] };
}

/** Windows may use cmd or PowerShell, which agree only on double quotes. */
export function shellLaunch(verb: Verb): Launch {
  return { command: `node ${process.platform === "win32" ? `"${ownScript()}"` : quote(ownScript())} ${verb}` };
}

function ownScript(): string {
  return toPosix(packagePath(SCRIPT));
}

/** Whether an entry starts Heddle, by the script or by a `heddle` program. */
export function starts(verb: Verb, entry: unknown): entry is Launch {
  const [program = "", last] = wordsOf(entry).slice(-2);
  return last === verb && /(?:^|[\\/])heddle(?:\.cjs)?$/.test(program);
}

/** The script of an entry as `install` writes it. One that a user wrote to find Heddle another way has none. */
export function scriptOf(verb: Verb, entry: unknown): string | undefined {
  const [program, script = "", last, ...rest] = wordsOf(entry);
  const isOurs = program === "node" && last === verb && rest.length === 0 && script.endsWith(`/${SCRIPT}`);
  return isOurs && /^(?:[a-z]:)?\//i.test(script) ? script : undefined;
}

/** Changes only the string that names the script, so the user's edits around it stay. JSON and TOML quote alike. */
export function repoint(settings: Settings, verb: Verb, entry: unknown): Settings {
  const script = scriptOf(verb, entry);
  if (script === undefined || script === ownScript()) return settings;
  const { command, args } = entry as Launch;
  const [old, fresh] = args ? [script, ownScript()] : [command, shellLaunch(verb).command];
  return { ...settings, text: settings.text.replaceAll(JSON.stringify(old), () => JSON.stringify(fresh)) };
}

function wordsOf(entry: unknown): string[] {
  if (!isRecord(entry) || typeof entry.command !== "string") return [];
  if (Array.isArray(entry.args)) return [entry.command, ...entry.args.map(String)];
  try {
    return split(entry.command);
  } catch {
    return [];
  }
}
