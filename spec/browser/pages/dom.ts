export * from "rect-signals/dom";
export * from "./kit.js";
