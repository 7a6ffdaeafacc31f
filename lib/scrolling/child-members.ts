import { LayoutElement } from "../components/layout-element.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { layoutRevision } from "../layout/queries.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Axis, Rect } from "../values/geometry.js";
import { isRightToLeft } from "./direction.js";
import { boxIn, leadOf, lengthOf, SLACK } from "./scroll-geometry.js";
import type { Extent, SnapMembers } from "./snapping.js";

/** The children that line up with the view at one position: a card, say, or a grid's row. */
interface Rank {
  readonly position: number;
  /** By length, since any one of those with the same extent will do. */
  readonly children: Map<number, RectTransform>;
}

/** Null for a child that has left, is inactive, or ignores layout as a backdrop does. */
function boxOf(viewport: RectTransform, content: RectTransform, child: RectTransform): Rect | null {
  const element = child.getComponent(LayoutElement);
  const ignored = element !== null && element.enabled.value && element.ignoreLayout.value;
  return ignored || !child.active.value || child.parent.value !== content ? null : boxIn(viewport, child);
}

function extentIn(frame: Rect, box: Rect | null, axis: Axis): Extent | null {
  return box && { start: leadOf(box, frame, axis), length: lengthOf(box, axis) };
}

/** In order of the point that lies `share` of the way along each child. */
function ranksOf(viewport: RectTransform, content: RectTransform, axis: Axis, share: number): Rank[] {
  const frame = boxIn(viewport, content);
  const members = content.children.value.flatMap((child) => {
    const extent = extentIn(frame, boxOf(viewport, content, child), axis);
    return extent ? { child, length: extent.length, position: extent.start + share * extent.length } : [];
  });
  const ranks: Rank[] = [];
  for (const { child, length, position } of members.sort((a, b) => a.position - b.position)) {
    if (ranks.length === 0 || position - ranks.at(-1)!.position > SLACK) ranks.push({ position, children: new Map() });
    const { children } = ranks.at(-1)!;
    if (!children.has(length)) children.set(length, child);
  }
  return ranks;
}

/** All that decides where a group puts its members. Null without a group, when any child may move by itself. */
function arrangementOf(viewport: RectTransform, content: RectTransform): string | null {
  if (!content.components.value.some((each) => each instanceof LayoutGroup && each.enabled.value)) return null;
  return JSON.stringify([layoutRevision(content), boxIn(viewport, content, false), isRightToLeft(content)]);
}

/** By content and then by axis, the ranks that were last found, and what they came from. */
const known = /* @__PURE__ */ new WeakMap<RectTransform, { key: string; ranks: Rank[] }[]>();

/** The content's children on each side of a position. Under a group that has not changed, in logarithmic time. */
export function childMembers(
  viewport: RectTransform,
  content: RectTransform,
  position: number,
  axis: Axis,
  share: number,
): ReturnType<SnapMembers> {
  const arrangement = arrangementOf(viewport, content);
  const key = `${share} ${arrangement}`;
  const found = known.get(content) ?? [];
  if (arrangement === null || found[axis]?.key !== key) {
    found[axis] = { key, ranks: ranksOf(viewport, content, axis, share) };
    if (arrangement !== null) known.set(content, found);
  }
  const { ranks } = found[axis];
  let [low, high] = [0, ranks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ranks[middle].position < position) low = middle + 1;
    else high = middle;
  }
  // Two on each side, since the view may be leaving the nearest.
  return ranks
    .slice(Math.max(low - 2, 0), low + 2)
    .flatMap(({ children }) => [...children.values()])
    .map((child) => () => extentIn(boxIn(viewport, content), boxOf(viewport, content, child), axis));
}
