import type { Axis } from "../values/geometry.js";
import { refusal, type Describable } from "../values/options.js";
import { announce } from "./announcements.js";
import type { Arrangement } from "./arrangement.js";
import type { Claim, Outlet, Part } from "./contracts.js";
import { fieldOf } from "./fields.js";
import { observer } from "./observer.js";
import { pathOf } from "./paths.js";
import type { SiblingIndex } from "./sibling-index.js";
import { Flag, Slot } from "./slots.js";
import type { Steps } from "./trails.js";
import type { WorldMatrix } from "./world.js";

export const NONE: readonly never[] = [];

/** The fields' defaults and the size that they give, in the order of `Slot`, and zeros for the rest. */
const BLANK: readonly number[] = /* @__PURE__ */ Array.from(
  { length: Slot.Count },
  (_, slot) => [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0, 0, 100, 100, 1, 1, 0, 1, 100, 100][slot] ?? 0,
);

/** The plain state behind a RectTransform. It holds no signal until someone asks for one. */
export class LayoutNode implements Describable {
  flags: number = Flag.Active | Flag.Measure | Flag.Size | Flag.Resized | Flag.Dirty;
  /** By `Slot`. */
  readonly numbers: number[] = BLANK.slice();
  /** The bits of every field that someone has claimed. */
  driven: number = 0;
  /** Claims other than its parent group's, from the lowest precedence to the highest. */
  claims: readonly Claim[] = NONE;
  firstPart: Part | null = null;
  /** Present while a group claims its children. */
  arrangement: Arrangement | null = null;
  /** Its place among its parent's members. */
  index: number = 0;

  // The members with work to do, and the other children that lead to watched work, so that no sweep scans the rest.
  firstDirty: LayoutNode | null = null;
  previousDirty: LayoutNode | null = null;
  nextDirty: LayoutNode | null = null;

  parent: LayoutNode | null = null;
  first: LayoutNode | null = null;
  last: LayoutNode | null = null;
  next: LayoutNode | null = null;
  previous: LayoutNode | null = null;
  childCount: number = 0;
  /** At least the number of levels beneath it. Removals leave it too high. */
  levels: number = 0;
  name: string = "";
  /** The RectTransform that users hold. */
  readonly transform: object;

  outlets: Outlet | null = null;
  /** Its own watched outlets, plus its children that have any beneath them. */
  watchers: number = 0;
  /** The same, counting only those that follow its ancestors too. */
  worldWatchers: number = 0;
  /** The last `epoch` in which it was found laid out, along with its ancestors. */
  settledAt: number = -1;
  /** The last `epoch` in which the island that it tops was edited. */
  editedAt: number = 0;

  // Made on first use: its children by name and place, its matrix, and what hit testing and the signal layer keep here.
  siblingIndex: SiblingIndex | null = null;
  world: WorldMatrix | null = null;
  bounds: { lapse(): void } | null = null;
  trails: (Steps | undefined)[] | null = null;
  inputs: object[] | null = null;

  constructor(transform: object) {
    this.transform = transform;
  }

  children(): LayoutNode[] {
    const children: LayoutNode[] = [];
    for (let child = this.first; child !== null; child = child.next) children.push(child);
    return children;
  }

  parts(): Part[] {
    const parts: Part[] = [];
    for (let part = this.firstPart; part !== null; part = part.next) parts.push(part);
    return parts;
  }

  describe(): { label: string; path: string } {
    const path = pathOf(this);
    return { label: `"${path}"`, path };
  }

  /** Sets work flags, and leaves a trail to them from the top of its island or, if it is watched, from the root. */
  touch(work: number): void {
    const axes = (work | (work >> 2) | (work >> 4)) & 3;
    const dirty = axes & 1 || work & (Flag.ArrangeX | Flag.DirtyX) ? Flag.Dirty : Flag.DirtyX << 1;
    this.flags |= work | ((work & Flag.Totals) << 2) | dirty;
    if (this.parent !== null) leaveTrail(this, (axes * Flag.PullX) | (this.flags & Flag.Feedback) | dirty);
  }

  /** Puts it on its parent's dirty list. Returns false if it was there. */
  enqueue(): boolean {
    if (this.flags & Flag.Queued) return false;
    this.flags |= Flag.Queued;
    this.nextDirty = this.parent!.firstDirty;
    if (this.nextDirty !== null) this.nextDirty.previousDirty = this;
    this.parent!.firstDirty = this;
    return true;
  }

  dequeue(): void {
    const { previousDirty, nextDirty } = this;
    if ((this.flags & Flag.Queued) === 0) return;
    this.flags &= ~Flag.Queued;
    if (previousDirty === null) this.parent!.firstDirty = nextDirty;
    else previousDirty.nextDirty = nextDirty;
    if (nextDirty !== null) nextDirty.previousDirty = previousDirty;
    this.previousDirty = this.nextDirty = null;
  }

  /** Sets the final size. Returns whether it changed, in which case whatever depends on it is now marked. */
  setSize(axis: Axis, size: number): boolean {
    if (this.numbers[Slot.Size + axis] === size) return false;
    if (!Number.isFinite(size)) throw refusal(this, "overflow", "sizeDelta", `its size came out as ${size}.`);
    this.numbers[Slot.Size + axis] = size;
    observer?.("resize", this);
    let work = this.first === null ? 0 : Flag.Resized;
    if (this.arrangement !== null) {
      work |= Flag.ArrangeX << axis;
      if (axis === 0 && this.flags & Flag.Mirrored) this.arrangement.widen(0, 0, Infinity);
    }
    if (axis === 0 && this.flags & Flag.Coupled) work |= (Flag.MeasureX | Flag.SizeX) << 1;
    if (work !== 0) this.touch(work);
    // Members hang from the top-left corner, which stays only if the pivot is there.
    announce(this, this.worldWatchers === 0 || fieldOf(this, Slot.Pivot + axis) === axis ? 0 : Flag.Moved);
    return true;
  }

  // What a group sees of a member. One whose size the group does not control asks for the size that it has.

  min(axis: Axis): number {
    return this.numbers[(this.flags & (Flag.ControlledX << axis) ? Slot.Min : Slot.Size) + axis];
  }

  softMin(axis: Axis): number {
    return axis === 0 && this.flags & Flag.ControlledX ? this.numbers[Slot.Hint] : this.min(axis);
  }

  preferred(axis: Axis): number {
    return this.numbers[(this.flags & (Flag.ControlledX << axis) ? Slot.Preferred : Slot.Size) + axis];
  }

  flexible(axis: Axis): number {
    return this.flags & (Flag.ControlledX << axis) ? this.numbers[Slot.Flexible + axis] : 0;
  }

  max(axis: Axis): number {
    return this.flags & (Flag.ControlledX << axis) ? this.numbers[Slot.Max + axis] : Infinity;
  }

  baseline(): number {
    return this.flags & (Flag.ControlledX << 1) ? this.numbers[Slot.Hint + 1] : -1;
  }

  scale(axis: Axis): number {
    return fieldOf(this, Slot.Scale + axis);
  }

  component<T>(type: abstract new (...args: never[]) => T): T | null {
    let part = this.firstPart;
    while (part !== null && !(part.component instanceof type)) part = part.next;
    return part && (part.component as T);
  }

  place(axis: Axis, start: number, length: number, scale: number = 1): void {
    const parent = this.parent!;
    const extent = length * scale;
    const pivot = fieldOf(this, Slot.Pivot + axis);
    let position: number;
    if (axis === 1) position = -start - extent * (1 - pivot);
    else if (parent.flags & Flag.Mirrored) position = parent.numbers[Slot.Size] - start - extent * (1 - pivot);
    else position = start + extent * pivot;
    if (!Number.isFinite(position)) throw misplaced(this, `at ${start} with length ${length}. Both must be finite`);
    observer?.("place", this);

    if (this.numbers[Slot.Placed + axis] !== position) {
      this.numbers[Slot.Placed + axis] = position;
      announce(this, Flag.Moved);
    }
    if ((this.flags & (Flag.ControlledX << axis)) === 0 || this.numbers[Slot.Length + axis] === length) return;
    if (axis !== parent.arrangement!.axis) throw misplaced(this, "with a new size on the axis not being arranged");
    this.numbers[Slot.Length + axis] = length;
    if (this.claims.length === 0) return void this.setSize(axis, length);
    // Its fitters have the last word. What it asks of the group is unchanged, so there is nothing to pull.
    this.flags |= Flag.SizeX << axis;
    this.touch(Flag.DirtyX << axis);
  }
}

function misplaced(member: LayoutNode, how: string): Error {
  const group = member.parent!.arrangement!.group.type;
  return refusal(member, "invalid-layout", "anchoredPosition", `its ${group} placed it ${how}.`);
}

/** `inherited` flags go up too, for as long as each node is a member. */
function leaveTrail(node: LayoutNode, inherited: number): void {
  for (let parent = node.parent; parent !== null; node = parent, parent = node.parent) {
    if ((node.flags & Flag.Member) === 0) {
      if (node.watchers === 0) return;
      inherited = 0;
    }
    if (!node.enqueue() && (parent.flags & inherited) === inherited) return;
    parent.flags |= inherited;
  }
}
