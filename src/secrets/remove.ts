/** Removes credentials from text, and leaves its lines, paths and hashes readable. */

import { REDACTED } from "./redact.js";

export function removeSecrets(text: string): string {
  return text.replace(/((?:password|secret|token|key)["']?[:=] ?)\S+/gi, `$1${REDACTED}`);
}
