/** What every command pays before it starts its own work. */

import { type Case, heddle } from "../harness.js";

export default function* startup(folder: string): Iterable<Case> {
  yield { name: "`--help`", argv: heddle("--help"), cwd: folder, target: { ratio: 1.5 } };
}
