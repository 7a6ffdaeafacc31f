import { computed, type ReadonlySignal } from "@preact/signals-core";
import { paddingOption } from "../../layout/layout-group.js";
import { asOneEdit } from "../../reactive/edit.js";
import { isRightToLeft } from "../../scrolling/direction.js";
import { Component } from "../../transform/component.js";
import { defineComponent } from "../../transform/define-component.js";
import type { OptionsOf } from "../options-of.js";
import { layoutEffect } from "../../transform/layout-effect.js";
import { RectTransform } from "../../transform/rect-transform.js";
import { DrivenRectTransformTracker, DrivenTransformProperties as Driven } from "../../transform/tracker.js";
import type { Edges, Vector2 } from "../../values/geometry.js";
import type { CustomOptionSpec } from "../../values/options.js";
import { SafeArea } from "../safe-area.js";
import { boxIn, frameOf, positionFor } from "./frame.js";
import { lineageOf, resolve, toPath, type NodeReference } from "./node-reference.js";
import { placeBeside, PLACEMENTS, type PopoverPlacement, type Wish } from "./place-beside.js";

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

/** All that a popover's place comes from, other than where nodes are. */
interface Aim extends Wish {
  readonly target: RectTransform;
  readonly boundary: RectTransform;
  readonly padding: Edges;
  readonly isMirrored: boolean;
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

/** Null where there is no answer: with no aim, or a scale of zero. An effect that calls this follows it. */
function solve(node: RectTransform, aim: Aim | null): { position: Vector2; placement: PopoverPlacement } | null {
  const frame = aim && frameOf(node, aim.isMirrored);
  if (aim === null || frame === null) return null;
  const { x, y, width, height } = boxIn(frame, aim.boundary);
  const { left, right, top, bottom } = aim.padding;
  const bounds = { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
  const placed = placeBeside(frame.box, boxIn(frame, aim.target), bounds, aim);
  return { position: positionFor(frame, placed), placement: placed.placement };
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
    const { node } = this;
    return (node && solve(node, this.#aimOf(node))?.placement) ?? this.placement.value;
  }

  protected override effect(node: RectTransform): () => void {
    const tracker = new DrivenRectTransformTracker();
    // Nodes move far more often than the tree or the options change.
    const aim = computed(() => this.#aimOf(node));
    let isClaimed = false;
    const drive = (): void => {
      let solution = solve(node, aim.value);
      if (solution !== null && !isClaimed) {
        tracker.add(this, node, Driven.AnchoredPosition);
        // A fitter may have stood aside for the claim, and so changed the node's size.
        solution = solve(node, aim.value);
      }
      isClaimed = solution !== null;
      if (solution === null) return tracker.clear();
      const { x, y } = solution.position;
      asOneEdit(() => {
        tracker.drive(node, Driven.AnchoredPositionX, x);
        tracker.drive(node, Driven.AnchoredPositionY, y);
      });
    };
    // An effect of its own can promise to move only this node, so that no popover has to wait for another.
    const stop = layoutEffect(node, drive, { writes: [] });
    return () => {
      stop();
      tracker.clear();
    };
  }

  /** Null with no target, or one that moves with the popover. */
  #aimOf(node: RectTransform): Aim | null {
    const landmarks = this.#landmarks(node);
    if (landmarks === null || Popover.#moves(node, landmarks)) return null;
    return {
      target: landmarks[1],
      boundary: landmarks[2],
      isMirrored: isRightToLeft(node),
      padding: this.padding.value,
      placement: this.placement.value,
      offset: this.offset.value,
      flip: this.flip.value,
      shift: this.shift.value,
    };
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
