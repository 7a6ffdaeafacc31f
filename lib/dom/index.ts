export { bindElement } from "./bind-element.js";
export { bindRoot } from "./bind-root.js";
export type { ScreenSignals } from "./bind-root.js";
export { bindTree } from "./bind-tree.js";
export { DomContent } from "./dom-content.js";
export { flushMeasurements } from "./measurements.js";
