export { DrawOrder, drawOrderOf, inDrawOrder } from "./draw-order.js";
export type { Stacking } from "./draw-order.js";
