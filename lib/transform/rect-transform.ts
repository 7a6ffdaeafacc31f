import type { ReadonlySignal, Signal } from "@preact/signals-core";
import { LayoutNode } from "../engine/node.js";
import { findPath, pathOf } from "../engine/paths.js";
import { driversOf } from "../engine/registry.js";
import { outputOf, type Derivation } from "../reactive/output.js";
import { catchUp } from "../reactive/settle.js";
import { checkSwitches } from "../values/check-keys.js";
import type { Corners, Rect, Vector2 } from "../values/geometry.js";
import type { Matrix } from "../values/matrix.js";
import { STATE } from "../values/options.js";
import { applyAnchorPreset, type AnchorPreset, type AnchorPresetOptions } from "./anchor-presets.js";
import { addComponent, COMPONENTS, removeComponent } from "./attachment.js";
import { BRAND, type Component, type MaybeSignal } from "./component.js";
import { construct } from "./construct.js";
import type { OptionInputs } from "./define-component.js";
import { DERIVED } from "./derivations.js";
import { stateOf, statesOf } from "./handles.js";
import { removeInPlace, storeDrivenValues } from "./driven-values.js";
import * as inPlace from "./in-place.js";
import { FIELDS, type rectTransformOptions } from "./node-fields.js";
import { axisOf, setInsetAndSize, setSize, type AxisName, type Edge } from "./setters.js";
import { CHILDREN, dispose, PARENT, setChildren, setParent } from "./structure.js";

export interface RectTransformOptions extends OptionInputs<typeof rectTransformOptions> {
  /** Set as the `width` and `height` signals would set them, once the node is in place. */
  readonly width?: MaybeSignal<number>;
  readonly height?: MaybeSignal<number>;
  readonly components?: readonly Component[];
  readonly children?: readonly RectTransform[];
  /** Adds the new node as this one's last child. */
  readonly parent?: RectTransform | null;
}

/** A rectangle, placed in its parent by anchors and a pivot. y points up. */
export class RectTransform {
  /** @internal */
  declare readonly [STATE]: LayoutNode;

  constructor(options: RectTransformOptions = {}) {
    construct(((this as { [STATE]: LayoutNode })[STATE] = new LayoutNode(this)), options);
  }

  declare readonly name: Signal<string>;
  /** False takes the node out of its parent's group. It can still be read, and so measured before it is shown. */
  declare readonly active: Signal<boolean>;
  /** Active, as are all its ancestors. */
  declare readonly activeInHierarchy: ReadonlySignal<boolean>;
  /** The anchor box's bottom-left corner, as a fraction of the parent. A write moves the node; see `setAnchors`. */
  declare readonly anchorMin: Signal<Vector2>;
  /** The anchor box's top-right corner. */
  declare readonly anchorMax: Signal<Vector2>;
  /** The point that it turns and grows about, as a fraction of its size. A write moves the node; see `setPivot`. */
  declare readonly pivot: Signal<Vector2>;
  /** The pivot's offset from the matching point of the anchor box. */
  declare readonly anchoredPosition: Signal<Vector2>;
  /** The size minus the anchor box's size. For the size itself, see `width` and `height`. */
  declare readonly sizeDelta: Signal<Vector2>;
  declare readonly localScale: Signal<Vector2>;
  /** Degrees about the pivot, counter-clockwise. */
  declare readonly rotation: Signal<number>;
  /** The final width. A write sets `sizeDelta` to give that width under the current anchors. */
  declare readonly width: Signal<number>;
  declare readonly height: Signal<number>;
  /** The bottom-left corner, from the anchor box's. A write leaves `offsetMax` as it is. */
  declare readonly offsetMin: Signal<Vector2>;
  /** The top-right corner, from the anchor box's. A write leaves `offsetMin` as it is. */
  declare readonly offsetMax: Signal<Vector2>;
  /** The pivot, from the parent's pivot. */
  declare readonly localPosition: Signal<Vector2>;
  /** The rectangle in its own space, about the pivot. */
  declare readonly rect: ReadonlySignal<Rect>;
  /** The rectangle from the parent's top-left corner, y down, before scale and rotation. A root's is at (0, 0). */
  declare readonly layoutRect: ReadonlySignal<Rect>;
  /** For nested renderers: from its own top-left space to its parent's, both y down. A root's corner maps to (0, 0). */
  declare readonly layoutMatrix: ReadonlySignal<Matrix>;
  declare readonly localCorners: ReadonlySignal<Corners>;
  declare readonly worldCorners: ReadonlySignal<Corners>;
  /** The anchor box's corners in world space. */
  declare readonly worldAnchors: ReadonlySignal<Corners>;
  /** From its own space, about the pivot, to world space. */
  declare readonly worldMatrix: ReadonlySignal<Matrix>;
  /** The axis-aligned box round its corners, in world units, y down from the root's top-left corner. */
  declare readonly screenRect: ReadonlySignal<Rect>;
  /** The `DrivenTransformProperties` that someone has claimed. */
  declare readonly drivenProperties: ReadonlySignal<number>;
  /** Those of them that ignore writes. The rest, such as a `clamped` size, are only adjusted by their driver. */
  declare readonly lockedProperties: ReadonlySignal<number>;
  declare readonly parent: ReadonlySignal<RectTransform | null>;
  declare readonly children: ReadonlySignal<readonly RectTransform[]>;
  declare readonly components: ReadonlySignal<readonly Component[]>;

  /** Names from the root down, as errors give them. A name that is empty or shared gains its index: `List/Row[2]`. */
  get path(): string {
    catchUp(this[STATE], "name");
    return pathOf(this[STATE]);
  }

  get brand(): symbol {
    return BRAND;
  }

  /** Who decides one of the `DrivenTransformProperties` (of several, the first that is driven), or null. */
  driverOf(property: number): object | null {
    const driven = this.drivenProperties.value & property;
    return driven === 0 ? null : driversOf(this[STATE], 31 - Math.clz32(driven & -driven))[0];
  }

  /** Adds a child at `index`, or last, taking it from any other parent. Returns the child. */
  addChild<T extends RectTransform>(child: T, index?: number): T {
    setParent(stateOf(child), this[STATE], index);
    return child;
  }

  /** Makes these the children, in this order, in one edit. Others are detached, not disposed. */
  setChildren(children: readonly RectTransform[]): void {
    setChildren(this[STATE], statesOf(children, this[STATE]));
  }

  /** With `keepInPlace`, its fields are rewritten to keep its world corners; without, they stay and it moves. */
  setParent(parent: RectTransform | null, options?: { readonly keepInPlace?: boolean }): void {
    if (options !== undefined) checkSwitches(options, ["keepInPlace"], this[STATE]);
    const target = parent === null ? null : stateOf(parent);
    if (target === this[STATE].parent) return;
    if (options?.keepInPlace) inPlace.setParentInPlace(this[STATE], target);
    else setParent(this[STATE], target);
  }

  /** An index past the end puts it last. */
  setSiblingIndex(index: number): void {
    setParent(this[STATE], this[STATE].parent, index);
  }

  /** The descendant at a path such as `Panel/Row[2]`, or null. */
  find(path: string): RectTransform | null {
    catchUp(this[STATE], "name");
    return (findPath(this[STATE], path)?.transform ?? null) as RectTransform | null;
  }

  addComponent<T extends Component>(component: T): T {
    addComponent(this[STATE], component);
    return component;
  }

  /** With `keepInPlace`, all that it drove is stored first; without, the stored values show again. */
  removeComponent(component: Component, options: { readonly keepInPlace?: boolean } = {}): void {
    checkSwitches(options, ["keepInPlace"], this[STATE]);
    (options.keepInPlace ? removeInPlace : removeComponent)(this[STATE], component);
  }

  /** Makes its driven values its own, so that it stays as it is when its drivers go. */
  storeDrivenValues(): void {
    storeDrivenValues([[this[STATE], ~0]]);
  }

  /** Its first component of a class, or null. */
  getComponent<T extends Component>(type: abstract new (...args: never[]) => T): T | null {
    return this.components.value.find((component): component is T => component instanceof type) ?? null;
  }

  /** Moves the pivot and keeps the rectangle in place. */
  setPivot(pivot: Vector2): void {
    inPlace.setPivot(this[STATE], pivot);
  }

  /** Moves the anchors and keeps the rectangle in place. */
  setAnchors(min: Vector2, max: Vector2): void {
    inPlace.setAnchors(this[STATE], min, max);
  }

  /** Moves the anchors to the rectangle's corners, so that it scales with its parent from here on. */
  setAnchorsToCorners(): void {
    inPlace.setAnchorsToCorners(this[STATE]);
  }

  /** One of the 16 presets of Unity's editor. The rectangle stays in place unless `setPosition` is on. */
  applyAnchorPreset(preset: AnchorPreset, options: AnchorPresetOptions = {}): void {
    applyAnchorPreset(this[STATE], preset, options);
  }

  setSizeWithCurrentAnchors(axis: AxisName, size: number): void {
    setSize(this[STATE], axisOf(axis, this[STATE]), size, "size");
  }

  /** Anchors it to one of its parent's edges, `inset` away from it. */
  setInsetAndSizeFromParentEdge(edge: Edge, inset: number, size: number): void {
    setInsetAndSize(this[STATE], edge, inset, size);
  }

  /** Detaches it, and cuts its subtree loose from the application's signals. It can still be read and written. */
  dispose(): void {
    dispose(this[STATE]);
  }
}

// Each signal is made on first use.
for (const kind of [...Object.values(FIELDS), ...DERIVED, PARENT, CHILDREN, COMPONENTS] as Derivation<unknown>[]) {
  Object.defineProperty(RectTransform.prototype, kind.name, {
    get(this: RectTransform) {
      return outputOf(this[STATE], kind);
    },
  });
}
