export type { DomainProfile } from "./domains.js";
export { type RouteResult, type RouteTaskOptions, routeTask } from "./operation.js";
export { type PreviewSignalRecord, type RouteInput, type RouteOptions, routeDomain } from "./route.js";
export type { Skill } from "./suggest.js";
