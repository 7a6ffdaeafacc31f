import { announced } from "../engine/announcements.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";

/** Refreshes the watched signals of every announced node, and of those that moved with it. */
export function publish(): void {
  while (announced.first !== null) {
    const node = announced.first;
    refresh(node, node.flags);
    announced.shift();
  }
}

/** `how` has `Flag.Moved` and `Flag.Shifted`, as an announcement does. */
function refresh(node: LayoutNode, how: number): void {
  for (let outlet = node.outlets; outlet !== null; outlet = outlet.sibling) outlet.publish();

  const carried = node.worldWatchers > 0 && (how & (Flag.Moved | Flag.Shifted)) !== 0;
  const repositioned = (how & Flag.Shifted) !== 0 && (node.flags & Flag.ChildPositionWatched) !== 0;
  for (let child = carried || repositioned ? node.first : null; child !== null; child = child.next) {
    const moved = child.worldWatchers > 0 ? Flag.Moved : 0;
    if (child.flags & Flag.Announced) child.flags |= moved;
    else if (moved !== 0 || (repositioned && child.watchers > 0)) refresh(child, moved);
  }
}
