export { clipsChildren, RectMask } from "./rect-mask.js";
export type { RevealOptions, ScrollAlignment } from "./reveal.js";
export type { MovementType, ScrollbarVisibility } from "./scroll-options.js";
export type { ScrollParts } from "./scroll-parts.js";
export * from "./scroll-rect.js";
