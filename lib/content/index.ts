export * from "./flow-layout-group.js";
export * from "./hit-test.js";
export * from "./image.js";
export { monospace } from "./monospace.js";
export type { MonospaceOptions } from "./monospace.js";
export * from "./safe-area.js";
export * from "./snap.js";
export * from "./text.js";
export type { PreparedText, TextLine, TextMeasurer } from "./text-measurer.js";
