/** Cleans text that is about to leave the machine. */

import { removeSecrets } from "./remove.js";

export function sanitize(text: string): string {
  return removeSecrets(text);
}
