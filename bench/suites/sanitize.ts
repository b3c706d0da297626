/** The sanitiser on ordinary and on awkward text, and stage B with and without a server. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Heddle from "../../src/index.js";
import { type Case, heddle, REPOSITORY, writeFiles } from "../harness.js";

const SMALL = 10_000;
/** Each awkward unit is repeated to make one rule start again and again, or never end. */
const TEXTS: Record<string, string[]> = {
  "ordinary text": ["Fix the token expiry check in src/auth.ts, then add a test for the login form. "],
  "awkward text": [
    "a",
    "aZ3",
    " ",
    "password ",
    'password="',
    "://a:",
    "a@",
    "a.ts ",
    "-----BEGIN ABC ",
    "sk-",
    "\u200b",
  ],
};

export default async function* sanitizing(folder: string): AsyncIterable<Case> {
  const library: typeof Heddle = await import(pathToFileURL(join(REPOSITORY, "dist/lib/index.js")).href);
  for (const [kind, units] of Object.entries(TEXTS)) {
    const nameOf = (factor: number): string => `\`sanitize\`, ${(SMALL * factor) / 1000} kB of ${kind}`;
    for (const factor of [1, 10, 100]) {
      const text = units.map((unit) => unit.repeat((SMALL * factor) / units.length / unit.length)).join("\n");
      const enlarges = factor > 1 ? { name: nameOf(1), factor } : undefined;
      yield { name: nameOf(factor), enlarges, call: () => library.sanitize(text) };
    }
  }

  const args = [join(REPOSITORY, "test/adaptorch/server.mjs"), "stdio", "none", join(folder, "server.log")];
  const nameOf = (count: number): string => `\`preview --adaptorch\`, ${count} subtasks, starting a stand-in server`;
  for (const factor of [1, 10, 100]) {
    const subtasks = Array.from({ length: 2 * factor }, (_, index) => ({
      id: `t${index}`,
      description: `Port form ${index}`,
    }));
    const cwd = writeFiles(join(folder, `adaptorch-${factor}`), {
      "task.json": JSON.stringify({ task_text: "Port the forms", payload_shape: { subtasks } }),
      "mcp.json": JSON.stringify({ mcpServers: { adaptorch: { command: process.execPath, args } } }),
    });
    const enlarges = factor > 1 ? { name: nameOf(2), factor } : undefined;
    yield {
      name: nameOf(subtasks.length),
      enlarges,
      argv: heddle("preview", "task.json", "--adaptorch", "mcp.json"),
      cwd,
    };
  }
}
