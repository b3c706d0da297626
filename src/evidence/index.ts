export { type AbandonOptions, abandonGoal } from "./abandon.js";
export { type AuditOptions, auditGoal } from "./audit.js";
export { type ClaimOptions, claimSafeNarration, judgeClaim } from "./claim.js";
export { finishGoal } from "./finish.js";
export type { GoalOptions } from "./open.js";
export type * from "./results.js";
export { type StartOptions, startGoal } from "./start.js";
export { goalStatus } from "./status.js";
export { type VerifyOptions, verifyLane } from "./verify.js";
