import type { Axis } from "../values/geometry.js";
import { refusal, type Subject } from "../values/options.js";
import { announce } from "./announcements.js";
import type { Arrangement } from "./arrangement.js";
import type { Claim } from "./claim.js";
import type { Follower, Outlet, Part } from "./contracts.js";
import { fieldOf } from "./fields.js";
import { observer } from "./observer.js";
import { pathOf } from "./paths.js";
import { Pool, Pooled } from "./slabs.js";
import { Flag, Slot } from "./slots.js";
import { NO_TREE, type Tree } from "./tree.js";
import type { WorldMatrix } from "./world.js";

export const NONE: readonly never[] = [];

const pool = /* @__PURE__ */ new Pool(Slot.Count, [
  [Slot.AnchorMin, 0.5],
  [Slot.AnchorMax, 0.5],
  [Slot.Pivot, 0.5],
  [Slot.SizeDelta, 100],
  [Slot.Scale, 1],
  [Slot.Size, 100],
  [Slot.DrivenDelta, 100],
]);

/** The plain state behind a RectTransform. It holds no signal until someone asks for one. */
export class LayoutNode extends Pooled implements Subject {
  // What a rebuild reads comes first, to share cache lines.
  flags: number = Flag.Active | Flag.Measure | Flag.Size | Flag.Queued;
  /** The bits of every field that someone has claimed. */
  driven: number = 0;
  /** Claims other than its parent group's, from the lowest precedence to the highest. */
  claims: readonly Claim[] = NONE;
  /** The first of its components, which are linked by `next`. */
  firstPart: Part | null = null;
  /** Present while it has a live group. */
  arrangement: Arrangement | null = null;
  /** Its place among its parent's members. */
  index: number = 0;

  // The children with work to do, so that a rebuild never scans the rest.
  firstDirty: LayoutNode | null = null;
  previousDirty: LayoutNode | null = null;
  nextDirty: LayoutNode | null = null;

  parent: LayoutNode | null = null;
  first: LayoutNode | null = null;
  next: LayoutNode | null = null;
  /** Its own watched signals, plus its children that have any beneath them. */
  watchers: number = 0;
  /** The same, counting only signals in world space. */
  worldWatchers: number = 0;
  outlets: Outlet | null = null;
  /** Counts its announcements, watched or not, so that a read can tell that its own numbers are as they were. */
  version: number = 0;
  /** Cached, and good while `tree.root` is set. */
  tree: Tree = NO_TREE;
  /** At least the number of levels beneath it. Removals leave it too high. */
  levels: number = 0;

  last: LayoutNode | null = null;
  previous: LayoutNode | null = null;
  childCount: number = 0;
  /** Linked by `nextFollower`, the latest first. */
  firstFollower: Follower | null = null;
  world: WorldMatrix | null = null;

  name: string = "";
  /** The RectTransform that users hold. */
  readonly transform: object;

  constructor(transform: object) {
    super(pool);
    this.transform = transform;
  }

  describe(): { label: string; path: string } {
    const path = pathOf(this);
    return { label: `"${path}"`, path };
  }

  /** Sets work flags, and leaves a trail from the root for the rebuilder to follow. */
  touch(work: number): void {
    const axes = (work | (work >> 2) | (work >> 4)) & 3;
    this.flags |= work | ((work & Flag.Totals) << 2);
    leaveTrail(this, (axes * Flag.PullX) | (this.flags & Flag.Feedback));
  }

  /** Ends its part in a rebuild. */
  retire(): void {
    this.flags = (this.flags & ~Flag.Pull) | Flag.Built;
    this.dequeue();
  }

  /** Takes it off its parent's dirty list. */
  dequeue(): void {
    const { parent, previousDirty, nextDirty } = this;
    if ((this.flags & Flag.Queued) === 0) return;
    this.flags &= ~Flag.Queued;
    if (parent === null) return;
    if (previousDirty === null) parent.firstDirty = nextDirty;
    else previousDirty.nextDirty = nextDirty;
    if (nextDirty !== null) nextDirty.previousDirty = previousDirty;
    this.previousDirty = this.nextDirty = null;
  }

  /** Sets the final size. Returns whether it changed, in which case whatever depends on it is now marked. */
  setSize(axis: Axis, size: number): boolean {
    if (this.get(Slot.Size + axis) === size) return false;
    this.set(Slot.Size + axis, size);
    observer?.("resize", this);
    let work = this.first === null ? 0 : Flag.Resized;
    if (this.arrangement !== null) {
      work |= Flag.ArrangeX << axis;
      if (axis === 0 && this.flags & Flag.Mirrored) this.arrangement.widen(0, 0, Infinity);
    }
    if (axis === 0 && this.flags & Flag.Coupled) work |= (Flag.MeasureX | Flag.SizeX) << 1;
    if (work !== 0) this.touch(work);
    announce(this, this.watchers === 0 || fieldOf(this, Slot.Pivot + axis) === axis ? 0 : Flag.Shifted);
    return true;
  }

  // What a group sees of a member. One whose size the group does not control asks for the size that it has.

  min(axis: Axis): number {
    return this.get((this.flags & (Flag.ControlledX << axis) ? Slot.Min : Slot.Size) + axis);
  }

  preferred(axis: Axis): number {
    return this.get((this.flags & (Flag.ControlledX << axis) ? Slot.Preferred : Slot.Size) + axis);
  }

  flexible(axis: Axis): number {
    return this.flags & (Flag.ControlledX << axis) ? this.get(Slot.Flexible + axis) : 0;
  }

  max(axis: Axis): number {
    return this.flags & (Flag.ControlledX << axis) ? this.get(Slot.Max + axis) : Infinity;
  }

  scale(axis: Axis): number {
    return fieldOf(this, Slot.Scale + axis);
  }

  place(axis: Axis, start: number, length: number, scale: number = 1): void {
    const { flags } = this;
    const parent = this.parent!;
    const extent = length * scale;
    const pivot = fieldOf(this, Slot.Pivot + axis);
    let position: number;
    if (axis === 1) position = -start - extent * (1 - pivot);
    else if (parent.flags & Flag.Mirrored) position = parent.get(Slot.Size) - start - extent * (1 - pivot);
    else position = start + extent * pivot;
    if (!Number.isFinite(position)) throw notFinite(this, start, length);
    observer?.("place", this);

    if (this.get(Slot.Placed + axis) !== position) {
      this.set(Slot.Placed + axis, position);
      announce(this, Flag.Moved);
    }
    if (flags & (Flag.ControlledX << axis) && this.get(Slot.Length + axis) !== length) this.setLength(axis, length);
  }

  private setLength(axis: Axis, length: number): void {
    if (axis !== this.parent!.arrangement!.axis)
      throw misplaced(this, "with a new size on the axis not being arranged");
    this.set(Slot.Length + axis, length);
    if (this.claims.length === 0) {
      this.setSize(axis, length);
    } else {
      // Its fitters have the last word. What it asks of the group is unchanged, so there is nothing to pull.
      this.flags |= Flag.SizeX << axis;
      this.touch(0);
    }
  }
}

function notFinite(member: LayoutNode, start: number, length: number): Error {
  return misplaced(member, `at ${start} with length ${length}. Both must be finite`);
}

function misplaced(member: LayoutNode, how: string): Error {
  const group = member.parent!.arrangement!.group.type;
  return refusal(member, "invalid-layout", "anchoredPosition", `its ${group} placed it ${how}.`);
}

/** Queues a node and its ancestors. `inherited` flags go up too, for as long as each node is a member. */
function leaveTrail(node: LayoutNode, inherited: number): void {
  for (let parent = node.parent; parent !== null; node = parent, parent = node.parent) {
    if ((node.flags & Flag.Member) === 0) inherited = 0;
    if ((node.flags & Flag.Queued) === 0) {
      node.flags |= Flag.Queued;
      node.nextDirty = parent.firstDirty;
      if (node.nextDirty !== null) node.nextDirty.previousDirty = node;
      parent.firstDirty = node;
    } else if ((parent.flags & inherited) === inherited) {
      return;
    }
    parent.flags |= inherited;
  }
  node.flags |= Flag.Queued;
}
