/** Keeps Pi's `edit` and `write` tools from ticking or weakening a bound plan. */

import { notebookPath } from "../../drive/open.js";
import { readTextIfPresent } from "../../io/files.js";
import { realPath } from "../../io/paths.js";
import { BINDING_FENCE } from "../../loom/binding.js";
import { skimNotebook } from "../../loom/notebook.js";
import { collecting } from "../../plan/diagnostic.js";
import type { ToolCall } from "./api.js";
import { findOffence } from "./weakening.js";
import { foresee, writtenPath } from "./writes.js";

const ADVICE =
  "Call `heddle_plan_done`, which runs the step's checks and ticks it, or `heddle_plan_fail`. Only the user may weaken a plan, or skip a step with `/heddle skip`.";

/** Why the call must not run, if so. */
export function guardNotebook(call: ToolCall, cwd: string): string | undefined {
  const path = writtenPath(call, cwd);
  if (path === undefined || path !== realPath(notebookPath({ cwd }))) return undefined;
  // A notebook that cannot be read holds no plan to guard, and may be what the call is to mend.
  const text = collecting([], () => readTextIfPresent(path)) ?? "";
  const rewrite = foresee(call, text);
  if (!rewrite) {
    // Pi would refuse it too, unless another edit of the same message writes that text first.
    return text.includes(BINDING_FENCE) ? "The text to replace is not in notebook.md. Read it again." : undefined;
  }
  const offence = findOffence(skimNotebook(rewrite.before, path).plans, skimNotebook(rewrite.after, path).plans);
  return offence && `Blocked: this edit ${offence}. ${ADVICE}`;
}
