export * from "../appearance/index.js";
export * from "./follow-node.js";
export * from "./follow-screen-size.js";
export * from "./follow-tree.js";
export * from "./placement.js";
export * from "./scroll-input.js";
export * from "./stop.js";
