import type { LayoutNode } from "../engine/node.js";

/** As in CSS, a member with no text stands on the line. */
export function baselineOf(member: LayoutNode): number {
  return member.baseline() < 0 ? member.preferred(1) : member.baseline();
}

/** How far members whose baselines are aligned reach above and below that line. */
export function sharedLine(
  members: readonly LayoutNode[],
  { childScaleHeight }: { readonly childScaleHeight: boolean },
): { above: number; below: number } {
  let [above, below] = [0, 0];
  for (const member of members) {
    const scale = childScaleHeight ? member.scale(1) : 1;
    above = Math.max(above, baselineOf(member) * scale);
    below = Math.max(below, (member.preferred(1) - baselineOf(member)) * scale);
  }
  return { above, below };
}
