import { along, AXES, limit, type Axis, type Vector2 } from "../values/geometry.js";
import type { Goal } from "./glide.js";
import { byAxis, shareOf, SLACK, startOf, type Span, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, type ScrollSignals } from "./scroll-options.js";

/** Where something lies on an axis, in the viewport's units, from the content's left or top edge. */
export interface Extent {
  readonly start: number;
  readonly length: number;
}

/** The members at and on each side of a position in the content. Each says where it is now, or null once it has gone. */
export type SnapMembers = (position: number, axis: Axis) => readonly (() => Extent | null)[];

/** The same, given the share of a member's length, and of the view's, at which the two line up. */
type FindMembers = (position: number, axis: Axis, share: number) => ReturnType<SnapMembers>;

/** An offset at which a view may rest, as sizes are now. */
type SnapPoint = (span: Span) => number | null;

/** Units a second. Content that is let go slower than this may go back to the point that it left. */
const FLICK = 200;

function pagesNear(offset: number, span: Span): SnapPoint[] {
  const nearest = Math.round((offset - startOf(span)) / span.view);
  return [nearest - 1, nearest, nearest + 1].map((page) => (now) => startOf(now) + page * now.view);
}

/** As in CSS, a member that is longer than the view may rest wherever it fills the view. */
function pointOf(member: () => Extent | null, wanted: number, share: number): SnapPoint {
  let inset: number | undefined;
  return ({ view }) => {
    const extent = member();
    if (extent === null) return null;
    const excess = extent.length - view;
    inset ??= wanted - extent.start;
    return extent.start + (excess > SLACK ? limit(inset, 0, excess) : excess * share);
  };
}

/** Chooses where a view comes to rest. */
export class Snapping {
  private readonly options: ScrollSignals;
  private readonly members: FindMembers;

  constructor(options: ScrollSignals, members: FindMembers) {
    this.options = options;
    this.members = members;
  }

  get on(): boolean {
    return this.options.snap.value !== "none";
  }

  /** The point nearest to `wanted`, of those that lie that way from `from`. It is chosen when first asked for. */
  near(wanted: Vector2, from: Vector2 = wanted): Goal {
    let points: (SnapPoint | undefined)[] | undefined;
    return (spans) => {
      points ??= AXES.map((axis) => this.choose(spans[axis], axis, along(wanted, axis), along(from, axis)));
      const [x, y] = points.map((point, axis) => point?.(spans[axis]));
      return x === null || y === null ? null : { x, y };
    };
  }

  /** The first point at or past `wanted`, going from `from`. */
  past(wanted: Vector2, from: Vector2): Goal {
    const justBefore = (axis: Axis): number =>
      along(wanted, axis) - 2 * SLACK * Math.sign(along(wanted, axis) - along(from, axis));
    return this.near(wanted, byAxis(justBefore));
  }

  /** Where content that is let go at `speed` ends: about where it would coast to, or on the next page. */
  afterFling(spans: Spans, speed: Vector2): Goal {
    const { snap, decelerationRate } = this.options;
    const coastsTo = (axis: Axis): number => {
      const { offset, hidden } = spans[axis];
      const rate = along(speed, axis);
      if (Math.abs(rate) < FLICK) return offset;
      const coasted = snap.value === "pages" ? 0 : Math.abs(rate / Math.log(decelerationRate.value));
      return limit(offset + Math.sign(rate) * Math.max(coasted, 1), 0, hidden);
    };
    return this.near(
      byAxis(coastsTo),
      byAxis((axis) => spans[axis].offset),
    );
  }

  private choose(span: Span, axis: Axis, wanted: number, from: number): SnapPoint | undefined {
    const { snap, snapAlign } = this.options;
    if (span.hidden === 0 || span.view === 0 || !this.options[DIRECTIONS[axis]].value) return undefined;
    const target = limit(wanted, 0, span.hidden);
    const share = shareOf(snapAlign.value, span.mirrored);
    const points =
      snap.value === "pages"
        ? pagesNear(target, span)
        : this.members(target + share * span.view, axis, share).map((member) => pointOf(member, target, share));
    const way = Math.sign(wanted - from);
    let best: { point: SnapPoint; cost: number } | undefined;
    // The ends are points too, so that padding and a short last page can be seen.
    for (const point of [...points, () => 0, (now: Span) => now.hidden]) {
      const at = point(span);
      if (at === null) continue;
      const offset = limit(at, 0, span.hidden);
      const behind = way !== 0 && (offset - from) * way <= SLACK;
      const cost = Math.abs(offset - target) + (behind ? span.hidden : 0);
      if (best === undefined || cost < best.cost) best = { point, cost };
    }
    return best!.point;
  }
}
