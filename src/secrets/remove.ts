/** Removes credentials from text, and leaves its lines, paths and hashes readable. */

import { COMMANDS } from "./commands.js";
import { IDIOMS } from "./idioms.js";
import { namedValues } from "./named.js";
import { chosenPasswords } from "./nearby.js";
import { type Rule, redact } from "./redact.js";
import { SHAPES } from "./shapes.js";
import { kubernetesData, secretColumns } from "./tables.js";

export const CREDENTIALS: Rule[] = [
  ...SHAPES,
  namedValues,
  chosenPasswords,
  secretColumns,
  kubernetesData,
  ...COMMANDS,
  ...IDIOMS,
];

export function removeSecrets(text: string): string {
  return redact(text, CREDENTIALS);
}
