/** What every command pays before it starts its own work, and the commands that have no input to grow. */

import { rmSync } from "node:fs";
import { join } from "node:path";
import { type Case, heddle } from "../harness.js";

export default function* startup(folder: string): Iterable<Case> {
  yield { name: "`--help`", argv: heddle("--help"), cwd: folder, target: { ratio: 1.5 } };
  yield { name: "`completion`", argv: heddle("completion", "bash"), cwd: folder };
  const reset = (): void => rmSync(join(folder, "task.yaml"), { force: true });
  yield { name: "`init`", argv: heddle("init"), cwd: folder, reset };
}
