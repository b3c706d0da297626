export type { TopologyAdvice, Transport } from "../adaptorch/topology.js";
export { type ImportResult, importPlan } from "../tasks/import.js";
export { type ReadOptions, readTask } from "../tasks/read.js";
export type { Grant, PreviewInputs, Task } from "../tasks/task.js";
export type { LaneGrant } from "./lane.js";
export { type PreviewOptions, type PreviewResult, previewOrchestrate } from "./orchestrate.js";
