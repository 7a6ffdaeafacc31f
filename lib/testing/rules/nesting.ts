// When a node that lies wholly inside a sibling is meant to: when no growth of their parent would part them.

import { along, AspectRatioFitter, AXES, CanvasScaler, DrivenTransformProperties as Driven } from "../../index.js";
import { FlowLayoutGroup, GridLayoutGroup, HorizontalOrVerticalLayoutGroup } from "../../index.js";
import {
  ContentSizeFitter,
  getPreferredSize,
  TableLayoutGroup,
  Text,
  type Axis,
  type RectTransform,
} from "../../index.js";
import type { Box } from "../boxes.js";
import type { Nesting, Ranges } from "../geometry/overlapping-pairs.js";
import { anchorsOf, ROUNDING } from "./anchors.js";
import { isText, perBox } from "./drawn.js";

type Range = Ranges[number];

const NOWHERE: Range = [Infinity, -Infinity];

/** Its anchors as shares of the frame, through any empty containers in between. */
function anchorsIn(frame: Box, box: Box, axis: Axis): Range {
  let [from, to] = [0, 1];
  for (let each = box; each !== frame; each = each.parent!) {
    const [min, max] = anchorsOf(each, axis);
    [from, to] = [min + from * (max - min), min + to * (max - min)];
  }
  return [Math.min(from, to), Math.max(from, to)];
}

/** Per axis, whether its length is the same on any screen. */
const rigidityOf: (box: Box) => readonly boolean[] = perBox((box) =>
  box.parent ? rigidityIn(rigidityOf(box.parent), box) : screenRigidity(box),
);

function screenRigidity(screen: Box): boolean[] {
  const scaler = screen.component(CanvasScaler)?.settings;
  const matches = scaler?.uiScaleMode === "scaleWithScreenSize" && scaler.screenMatchMode === "matchWidthOrHeight";
  return AXES.map((axis) => matches && scaler.matchWidthOrHeight === axis);
}

/** Whether a driven length is a grid's cell or what the node asks for, rather than a share of the room. */
function drivesRigidly(driver: object, node: RectTransform, axis: Axis): boolean {
  if (driver instanceof GridLayoutGroup && driver.node !== node) return true;
  if (driver instanceof ContentSizeFitter)
    return driver.settings[axis === 0 ? "horizontalFit" : "verticalFit"] !== "clamped";
  return Math.abs((axis === 0 ? node.width : node.height).value - getPreferredSize(node, axis)) <= ROUNDING;
}

function rigidityIn(parent: readonly boolean[], { node }: Box): boolean[] {
  const drivers = AXES.map((axis) => node.driverOf(Driven.SizeDeltaX << axis));
  const own = drivers.map((driver, axis) => {
    const isPoint = along(node.anchorMin.value, axis as Axis) === along(node.anchorMax.value, axis as Axis);
    return parent[axis] || (driver === null ? isPoint : drivesRigidly(driver, node, axis as Axis));
  });
  const [x, y] = drivers.map((driver) => driver instanceof AspectRatioFitter);
  if (!x && !y) return own;
  const both = x && y ? parent[0] && parent[1] : own[x ? 1 : 0];
  return [both, both];
}

/** A member of a group that gives each a place of its own. Other groups may be made to stack theirs. */
function isSetApart({ node }: Box): boolean {
  const driver = node.driverOf(Driven.AnchoredPositionX);
  return [HorizontalOrVerticalLayoutGroup, GridLayoutGroup, FlowLayoutGroup, TableLayoutGroup].some(
    (group) => driver instanceof group,
  );
}

function shelterOf(box: Box, [low, high]: Range, rigid: boolean): Range {
  if (isSetApart(box) || isText(box)) return NOWHERE;
  if (!rigid) return [low - ROUNDING, high + ROUNDING];
  // Here anchors move nothing. They say only that what is pinned to opposite edges is meant to be apart, and not even
  // that of a label with no look, whose box is often left longer than its words.
  if (box.component(Text)) return [-Infinity, Infinity];
  return [low >= 1 ? ROUNDING : -Infinity, high <= 0 ? 1 - ROUNDING : Infinity];
}

/** A node belongs inside a sibling whose anchors take in its own. */
export function nestingsIn(frame: Box, siblings: readonly Box[]): Nesting[] {
  const rigid = rigidityOf(frame);
  return siblings.map((box) => {
    const footing = AXES.map((axis) => anchorsIn(frame, box, axis));
    return { footing, shelter: footing.map((range, axis) => shelterOf(box, range, rigid[axis])) };
  });
}
