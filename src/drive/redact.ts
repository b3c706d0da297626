/** Takes secrets out of the words of users and tools. The patterns are slow to load, and most calls have no such words. */

export async function redact(text: string | undefined): Promise<string> {
  const trimmed = text?.trim() ?? "";
  return trimmed && (await import("../secrets/remove.js")).removeSecrets(trimmed);
}
