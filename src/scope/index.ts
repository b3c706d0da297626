export { matches } from "./match.js";
export { overlap } from "./overlap.js";
