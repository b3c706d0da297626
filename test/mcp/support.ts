/** A session with `heddle mcp`, in which every structured result is held to the tool's listed schema. */

import type { CallToolRequestOptions, ElicitResult } from "@modelcontextprotocol/client";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, onTestFinished } from "vitest";
import { BINARY, type Project } from "../support/project.js";
import { clientOf, NEWEST, transportOf } from "./client.js";

/** The newest revision and the one before it differ in how a server asks, and in how a call is cancelled. */
export const ERAS = [NEWEST, "2025-11-25"];
export const YES: ElicitResult = { action: "accept", content: { approve: true } };

interface Settings {
  revision?: string;
  cwd?: string;
  args?: string[];
  /** The person at the client. Without one, the client declares no elicitation. */
  person?: (question: string) => ElicitResult;
}

export async function connect(lab: Project, { revision = "2025-11-25", cwd, args = [], person }: Settings = {}) {
  const client = clientOf(revision, person && { elicitation: {} });
  const questions: string[] = [];
  if (person) {
    client.setRequestHandler("elicitation/create", async ({ params: { message } }) => {
      questions.push(message);
      return person(message);
    });
  }
  const transport = transportOf([process.execPath, BINARY, "mcp", ...args], lab.path(cwd), lab.env);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const ajv = new Ajv2020({ strict: true });

  async function reply(name: string, input: Record<string, unknown>, options?: CallToolRequestOptions) {
    const { content, ...rest } = await client.callTool({ name: `heddle_${name}`, arguments: input }, options);
    return { ...rest, text: content.map((block) => (block.type === "text" ? block.text : "")).join("") };
  }

  /** The structured result of a call that must get an answer. */
  async function call(name: string, input: Record<string, unknown> = {}, options?: CallToolRequestOptions) {
    const { isError, text, structuredContent } = await reply(name, input, options);
    expect(isError, text).toBeFalsy();
    expect(text).not.toBe("");
    const schema = tools.find((tool) => tool.name === `heddle_${name}`)?.outputSchema ?? false;
    expect(ajv.validate(schema, structuredContent), ajv.errorsText()).toBe(true);
    return JSON.parse(JSON.stringify(structuredContent));
  }

  /** The text of a call that must be a tool error. */
  async function refusal(name: string, input: Record<string, unknown> = {}) {
    const { isError, text } = await reply(name, input);
    expect(isError, text).toBe(true);
    return text;
  }

  return { client, transport, tools, questions, reply, call, refusal };
}

/** What the CLI prints with `--json`. */
export function printed(lab: Project, args: string[], cwd?: string) {
  const { exit: _exit, ...result } = lab.json(args, { cwd });
  return result;
}
