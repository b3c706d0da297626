/** Heddle as a library. It throws `InputError`, and only where the CLI exits 2. */

export * from "./cast/index.js";
export * from "./claims/index.js";
export * from "./drive/index.js";
export * from "./evidence/index.js";
export type { Basis, Check } from "./plan/check.js";
export { type Diagnostic, InputError, type Location, type Result } from "./plan/diagnostic.js";
export type { Plan, Step } from "./plan/step.js";
export { formatVerification, parseVerification } from "./plan/verification.js";
export * from "./preview/index.js";
export * from "./routing/index.js";
export * from "./scope/index.js";
export * from "./secrets/index.js";
