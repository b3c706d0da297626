/** How much a step may do. */

/** From the least to the most. */
export const AUTHORITIES = [
  "advisory",
  "read-only",
  "review-only",
  "security-review",
  "execute-tests",
  "write-scoped",
] as const;

export type Authority = (typeof AUTHORITIES)[number];
