/** Puts an operation's answer into plain text, for hosts that have no terminal. */

import { InputError, type Result } from "../../plan/diagnostic.js";
import { renderDiagnostics } from "../../report/diagnostics.js";
import { plain, type Style } from "../../report/style.js";
import type { Reply } from "./tool.js";

export function replyTo<R extends Result>(
  operation: () => Promise<R>,
  view: (result: R, style: Style) => string,
): Promise<Reply> {
  return orRefusal(async () => {
    const result = await operation();
    const parts = [view(result, plain), renderDiagnostics(result.diagnostics)];
    return { ok: result.ok, text: parts.filter(Boolean).join("\n"), result };
  });
}

/** A refusal is a reply too. */
export async function orRefusal(reply: () => Promise<Reply>): Promise<Reply> {
  try {
    return await reply();
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { ok: false, text: renderDiagnostics(thrown.diagnostics) };
  }
}
