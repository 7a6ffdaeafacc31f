import { computed, type ReadonlySignal } from "@preact/signals-core";
import { paddingOption } from "../../layout/layout-group.js";
import { isRightToLeft } from "../../scrolling/direction.js";
import { Component } from "../../transform/component.js";
import { defineComponent } from "../../transform/define-component.js";
import type { OptionsOf } from "../options-of.js";
import { layoutEffect } from "../../transform/layout-effect.js";
import { RectTransform } from "../../transform/rect-transform.js";
import { DrivenRectTransformTracker, DrivenTransformProperties as Driven } from "../../transform/tracker.js";
import { boundsOf, type Corners, type Rect, type Vector2 } from "../../values/geometry.js";
import { compose, invert, multiply, transformPoint, type Matrix } from "../../values/matrix.js";
import type { CustomOptionSpec } from "../../values/options.js";
import { SafeArea } from "../safe-area.js";
import { lineageOf, resolve, toPath, type NodeReference } from "./node-reference.js";
import { placeBeside, PLACEMENTS, type PopoverPlacement } from "./place-beside.js";

const TARGET: CustomOptionSpec<NodeReference | null> = {
  kind: "custom",
  default: "..",
  expected: 'a node, a path such as "../Button", or null',
  accepts: (value): value is NodeReference | null =>
    value === null || value instanceof RectTransform || typeof value === "string",
};

/** `null` is the root, so that a ref which is not yet set will do. */
type Boundary = "safeArea" | "root" | RectTransform | `..${string}` | null;

const WITHIN: CustomOptionSpec<Boundary> = {
  kind: "custom",
  default: "safeArea",
  expected: '"safeArea", "root", a node, or a path such as "../Panel"',
  accepts: (value): value is Boundary =>
    typeof value === "string" ? /^(safeArea$|root$|\.\.$|\.\.\/)/.test(value) : TARGET.accepts(value),
};

const ON = { kind: "boolean", default: true, affects: "nothing" } as const;

/** The nodes by whose places a popover finds its own. */
type Landmarks = readonly [parent: RectTransform, target: RectTransform, boundary: RectTransform];

/** The space in which a popover is placed: the root's units with y down, and in a mirror under right-to-left. */
interface Frame {
  readonly landmarks: Landmarks;
  readonly fromWorld: Matrix;
  readonly fromParent: Matrix;
  readonly toParent: Matrix;
}

function hasSafeArea(node: RectTransform): boolean {
  return node.getComponent(SafeArea)?.enabled.value === true && node.active.value;
}

/** By root, so that many popovers share one search of its children. */
const topSafeAreas = /* @__PURE__ */ new WeakMap<RectTransform, ReadonlySignal<RectTransform | undefined>>();

function topSafeArea(root: RectTransform): RectTransform | undefined {
  const found = topSafeAreas.get(root) ?? computed(() => root.children.value.find(hasSafeArea));
  topSafeAreas.set(root, found);
  return found.value;
}

function boxOf(corners: Corners, matrix: Matrix): Rect {
  return boundsOf(corners.map(({ x, y }) => transformPoint(matrix, x, y)));
}

/** The `anchoredPosition` that puts a node's pivot at a point in its parent's space. */
function positionFor(node: RectTransform, parent: Rect, point: Vector2): Vector2 {
  const [min, max, pivot] = [node.anchorMin.value, node.anchorMax.value, node.pivot.value];
  return {
    x: point.x - parent.x - parent.width * (min.x + (max.x - min.x) * pivot.x),
    y: point.y - parent.y - parent.height * (min.y + (max.y - min.y) * pivot.y),
  };
}

/** Keeps its node beside another, anywhere in the tree, and out of its parent's group. */
export class Popover
  extends /* @__PURE__ */ defineComponent(Component, "Popover", {
    target: TARGET,
    placement: { kind: "enum", values: PLACEMENTS, default: "bottom", affects: "nothing" },
    offset: { kind: "number", default: 0, affects: "nothing" },
    within: WITHIN,
    padding: paddingOption,
    flip: ON,
    shift: ON,
  })
{
  /** `placement`, or its opposite while it is flipped. An effect that calls this follows it. */
  getPlacement(): PopoverPlacement {
    const frame = this.node && this.#frameOf(this.node);
    return frame === null ? this.placement.value : this.#solve(this.node!, frame).placement;
  }

  protected override effect(node: RectTransform): () => void {
    const tracker = new DrivenRectTransformTracker();
    const drive = (): void => {
      const frame = this.#frameOf(node);
      tracker.clear();
      if (frame === null) return;
      // The claim comes first: a fitter may stand aside for it, and so change the node's size.
      tracker.add(this, node, Driven.AnchoredPosition);
      const { position } = this.#solve(node, frame);
      tracker.drive(node, Driven.AnchoredPositionX, position.x);
      tracker.drive(node, Driven.AnchoredPositionY, position.y);
    };
    // An effect of its own can promise to move only this node, so that no popover has to wait for another.
    const stop = layoutEffect(node, drive, { writes: [] });
    return () => {
      stop();
      tracker.clear();
    };
  }

  /** Null where there is no answer: with no target, one that moves with the popover, or a scale of zero. */
  #frameOf(node: RectTransform): Frame | null {
    const landmarks = this.#landmarks(node);
    if (landmarks === null || Popover.#moves(node, landmarks)) return null;
    const [parent] = landmarks;
    const mirror = compose(0, 0, 0, isRightToLeft(node) ? -1 : 1, -1);
    const fromWorld = invert(multiply(lineageOf(parent).at(-1)!.worldMatrix.value, mirror));
    if (fromWorld === null) return null;
    const fromParent = multiply(fromWorld, parent.worldMatrix.value);
    const toParent = invert(fromParent);
    return toParent && { landmarks, fromWorld, fromParent, toParent };
  }

  #solve(node: RectTransform, frame: Frame): { position: Vector2; placement: PopoverPlacement } {
    const { fromWorld, fromParent, toParent } = frame;
    const [parent, target, boundary] = frame.landmarks;
    // Its own VisualTransform is left out, so that it can grow or slide into view.
    const scale = node.localScale.value;
    const pose = compose(0, 0, node.rotation.value, scale.x, scale.y);
    const box = boxOf(node.localCorners.value, multiply({ ...fromParent, tx: 0, ty: 0 }, pose));
    const { x, y, width, height } = boxOf(boundary.worldCorners.value, fromWorld);
    const { left, right, top, bottom } = this.padding.value;
    const placed = placeBeside(
      box,
      boxOf(target.worldCorners.value, fromWorld),
      { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom },
      { placement: this.placement.value, offset: this.offset.value, flip: this.flip.value, shift: this.shift.value },
    );
    const pivot = transformPoint(toParent, placed.x - box.x, placed.y - box.y);
    return { position: positionFor(node, parent.rect.value, pivot), placement: placed.placement };
  }

  #landmarks(node: RectTransform): Landmarks | null {
    const [parent, target, within] = [node.parent.value, resolve(node, this.target.value), this.within.value];
    if (parent === null || target === null) return null;
    const ancestors = lineageOf(parent);
    const root = ancestors.at(-1)!;
    if (within !== "safeArea") return [parent, target, (within === "root" ? null : resolve(node, within)) ?? root];
    return [parent, target, [...lineageOf(target), ...ancestors].find(hasSafeArea) ?? topSafeArea(root) ?? root];
  }

  /** Whether moving `node` would move one of the landmarks: as its ancestor, or through other popovers. */
  static #moves(node: RectTransform, landmarks: Landmarks): boolean {
    const movers = new Set<RectTransform | null>(landmarks);
    for (const mover of movers) {
      if (mover === node) return true;
      if (mover === null) continue;
      movers.add(mover.parent.value);
      const popover = mover.getComponent(Popover);
      if (popover?.enabled.value) for (const each of popover.#landmarks(mover) ?? []) movers.add(each);
    }
    return false;
  }

  override get ignoresLayout(): boolean | undefined {
    return this.settings.enabled || undefined;
  }

  override get role(): string {
    return "Popover";
  }

  /** A scene holds paths in place of nodes. */
  toScene(): { target?: string; within?: string } {
    const target = toPath(this.node, this.settings.target);
    const within = toPath(this.node, this.settings.within);
    return {
      ...(target !== TARGET.default && { target }),
      ...(within !== WITHIN.default && { within: WITHIN.accepts(within) ? within : "root" }),
    };
  }
}

export type PopoverOptions = OptionsOf<typeof Popover>;
