import type { Axis } from "../values/geometry.js";
import type { GroupBehaviour, Measure } from "./contracts.js";
import { lendMeasure } from "./measure.js";
import { NONE, type LayoutNode } from "./node.js";
import { Pool, Pooled } from "./slabs.js";
import { Flag } from "./slots.js";

/** Offsets into an arrangement's numbers. All but the memos are pairs. */
const enum At {
  From = 0,
  To = 2,
  Min = 4,
  Preferred = 6,
  Flexible = 8,
  Max = 10,
  Memos = 12,
  Count = 16,
}

const pool = /* @__PURE__ */ new Pool(At.Count, [
  [At.To, Infinity],
  [At.Min, -1],
  [At.Preferred, -1],
  [At.Flexible, -1],
  [At.Max, -1],
]);

/** A live group's members, its totals, and the range of members that it must look at again. */
export class Arrangement extends Pooled {
  readonly node: LayoutNode;
  readonly group: GroupBehaviour;
  /** The `Flag.Membership` bits that its members get. */
  membership: number = 0;
  /** A true prefix of the members. The rebuilder fills in the rest when `complete` is false. */
  members: LayoutNode[] = NONE as never[];
  complete: boolean = false;
  /** The children that follow their anchors, so that a resize need not scan the members to find them. */
  outsiders: Set<LayoutNode> | null = null;
  /** Whether a member has ever had a maximum. */
  capped: boolean = false;
  /** The axis being arranged. */
  axis: Axis = 0;

  constructor(node: LayoutNode, group: GroupBehaviour) {
    super(pool);
    this.node = node;
    this.group = group;
  }

  /** The first member that may have changed since the axis was last arranged. */
  from(axis: Axis): number {
    return Math.min(this.get(At.From + axis), this.members.length) | 0;
  }

  /** One past the last such member. */
  to(axis: Axis): number {
    return Math.min(this.get(At.To + axis), this.members.length) | 0;
  }

  /** Whether something that concerns every member has changed. If not, the members that changed are queued. */
  allChanged(axis: Axis): boolean {
    return this.get(At.To + axis) === Infinity;
  }

  widen(axis: Axis, from: number, to: number): void {
    if (from < this.get(At.From + axis)) this.set(At.From + axis, from);
    if (to > this.get(At.To + axis)) this.set(At.To + axis, to);
  }

  /** Widens the range on both axes, and queues the group. */
  invalidate(from: number, to: number): void {
    this.widen(0, from, to);
    this.widen(1, from, to);
    this.node.touch(Flag.Totals);
  }

  arranged(axis: Axis): void {
    this.set(At.From + axis, Infinity);
    this.set(At.To + axis, 0);
  }

  /** Declares a number (memo 0 to 3) that all placements depend on. When it differs from last time, all are redone. */
  dependOn(memo: number, value: number): void {
    if (this.get(At.Memos + memo) === value) return;
    this.set(At.Memos + memo, value);
    this.widen(this.axis, 0, Infinity);
  }

  totals(axis: Axis): Required<Measure> {
    return lendMeasure(
      this.get(At.Min + axis),
      this.get(At.Preferred + axis),
      this.get(At.Flexible + axis),
      this.get(At.Max + axis),
    );
  }

  /** Returns whether they changed. */
  setTotals(axis: Axis, { min = -1, preferred = -1, flexible = -1, max = -1 }: Measure): boolean {
    const old = this.totals(axis);
    this.set(At.Min + axis, min);
    this.set(At.Preferred + axis, preferred);
    this.set(At.Flexible + axis, flexible);
    this.set(At.Max + axis, max);
    return old.min !== min || old.preferred !== preferred || old.flexible !== flexible || old.max !== max;
  }

  private lists(child: LayoutNode): boolean {
    return child.index < this.members.length && this.members[child.index] === child;
  }

  /** Forgets the members from `child`'s place on, because it is joining, leaving or moving. */
  cutAt(child: LayoutNode): void {
    if (this.members.length > 0 || this.complete) this.cut(child);
  }

  private cut(child: LayoutNode): void {
    const { members } = this;
    if (this.lists(child)) members.length = child.index;
    // The nearest member on either side tells where the place is; looking both ways keeps runs of outsiders cheap.
    for (let before = child.previous, after = child.next; after !== null; after = after.next) {
      if (after.flags & Flag.Member) {
        if (this.lists(after)) members.length = after.index;
        break;
      }
      if (before === null || before.flags & Flag.Member) {
        if (before === null || this.lists(before)) members.length = before === null ? 0 : before.index + 1;
        break;
      }
      before = before.previous;
    }
    this.complete = false;
    this.invalidate(members.length, Number.MAX_SAFE_INTEGER);
  }

  fill(): void {
    const { node } = this;
    let count = this.members.length;
    // Made to measure: an array that is pushed to starts with room for 17, and most groups are small.
    if (count === 0) this.members = new Array<LayoutNode>(node.childCount - (this.outsiders?.size ?? 0));
    const { members } = this;
    for (let child = count === 0 ? node.first : members[count - 1].next; child !== null; child = child.next) {
      if (child.flags & Flag.Member) members[(child.index = count++)] = child;
    }
    this.complete = true;
  }
}
