export { castPipelines } from "./cast.js";
export type { CastOptions, CastResult, Drift } from "./result.js";
