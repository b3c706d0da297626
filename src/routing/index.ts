export { type RouteResult, type RouteTaskOptions, routeTask } from "./operation.js";
export { type PreviewSignalRecord, type RouteInput, routeDomain } from "./route.js";
