import { listNodes, SafeArea, type Edges, type RectTransform } from "../index.js";
import { hasInsets } from "./insets.js";

/** What each SafeArea was last given here, to tell it from insets that its author set. */
const lent: WeakMap<SafeArea, Edges> = new WeakMap();

/**
 * Does a device's part: gives its insets to each `SafeArea` that has none of its own. Returns the insets to check
 * against, which are the tree's own where it has any.
 */
export function shareInsets(root: RectTransform, insets: Edges): Edges {
  const areas = listNodes(root).flatMap(({ node }) => node.getComponent(SafeArea) ?? []);
  const hasOwn = (area: SafeArea): boolean => hasInsets(area.insets.value) && area.insets.value !== lent.get(area);
  const shared = areas.find(hasOwn)?.insets.value ?? insets;
  for (const area of areas.filter((each) => !hasOwn(each))) {
    area.insets.value = shared;
    lent.set(area, area.insets.value);
  }
  return shared;
}
