import { announce, announced } from "../engine/announcements.js";
import { Flag } from "../engine/slots.js";

/** Refreshes the watched signals of every announced node, and of those that moved with it. */
export function publish(): void {
  let done = 0;
  try {
    // The list grows as the news travels down.
    while (done < announced.length) {
      const node = announced[done++];
      const { flags } = node;
      node.flags &= ~(Flag.Announced | Flag.Moved | Flag.Shifted);

      const carried = node.worldWatchers > 0 && (flags & (Flag.Moved | Flag.Shifted)) !== 0;
      const repositioned = (flags & Flag.Shifted) !== 0 && (flags & Flag.ChildPositionWatched) !== 0;
      for (let child = carried || repositioned ? node.first : null; child !== null; child = child.next) {
        if (child.worldWatchers > 0) announce(child, Flag.Moved);
        else if (repositioned) announce(child, 0);
      }
      for (let outlet = node.outlets; outlet !== null; outlet = outlet.sibling) outlet.publish();
    }
  } finally {
    if (done === announced.length) announced.length = 0;
    else announced.splice(0, done);
  }
}
