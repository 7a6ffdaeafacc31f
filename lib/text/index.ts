export { remeasureText } from "./font-changes.js";
export { pretextMeasurer } from "./pretext-measurer.js";
export type { PretextOptions } from "./pretext-measurer.js";
