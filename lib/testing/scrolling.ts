import type { Box } from "./boxes.js";

/** The viewport that clips a scroll view's content. Null for any other node. */
export function viewportOf(box: Box): Box | null {
  return box.parent?.components.some(({ type }) => type === "ScrollRect") ? box.parent : null;
}

export function isScrolled(box: Box): boolean {
  return viewportOf(box) !== null;
}

export const isScrollPart: (box: Box) => boolean = isScrolled;
