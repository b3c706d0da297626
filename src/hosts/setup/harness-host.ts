/** Makes a `Host` of Claude Code or Codex: what to add to a project, and what to look for there. */

import { isRecord } from "../../io/document.js";
import { displayPath, statIfPresent } from "../../io/files.js";
import { refuse } from "../../plan/diagnostic.js";
import type { Finding } from "../../report/setup.js";
import {
  EVENTS,
  type Harness,
  type HookEvent,
  handlersOf,
  hookAddition,
  matcherOf,
  projectRoot,
  serverAddition,
  skillAddition,
} from "./harness.js";
import { type Addition, entriesIn, examining, failed, type Host, healthy, isMet } from "./host.js";
import { type Launch, scriptOf, starts, type Verb } from "./launch.js";

export function harnessHost(harness: Harness): Host {
  const additionsIn = (root: string): Addition[] => [
    ...harness.hooksFiles.flatMap((file) => EVENTS.map((event) => hookAddition(harness, root, event, file))),
    serverAddition(harness, root),
    skillAddition(harness, root),
  ];
  return {
    additions({ cwd, root }) {
      if (root !== undefined)
        refuse("bad-option", "--root is only for loom", { hint: "run it in the project, without --root" });
      return additionsIn(projectRoot(cwd));
    },
    nextSteps: harness.nextSteps,
    isInstalled: (cwd) => additionsIn(projectRoot(cwd)).some(isMet),
    examine: (cwd) => examine(harness, projectRoot(cwd)),
    prove: (cwd) => prove(harness, projectRoot(cwd)),
  };
}

function examine(harness: Harness, root: string): Finding[] {
  return [
    ...examining(`${harness.name} hooks`, (name) => examineHooks(name, harness, root)),
    ...examining(`${harness.name} MCP`, (name) => examineServer(name, harness, root)),
    ...examining(`${harness.name} skill`, (name) => examineSkill(name, harness, root)),
  ];
}

async function prove(harness: Harness, root: string): Promise<Finding[]> {
  const { proveHooks, proveServer } = await import("./probe.js");
  const [hooks, server, skill] = examine(harness, root) as [Finding, Finding, Finding];
  const handlerFor = (event: HookEvent): Launch =>
    heddleHooks(hookAddition(harness, root, event))[0]?.handler as Launch;
  return Promise.all([
    hooks.status === "ok" ? proveHooks(hooks.name, harness, root, handlerFor) : hooks,
    server.status === "ok"
      ? proveServer(server.name, entriesIn(serverAddition(harness, root))[0] as Launch, root)
      : server,
    skill,
  ]);
}

function heddleHooks(addition: Addition): { matcher: unknown; handler: Launch }[] {
  return entriesIn(addition)
    .filter(isRecord)
    .flatMap((group) =>
      handlersOf(group)
        .filter((handler) => starts("hook", handler))
        .map((handler) => ({ matcher: group.matcher, handler })),
    );
}

export function examineHooks(name: string, harness: Harness, root: string): Finding {
  const findings = harness.hooksFiles.map((file) => examineHooksFile(name, harness, root, file));
  return findings.find(({ status }) => status !== "ok") ?? healthy(name, harness.hooksFiles[0]);
}

function examineHooksFile(name: string, harness: Harness, root: string, file: string): Finding {
  for (const event of EVENTS) {
    const [hook] = heddleHooks(hookAddition(harness, root, event, file));
    const fault = hook ? lostScript("hook", hook.handler) : `has no ${event} hook of Heddle's`;
    if (fault) return failed(name, `${file} ${fault}`, installHint(harness));
  }
  const hooks = heddleHooks(hookAddition(harness, root, "PreToolUse", file));
  const unseen = harness.tools.filter((tool) => !hooks.some(({ matcher }) => matches(matcher, tool)));
  if (unseen.length > 0) {
    return failed(
      name,
      `the hook never sees ${unseen.join(", ")}`,
      `set its matcher to "${matcherOf(harness.tools)}" in ${file}`,
    );
  }
  const obstacle = harness.obstacle(root);
  return obstacle ? failed(name, obstacle.detail, obstacle.fix) : healthy(name, file);
}

/** A list of names is compared whole, and anything else is a regular expression. */
function matches(matcher: unknown, tool: string): boolean {
  if (typeof matcher !== "string" || matcher === "" || matcher === "*") return true;
  if (/^[\w|, -]+$/.test(matcher)) return matcher.split(/[|, ]+/).includes(tool);
  try {
    return new RegExp(matcher).test(tool);
  } catch {
    return false;
  }
}

function examineServer(name: string, harness: Harness, root: string): Finding {
  const { file } = harness.server;
  const [entry] = entriesIn(serverAddition(harness, root));
  if (entry === undefined) return failed(name, `${file} has no server named heddle`, installHint(harness));
  if (isRecord(entry) && entry.enabled === false)
    return failed(name, `${file} switches it off`, "set `enabled = true`");
  if (!starts("mcp", entry)) {
    return failed(
      name,
      `the server named heddle in ${file} does not run \`heddle mcp\``,
      `remove it, and ${installHint(harness)}`,
    );
  }
  const fault = lostScript("mcp", entry);
  return fault ? failed(name, `${file} ${fault}`, installHint(harness)) : healthy(name, file);
}

function examineSkill(name: string, harness: Harness, root: string): Finding {
  const skill = skillAddition(harness, root);
  const file = displayPath(skill.file);
  if (entriesIn(skill).length > 0) return healthy(name, file);
  return { name, status: "warning", detail: `there is no ${file}`, fix: installHint(harness) };
}

function lostScript(verb: Verb, entry: Launch): string | undefined {
  const script = scriptOf(verb, entry);
  return script && !statIfPresent(script) ? `runs ${script}, which is gone` : undefined;
}

function installHint({ name }: Harness): string {
  return `run \`heddle install ${name}\``;
}
