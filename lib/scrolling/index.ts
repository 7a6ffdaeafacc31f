export { isRightToLeft } from "./direction.js";
export { HugContent } from "./hug-content.js";
export { clipsChildren, RectMask } from "./rect-mask.js";
export type { RectRevealOptions, RevealOptions, ScrollAlignment, ScrollOptions } from "./reveal.js";
export type { MovementType, ScrollbarVisibility } from "./scroll-options.js";
export type { ScrollParts } from "./scroll-parts.js";
export { ScrollRect, type ScrollRectOptions } from "./scroll-rect.js";
export type { Extent, SnapMembers } from "./snapping.js";
