import { fieldOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag, Slot } from "../engine/slots.js";
import { dismissFallbacks, Fitter } from "../layout/fitter.js";
import { followBeforeWrite } from "../reactive/edit.js";
import { INPUTS, Need, settle, type Demand } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import { assignField, FIELDS } from "../transform/node-fields.js";
import { commit, type Writes } from "../transform/setters.js";
import { AXES, type Vector2 } from "../values/geometry.js";
import { EditSensor } from "./edit-sensor.js";
import type { ListSettings } from "./list-settings.js";
import type { Row } from "./row.js";
import { isPending, isShell, sizesItself } from "./row-sizing.js";

/** The room across a list, as some number of lanes share it. */
export interface Lanes {
  readonly count: number;
  /** The content's. */
  readonly breadth: number;
  readonly mirrored: boolean;
}

/** What a row's own layout says. */
interface Wish {
  readonly active: boolean;
  /** Null while it is to come. 0 if the list does not ask. */
  readonly length: number | null;
  /** The length that it has, if it is not the list's to set. */
  readonly ownLength: number | null;
  readonly pivot: Vector2;
}

function differ(old: Wish | null, { active, length, ownLength, pivot }: Wish): boolean {
  if (old?.active !== active || old.length !== length || old.ownLength !== ownLength) return true;
  return old.pivot.x !== pivot.x || old.pivot.y !== pivot.y;
}

/** By axis. */
const SIZE: readonly Demand[] = /* @__PURE__ */ AXES.map((axis) => ({ name: "size", need: Need.Width + axis }));
const MEASURE: readonly Demand[] = /* @__PURE__ */ AXES.map((axis) => ({
  name: "preferred",
  need: Need.MeasureX + axis,
}));

/**
 * An item's node in a virtual list: what it asks for, and the writes that put it in its place. It goes by the engine's
 * numbers, since the ten signals that it would need for each row cost more than the row does.
 */
export class MountedRow<T> {
  readonly row: Row<T>;
  /** Whether it has ever known its length. */
  filled: boolean = false;
  index: number;
  /** The round of measuring in which it was last asked. */
  round: number = -1;
  /** Where its line starts, and what that takes up. */
  start: number = NaN;
  span: number = NaN;
  /** As it was last asked. */
  private wish: Wish | null = null;
  private readonly state: LayoutNode;
  private readonly sensor: EditSensor;
  private wasPending: boolean = false;
  private readonly settings: ListSettings<T>;
  private lanes: Lanes | null = null;
  private laneSize: number = 0;
  /** Its `sizeDelta` across the list. */
  private excess: number = 0;
  private length: number = NaN;
  private position: Vector2 = { x: NaN, y: NaN };

  /** `edited` is called when it may ask for something else than it did at the last `hasChanged`. */
  constructor(row: Row<T>, settings: ListSettings<T>, edited: () => void) {
    this.row = row;
    this.index = row.index.peek();
    this.settings = settings;
    this.state = stateOf(row.node);
    this.sensor = new EditSensor(this.state, edited);
    // Its components' effects run now, while it is a tree of its own.
    settle(this.state, INPUTS, false);
    if (this.state.component(Fitter) !== null) dismissFallbacks(row.node);
  }

  /** Gives it a lane's share of the content. By anchors, so that it follows a viewport that is only being tried out. */
  fit(lanes: Lanes): void {
    if (lanes === this.lanes) return;
    const { axis, padding, spacing } = this.settings;
    const { count, breadth, mirrored } = lanes;
    const old = this.lanes;
    this.lanes = lanes;
    this.sensor.distrust();
    this.laneSize = Math.max((breadth - padding.sides - spacing * (count - 1)) / count, 0);
    if (count === 1 && old?.count === 1 && old.mirrored === mirrored) return;
    const { x, y } = this.vector(0, 1 / count);
    this.excess = count === 1 ? 0 - padding.sides : this.laneSize - breadth * (x + y);
    this.write("anchors", [
      [Slot.AnchorMin, mirrored ? 1 - x : 0],
      [Slot.AnchorMin + 1, 1 - y],
      [Slot.AnchorMax, mirrored ? 1 : x],
      [Slot.AnchorMax + 1, 1],
      [Slot.SizeDelta + 1 - axis, this.excess],
    ]);
  }

  /** Reads all that its place depends on. An effect that calls this follows only what a row may be waiting for. */
  ask(): Wish {
    const { axis, measured } = this.settings;
    const { state } = this;
    const { node } = this.row;
    settle(state, FIELDS.pivot, false);
    const active = (state.flags & Flag.Active) !== 0;
    const pivot = { x: fieldOf(state, Slot.Pivot), y: fieldOf(state, Slot.Pivot + 1) };
    if (!active || !measured) return { active, length: 0, ownLength: null, pivot };
    const pending = !this.filled && isPending(node);
    this.wasPending ||= pending;
    const ownLength = sizesItself(state, axis) ? this.read(SIZE[axis], Slot.Size + axis) : null;
    const length = pending ? null : Math.max(ownLength ?? this.read(MEASURE[axis], Slot.Preferred + axis), 0);
    const empty = length === 0 && !this.filled && !this.wasPending && isShell(node);
    return { active, length: empty ? null : length, ownLength, pivot };
  }

  /** What it takes up with the spacing after it, or null while that is to come. */
  spanOf({ active, length }: Wish, given: () => number): number | null {
    if (!active) return 0;
    return this.settings.measured ? (length === null ? null : length + this.settings.spacing) : given();
  }

  measure(given: () => number): number | null {
    const wish = this.isKnown ? this.wish! : (this.wish = this.ask());
    this.filled ||= wish.length !== null;
    return this.spanOf(wish, given);
  }

  /** Whether it asks for something else than it last did. */
  hasChanged(): boolean {
    if (this.isKnown) return false;
    this.sensor.distrust();
    try {
      const old = this.wish;
      // Should it throw, it is asked again.
      this.wish = null;
      return differ(old, (this.wish = this.ask()));
    } finally {
      this.sensor.trust();
    }
  }

  dispose(): void {
    this.sensor.distrust();
    this.row.node.dispose();
  }

  /** It reads nothing, so that placing every row costs one layout. */
  place(start: number, length: number, lane: number): void {
    const { wish, lanes, excess } = this;
    if (wish === null || !wish.active) return;
    const { axis, padding, spacing } = this.settings;
    const resized = wish.ownLength === null && length !== this.length;
    this.length = wish.ownLength === null ? length : NaN;
    const size = this.vector(wish.ownLength ?? length, excess);
    const from = this.vector(start, padding.side + lane * (this.laneSize + spacing));
    const { pivot } = wish;
    const x = lanes!.mirrored ? 0 - from.x - (1 - pivot.x) * size.x : from.x + pivot.x * size.x;
    const y = 0 - from.y - (1 - pivot.y) * size.y;
    const moved = x !== this.position.x || y !== this.position.y;
    if (moved) this.position = { x, y };
    if (resized) {
      this.write("sizeDelta", [
        [Slot.SizeDelta + axis, length],
        [Slot.SizeDelta + 1 - axis, excess],
        [Slot.Position, x],
        [Slot.Position + 1, y],
      ]);
    } else if (moved) assignField(this.state, FIELDS.anchoredPosition, this.position, true);
  }

  private get isKnown(): boolean {
    return this.filled && this.sensor.isTrusted && this.wish !== null;
  }

  private read(demand: Demand, slot: Slot): number {
    settle(this.state, demand, false);
    return this.state.numbers[slot] + 0;
  }

  private write(field: string, writes: Writes): void {
    this.sensor.distrust();
    followBeforeWrite(this.state);
    commit(this.state, field, writes);
  }

  private vector(lengthways: number, across: number): Vector2 {
    return this.settings.axis === 0 ? { x: lengthways, y: across } : { x: across, y: lengthways };
  }
}
