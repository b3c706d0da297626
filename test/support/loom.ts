/** The real Loom, offline, in a test project. Its model is a script, and its calls out are refused and logged. */

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { type Project, REPOSITORY } from "./project.js";

export const LOOM_MODULES = join(REPOSITORY, "test/loom/node_modules");
export const LOOM_BINARY = join(LOOM_MODULES, "@galaxyproject/loom/bin/loom.js");
const NODE_22 = join(LOOM_MODULES, "node/bin/node");
const GUARD = join(import.meta.dirname, "loopback-only.cjs");

const FOUNDRY_REPO = { name: "foundry", url: "https://github.com/galaxyproject/foundry", branch: "main" };

export interface ToolCall {
  tool: string;
  args: Record<string, unknown>;
}

export function call(tool: string, args: Record<string, unknown> = {}): ToolCall {
  return { tool, args };
}

/** One turn of the model. It gets the prompt, yields tool calls, and is sent what each answered. */
export type Script = (prompt: string) => Generator<ToolCall | ToolCall[], void, string>;

/** What happened between a message and Loom's next rest. */
export interface Turn {
  /** The user message as the model got it; empty if the model was not called. */
  prompt: string;
  system: string;
  offeredTools: string[];
  results: { tool: string; text: string; isError: boolean }[];
  dialogs: string[];
  notices: string[];
}

export interface SendSettings {
  /** The person's answers to dialogs, in order: yes or no, or text. A dialog beyond them is cancelled. */
  answers?: (boolean | string)[];
  /** With a script, the message must reach the model. */
  script?: Script;
}

interface ModelRequest {
  messages: { role: string; content: string | { text: string }[] }[];
  tools?: { function: { name: string } }[];
}

export function cacheFolder(project: Project, { name, url, branch } = FOUNDRY_REPO) {
  const tag = createHash("sha256").update(`${url}@${branch}`).digest("hex").slice(0, 8);
  return join(project.home, ".loom/cache/skills", `${name}@${tag}`);
}

/** Leaves a checkout's casts in Loom's cache as a fetch would, catalogued by Loom's own parser. */
export async function cacheSkills(project: Project, checkout: string) {
  const { parseFrontmatter } = await import(
    join(LOOM_MODULES, "@galaxyproject/loom/extensions/loom/skills-discovery.ts")
  );
  const folder = cacheFolder(project);
  cpSync(project.path(join(checkout, "casts")), join(folder, "casts"), { recursive: true });
  const skills = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith("/SKILL.md"))
    .map((path) => ({ path, description: "", surfaces: [], ...parseFrontmatter(project.read(join(folder, path))) }));
  project.write({ [join(folder, "_catalog.json")]: JSON.stringify({ generatedAt: Date.now(), skills }) });
}

export class Loom {
  /** The status line, by the key of each part. */
  readonly status: Record<string, string | undefined> = {};
  modelRequests = 0;
  private readonly server = createServer(async (request, response) => {
    this.modelRequests++;
    const chunks = this.reply((await json(request)) as ModelRequest);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      `${chunks.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`).join("")}data: [DONE]\n\n`,
    );
  });
  private child?: ChildProcessWithoutNullStreams;
  private ended: Promise<unknown> = Promise.resolve();
  private stderr = "";
  private turn = emptyTurn();
  private settings: SendSettings = {};
  private running?: ReturnType<Script>;
  private failure?: unknown;
  private wake = () => {};
  private calls = 0;

  constructor(private readonly project: Project) {}

  /** Loom loads Heddle only if `heddle install loom` has run in the project. It can be started again after `stop`. */
  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const child = spawn(NODE_22, [LOOM_BINARY, "--mode", "rpc"], { cwd: this.project.root, env: this.configure() });
    this.child = child;
    this.ended = once(child, "close");
    child.stderr.setEncoding("utf8").on("data", (chunk) => {
      this.stderr += chunk;
    });
    createInterface({ input: child.stdout }).on("line", (line) => line.startsWith("{") && this.receive(line));
    await this.exchange({ type: "get_state" }, {});
    return this;
  }

  /** Types a message or a command, and waits until Loom is at rest. */
  send(message: string, settings: SendSettings = {}) {
    return this.exchange({ type: "prompt", message }, settings);
  }

  /** Has the model make these calls in turn, and returns their results. */
  async modelCalls(calls: ToolCall[], answers?: SendSettings["answers"]) {
    return this.send("Go on.", {
      answers,
      *script() {
        for (const next of calls) yield next;
      },
    });
  }

  /** Fails if Loom tried to reach anything but the loopback interface. */
  async stop() {
    if (!this.child) return;
    const { child } = this;
    this.child = undefined;
    child.stdin.end();
    const timer = setTimeout(() => child.kill("SIGKILL"), 20_000);
    await this.ended;
    clearTimeout(timer);
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
    expect(this.project.read(this.refusedLog)).toBe("");
  }

  private get refusedLog() {
    return join(this.project.home, "refused-calls.log");
  }

  /** Switches off all that calls out, keeps the other settings, and returns the environment. */
  private configure() {
    const { project } = this;
    const file = join(project.home, ".loom/config.json");
    const config = project.has(file) ? JSON.parse(project.read(file)) : {};
    const baseUrl = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`;
    const llm = { active: "mock", providers: { mock: { baseUrl, apiKey: "none", model: "mock-sonnet" } } };
    const settings = { skills: { repos: [FOUNDRY_REPO] }, ...config, llm, updateCheck: false };
    // Loom asks GitHub about every repo that has no fresh catalog.
    for (const repo of settings.skills.repos) {
      const catalog = join(cacheFolder(project, repo), "_catalog.json");
      if (!project.has(catalog)) project.write({ [catalog]: JSON.stringify({ generatedAt: Date.now(), skills: [] }) });
    }
    project.write({
      [file]: JSON.stringify(settings, null, 2),
      [this.refusedLog]: "",
      ".pi/mcp.json": JSON.stringify({ mcpServers: { "brc-analytics": { disabled: true } } }),
    });
    return {
      ...project.env,
      PI_OFFLINE: "1",
      PI_TELEMETRY: "0",
      LOOM_NO_UPDATE_CHECK: "1",
      LOOM_FRESH_SESSION: "1",
      NODE_OPTIONS: `--require ${JSON.stringify(GUARD)}`,
      REFUSED_CALLS_LOG: this.refusedLog,
    };
  }

  private async exchange(command: object, settings: SendSettings) {
    this.turn = emptyTurn();
    this.settings = { ...settings, answers: [...(settings.answers ?? [])] };
    this.running = undefined;
    this.failure = undefined;
    const atRest = new Promise<void>((wake) => {
      this.wake = wake;
    });
    this.child?.stdin.write(`${JSON.stringify(command)}\n`);
    const exited = this.ended.then(() => new Error(`Loom exited:\n${this.stderr}`));
    const failure = (await Promise.race([atRest, exited])) ?? this.failure;
    if (failure) throw failure;
    return this.turn;
  }

  private receive(line: string) {
    const event = JSON.parse(line);
    if (event.type === "extension_error" || event.success === false) {
      this.failure ??= new Error(line);
      this.wake();
    } else if (event.type === (this.settings.script ? "agent_settled" : "response")) {
      this.wake();
    } else if (event.type === "tool_execution_end") {
      this.turn.results.push({ tool: event.toolName, text: textOf(event.result), isError: event.isError });
    } else if (event.method === "notify") {
      this.turn.notices.push(event.message);
    } else if (event.method === "setStatus") {
      this.status[event.statusKey] = event.statusText;
    } else if (["confirm", "select", "input"].includes(event.method)) {
      this.turn.dialogs.push([event.title, event.message ?? [], event.options ?? []].flat().join("\n"));
      const answer = this.settings.answers?.shift();
      const reply = answer === undefined ? { cancelled: true } : { confirmed: answer === true, value: answer };
      this.child?.stdin.write(`${JSON.stringify({ type: "extension_ui_response", id: event.id, ...reply })}\n`);
    }
  }

  /** The chunks of the model's next message. */
  private reply({ messages, tools = [] }: ModelRequest) {
    const last = (role: string) => textOf(messages.findLast((message) => message.role === role));
    if (!this.running) {
      // Loom adds its view of the notebook as a user message of its own.
      const users = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
      const prompt = users.flatMap((message) => (message.role === "user" ? [textOf(message)] : [])).join("\n");
      Object.assign(this.turn, {
        prompt,
        system: textOf(messages[0]),
        offeredTools: tools.map((t) => t.function.name),
      });
      this.running = this.settings.script?.(prompt);
    }
    let calls: ToolCall[] = [];
    try {
      calls = [this.running?.next(last("tool")).value ?? []].flat();
    } catch (thrown) {
      this.failure ??= thrown;
    }
    const toolCalls = calls.map(({ tool, args }, index) => ({
      index,
      id: `call-${++this.calls}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(args) },
    }));
    return calls.length > 0
      ? [{ delta: { tool_calls: toolCalls } }, { delta: {}, finish_reason: "tool_calls" }]
      : [{ delta: { content: "All done." } }, { delta: {}, finish_reason: "stop" }];
  }
}

/** A Loom that is stopped when the current test ends. */
export function startLoom(project: Project) {
  const loom = new Loom(project);
  onTestFinished(() => loom.stop());
  return loom.start();
}

function emptyTurn(): Turn {
  return { prompt: "", system: "", offeredTools: [], results: [], dialogs: [], notices: [] };
}

function textOf({ content }: Pick<ModelRequest["messages"][number], "content"> = { content: "" }) {
  return typeof content === "string" ? content : content.map(({ text }) => text).join("\n");
}
