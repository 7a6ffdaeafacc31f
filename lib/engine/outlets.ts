import { countWatchers, watch } from "./announcements.js";
import type { Outlet } from "./contracts.js";
import type { LayoutNode } from "./node.js";

export function addOutlet(node: LayoutNode, outlet: Outlet): void {
  outlet.sibling = node.outlets;
  node.outlets = outlet;
}

export function removeOutlet(node: LayoutNode, outlet: Outlet): void {
  if (node.outlets === outlet) node.outlets = outlet.sibling;
  for (let each = node.outlets; each !== null; each = each.sibling) {
    if (each.sibling === outlet) each.sibling = outlet.sibling;
  }
}

/** Calls `publish` at the end of each batch that may have changed a node, until the returned function is called. */
export function listenTo(node: LayoutNode, publish: () => void): () => void {
  const outlet: Outlet = { sibling: null, publish };
  addOutlet(node, outlet);
  watch(node, false);
  return () => {
    removeOutlet(node, outlet);
    countWatchers(node, -1, false);
  };
}
