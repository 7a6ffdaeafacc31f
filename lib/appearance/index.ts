export { DrawOrder, drawOrderOf, inDrawOrder, sortLifted } from "./draw-order.js";
export type { Stacking } from "./draw-order.js";
export { LayoutTransition } from "./layout-transition.js";
export { afterLeaving, isLeaving } from "./motion.js";
export type { Appearance } from "./shift.js";
export * from "./hit-test.js";
