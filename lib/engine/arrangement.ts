import type { Axis } from "../values/geometry.js";
import { refusal } from "../values/options.js";
import type { GroupPart, Measure } from "./contracts.js";
import { NO_OFFER } from "./measure.js";
import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";

/** Offsets into an arrangement's numbers. All but the memos are pairs. */
const enum At {
  From = 0,
  To = 2,
  Memos = 4,
}

/** A group's claim on its node's children: its members, its totals, and the range that it must look at again. */
export class Arrangement {
  readonly node: LayoutNode;
  readonly group: GroupPart;
  /** The `Flag.Membership` bits that its members get. */
  readonly membership: number;
  /** What the group last asked for, on each axis. */
  readonly totals: [Measure, Measure] = [NO_OFFER, NO_OFFER];
  private readonly numbers: number[] = [0, 0, Infinity, Infinity, 0, 0, 0, 0, 0, 0];
  /** A true prefix of the members. The rebuilder fills in the rest when `complete` is false. */
  members: LayoutNode[] = [];
  complete: boolean = false;
  /** The children that follow their anchors, so that a resize need not scan the members to find them. */
  outsiders: Set<LayoutNode> | null = null;
  /** Whether a member has ever had a maximum. */
  capped: boolean = false;
  /** The axis being arranged. */
  axis: Axis = 0;

  constructor(node: LayoutNode, group: GroupPart, membership: number) {
    this.membership = membership;
    this.node = node;
    this.group = group;
  }

  /** The first member that may have changed since the axis was last arranged. */
  from(axis: Axis): number {
    return Math.min(this.numbers[At.From + axis], this.members.length) | 0;
  }

  /** One past the last such member. */
  to(axis: Axis): number {
    return Math.min(this.numbers[At.To + axis], this.members.length) | 0;
  }

  /** Whether something that concerns every member has changed. If not, the members that changed are queued. */
  allChanged(axis: Axis): boolean {
    return this.numbers[At.To + axis] === Infinity;
  }

  widen(axis: Axis, from: number, to: number): void {
    if (from < this.numbers[At.From + axis]) this.numbers[At.From + axis] = from;
    if (to > this.numbers[At.To + axis]) this.numbers[At.To + axis] = to;
  }

  /** Widens the range on both axes, and queues the group. */
  invalidate(from: number, to: number): void {
    this.widen(0, from, to);
    this.widen(1, from, to);
    this.node.touch(Flag.Totals);
  }

  /** Queues the group, and a member that asks for something else than it did. */
  memberChanged(member: LayoutNode, axis: Axis): void {
    this.widen(axis, member.index, member.index + 1);
    this.node.touch(Flag.TotalsX << axis);
    member.touch(Flag.DirtyX << axis);
  }

  arranged(axis: Axis): void {
    this.numbers[At.From + axis] = Infinity;
    this.numbers[At.To + axis] = 0;
  }

  /** Declares a number (memo 0 to 5) that all placements depend on. When it differs from last time, all are redone. */
  dependOn(memo: number, value: number): void {
    if (this.numbers[At.Memos + memo] === value) return;
    this.numbers[At.Memos + memo] = value;
    this.widen(this.axis, 0, Infinity);
  }

  /** Returns whether they changed. */
  setTotals(axis: Axis, next: Measure): boolean {
    const { min = 0, preferred = 0, flexible = 0 } = next;
    if (!Number.isFinite(min + preferred + flexible)) {
      throw refusal(
        this.node,
        "overflow",
        "sizeDelta",
        `its ${this.group.type}'s members add up to more than a number holds.`,
      );
    }
    const old = this.totals[axis];
    this.totals[axis] = next;
    const same = old.min === next.min && old.preferred === next.preferred && old.flexible === next.flexible;
    return (
      !same ||
      old === next ||
      old.max !== next.max ||
      old.softMin !== next.softMin ||
      old.baseline !== next.baseline ||
      old.baselineShift !== next.baselineShift
    );
  }

  private lists(child: LayoutNode): boolean {
    return child.index < this.members.length && this.members[child.index] === child;
  }

  /** Forgets the members from `child`'s place on, because it is joining, leaving or moving. */
  cutAt(child: LayoutNode): void {
    const { members } = this;
    if (members.length === 0 && !this.complete) return;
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
