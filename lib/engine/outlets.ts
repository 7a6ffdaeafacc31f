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
