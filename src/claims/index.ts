export { type ClaimKind, type Classification, classifyClaim } from "./classify.js";
