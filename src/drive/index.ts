export { type Notebook, type NotebookPlan, readNotebook } from "../loom/notebook.js";
export type { NotebookStep } from "../loom/read-step.js";
export { addPlan } from "./add.js";
export { approveStep, completeStep } from "./done.js";
export { lintNotebook } from "./lint.js";
export { failStep, retryStep, skipStep } from "./mark.js";
export type * from "./options.js";
export { nextStep, planCommands, planStatus } from "./read.js";
export type * from "./results.js";
