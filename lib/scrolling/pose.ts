import { edgeOf, fieldOf, localPositionOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Slot } from "../engine/slots.js";
import { poseAt } from "../engine/world.js";
import { outputOf, type Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import type { Rect, Vector2 } from "../values/geometry.js";
import { IDENTITY, type Matrix } from "../values/matrix.js";
import { keepRect, keepVector } from "../values/results.js";

/** How a node lies in its parent. It is one signal, since every scroll has each effect check all that it has read. */
export interface Pose {
  /** The boxes round it and round its parent, in the parent's space. */
  readonly box: Rect;
  readonly frame: Rect;
  readonly size: Vector2;
  readonly pivot: Vector2;
  readonly scale: Vector2;
  /** Its `anchoredPosition`, and whether someone drives that. */
  readonly position: Vector2;
  readonly driven: boolean;
}

function boxOf(node: LayoutNode, { a, b, c, d, tx, ty }: Matrix, old?: Rect): Rect {
  const left = edgeOf(node, 0, 0);
  const right = edgeOf(node, 0, 1);
  const bottom = edgeOf(node, 1, 0);
  const top = edgeOf(node, 1, 1);
  const x = Math.min(a * left, a * right) + Math.min(c * bottom, c * top) + tx;
  const y = Math.min(b * left, b * right) + Math.min(d * bottom, d * top) + ty;
  const farX = Math.max(a * left, a * right) + Math.max(c * bottom, c * top) + tx;
  const farY = Math.max(b * left, b * right) + Math.max(d * bottom, d * top) + ty;
  return keepRect(old, x, y, farX - x, farY - y);
}

function fieldsOf(node: LayoutNode, slot: Slot, old?: Vector2): Vector2 {
  return keepVector(old, fieldOf(node, slot), fieldOf(node, slot + 1));
}

const POSE: Derivation<Pose> = {
  name: "pose",
  need: Need.Place,
  read(node, old) {
    const box = boxOf(node, poseAt(node, localPositionOf(node, 0), localPositionOf(node, 1)), old?.box);
    const frame = boxOf(node.parent ?? node, IDENTITY, old?.frame);
    const size = keepVector(old?.size, node.numbers[Slot.Size], node.numbers[Slot.Size + 1]);
    const pivot = fieldsOf(node, Slot.Pivot, old?.pivot);
    const scale = fieldsOf(node, Slot.Scale, old?.scale);
    const position = fieldsOf(node, Slot.Position, old?.position);
    const driven = (node.driven & Driven.AnchoredPosition) !== 0;
    const stays = box === old?.box && frame === old.frame && size === old.size && pivot === old.pivot;
    return stays && scale === old.scale && position === old.position && driven === old.driven
      ? old
      : { box, frame, size, pivot, scale, position, driven };
  },
};

/** Computeds and layout effects can follow it. */
export function poseOf(node: RectTransform): Pose {
  return outputOf(stateOf(node), POSE).value;
}
