/** Puts a question to the person at an MCP client, through elicitation. */

import {
  acceptedContent,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { sha256 } from "../../io/hash.js";
import type { AskPerson } from "../../plan/decision.js";

/** Codex can accept a form with no fields unasked, so consent is a field that must be filled. */
const FORM: ElicitRequestFormParams["requestedSchema"] = {
  type: "object",
  properties: { approve: { type: "boolean", title: "Approve" } },
  required: ["approve"],
};

/**
 * Ends a call that needs an answer. The call is made again with the answer: by the client or, before protocol
 * 2026-07-28, by the SDK. So a tool must change nothing before it asks.
 */
export class Unanswered extends Error {
  constructor(readonly request: InputRequiredResult) {
    super("a person has yet to answer");
  }
}

/** Undefined if the client shows no forms. Older protocols say so once, in `declared`; newer ones in each request. */
export function askThrough({ mcpReq }: ServerContext, declared?: ClientCapabilities): AskPerson | undefined {
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities | undefined> | undefined;
  const { elicitation } = envelope?.[CLIENT_CAPABILITIES_META_KEY] ?? declared ?? {};
  if (!elicitation || (elicitation.url && !elicitation.form)) return undefined;
  // Each round brings only its own answer, so the state carries those of a call that asks twice.
  const approved = new Set(mcpReq.requestState<string>()?.split(" "));
  return async (message) => {
    // An answer counts only for the very words that were shown, since the plan may change meanwhile.
    const key = sha256(message);
    if (acceptedContent(mcpReq.inputResponses, key)?.approve === true) approved.add(key);
    if (approved.has(key)) return "confirmed";
    if (inputResponse(mcpReq.inputResponses, key).kind !== "missing") return "declined";
    const inputRequests = { [key]: inputRequired.elicit({ message, requestedSchema: FORM }) };
    throw new Unanswered(inputRequired({ inputRequests, requestState: [...approved].join(" ") || undefined }));
  };
}
