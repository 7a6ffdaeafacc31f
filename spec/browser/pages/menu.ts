export * from "./react.js";
export { pretextMeasurer } from "rect-signals/text";
export { bindText } from "rect-signals/pixi";
export * as PIXI from "pixi.js";
export { box, column, label, row, table } from "rect-signals";
