import type { Edges, RectTransform } from "../index.js";

export function shareInsets(_root: RectTransform, insets: Edges): Edges {
  return insets;
}
