export { abandonGoal } from "./abandon.js";
export { auditGoal } from "./audit.js";
export { claimSafeNarration, judgeClaim } from "./claim.js";
export { finishGoal } from "./finish.js";
export type * from "./results.js";
export { startGoal } from "./start.js";
export { goalStatus } from "./status.js";
export { verifyLane } from "./verify.js";
