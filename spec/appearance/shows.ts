import { clipsChildren, containsWorldPoint, drawOrderOf } from "rect-signals";

/** Whether no mask above a node hides a point from it. */
export const shows = (each, point) => {
  const parent = each.parent.value;
  if (parent === null || drawOrderOf(each).lifted) return true;
  return (!clipsChildren(parent) || containsWorldPoint(parent, point)) && shows(parent, point);
};
