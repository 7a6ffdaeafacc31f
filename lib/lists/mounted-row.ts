import { untracked } from "@preact/signals-core";
import { dismissFallbacks } from "../layout/fitter.js";
import { getPreferredSize, layoutRevision } from "../layout/queries.js";
import { sizeOf } from "../scrolling/scroll-geometry.js";
import { along, type Vector2 } from "../values/geometry.js";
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

/** An item's node in a virtual list: what it asks for, and the writes that put it in its place. */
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
  /** As of the last `measure`. */
  private wish: Wish | null = null;
  private revision: number = NaN;
  private wasPending: boolean = false;
  private readonly settings: ListSettings<T>;
  private lanes: Lanes | null = null;
  private laneSize: number = 0;
  /** Its `sizeDelta` across the list. */
  private excess: number = 0;
  private length: number = NaN;
  private position: Vector2 = { x: NaN, y: NaN };

  constructor(row: Row<T>, settings: ListSettings<T>) {
    this.row = row;
    this.index = row.index.peek();
    this.settings = settings;
    dismissFallbacks(row.node);
  }

  /** Gives it a lane's share of the content. By anchors, so that it follows a viewport that is only being tried out. */
  fit(lanes: Lanes): void {
    if (lanes === this.lanes) return;
    const { axis, padding, spacing } = this.settings;
    const { node } = this.row;
    const { count, breadth, mirrored } = lanes;
    const old = this.lanes;
    this.lanes = lanes;
    this.laneSize = Math.max((breadth - padding.sides - spacing * (count - 1)) / count, 0);
    if (count === 1 && old?.count === 1 && old.mirrored === mirrored) return;
    const { x, y } = this.vector(0, 1 / count);
    this.excess = count === 1 ? 0 - padding.sides : this.laneSize - breadth * (x + y);
    const size = this.vector(along(node.sizeDelta.value, axis), this.excess);
    node.anchorMin.value = { x: mirrored ? 1 - x : 0, y: 1 - y };
    node.anchorMax.value = { x: mirrored ? 1 : x, y: 1 };
    node.sizeDelta.value = size;
  }

  /** Reads all that its place depends on. */
  ask(): Wish {
    const { axis, measured } = this.settings;
    const { node } = this.row;
    const [active, pivot] = [node.active.value, node.pivot.value];
    if (!active || !measured) return { active, length: 0, ownLength: null, pivot };
    const pending = !this.filled && isPending(node);
    this.wasPending ||= pending;
    const ownLength = sizesItself(node, axis) ? sizeOf(node, axis) : null;
    const length = pending ? null : Math.max(ownLength ?? getPreferredSize(node, axis), 0);
    const empty = length === 0 && !this.filled && !this.wasPending && isShell(node);
    return { active, length: empty ? null : length, ownLength, pivot };
  }

  /** What it takes up with the spacing after it, or null while that is to come. */
  spanOf({ active, length }: Wish, given: () => number): number | null {
    if (!active) return 0;
    return this.settings.measured ? (length === null ? null : length + this.settings.spacing) : given();
  }

  measure(given: () => number): number | null {
    const wish = (this.wish = this.ask());
    this.filled ||= wish.length !== null;
    return this.spanOf(wish, given);
  }

  /** Whether it asks for something else than it did at the last `measure`. */
  hasChanged(): boolean {
    if (!this.filled || !this.settings.measured) return this.differs();
    // One signal to follow for each row in place of five, all of which every scroll makes the effect check.
    const revision = layoutRevision(this.row.node);
    return this.revision !== (this.revision = revision) && untracked(() => this.differs());
  }

  private differs(): boolean {
    const [old, { active, length, ownLength, pivot }] = [this.wish, this.ask()];
    return old?.active !== active || old.length !== length || old.ownLength !== ownLength || old.pivot !== pivot;
  }

  /** It reads nothing, so that placing every row costs one layout. */
  place(start: number, length: number, lane: number): void {
    const { wish, lanes, excess } = this;
    if (wish === null || !wish.active) return;
    const { node } = this.row;
    const { padding, spacing } = this.settings;
    if (wish.ownLength === null && length !== this.length) node.sizeDelta.value = this.vector(length, excess);
    this.length = wish.ownLength === null ? length : NaN;
    const size = this.vector(wish.ownLength ?? length, excess);
    const from = this.vector(start, padding.side + lane * (this.laneSize + spacing));
    const { pivot } = wish;
    const x = lanes!.mirrored ? 0 - from.x - (1 - pivot.x) * size.x : from.x + pivot.x * size.x;
    const y = 0 - from.y - (1 - pivot.y) * size.y;
    if (x !== this.position.x || y !== this.position.y) node.anchoredPosition.value = this.position = { x, y };
  }

  private vector(lengthways: number, across: number): Vector2 {
    return this.settings.axis === 0 ? { x: lengthways, y: across } : { x: across, y: lengthways };
  }
}
