/** @jsxImportSource preact */
import type { JSX } from "preact";
import { localToWorld, type RectTransform, type Vector2 } from "rect-signals";
import { dragEdit, type Move } from "../controls/drag.js";
import { isFree } from "../model/drivers.js";
import { points, worldToStage } from "./camera.js";
import { moveAnchor, movePivot, resizableAxes, resizeNode, rotateNode } from "./gestures.js";

/** In the order of `worldCorners`, each with the edge that runs from it to the next. */
const CORNERS = [
  { name: "bottom-left", x: -1, y: -1, edge: { name: "left", x: -1, y: 0 } },
  { name: "top-left", x: -1, y: 1, edge: { name: "top", x: 0, y: 1 } },
  { name: "top-right", x: 1, y: 1, edge: { name: "right", x: 1, y: 0 } },
  { name: "bottom-right", x: 1, y: -1, edge: { name: "bottom", x: 0, y: -1 } },
];
const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];
/** How far the handle for turning stands off the top edge. */
const STALK = 22;
/** The least distance between opposite handles that leaves room to take hold of the node between them. */
const ROOM = matchMedia("(pointer: coarse)").matches ? 72 : 44;

const between = (a: Vector2, b: Vector2): Vector2 => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const angle = (from: Vector2, to: Vector2): number => Math.atan2(to.y - from.y, to.x - from.x);
const cursorAt = (radians: number): string => CURSORS[(Math.round(radians / (Math.PI / 4)) + 8) % 4];

/** Where the corner handles go, in local space: on the corners, or further out where the node is small on the stage. */
function standOff(node: RectTransform, toStage: (local: Vector2) => Vector2): { box: Vector2[]; smallAxes: number } {
  const { width, height } = node.rect.value;
  const origin = toStage({ x: 0, y: 0 });
  const [x, y] = [
    { x: 1, y: 0 },
    { x: 0, y: 1 },
  ].map((unit, axis) => {
    const end = toStage(unit);
    const size = axis === 0 ? width : height;
    const lack = ROOM / Math.hypot(end.x - origin.x, end.y - origin.y) - Math.abs(size);
    return lack > 0 && lack < Infinity ? (size < 0 ? -lack : lack) / 2 : 0;
  });
  const box = node.localCorners.value.map((at, i) => ({ x: at.x + CORNERS[i].x * x, y: at.y + CORNERS[i].y * y }));
  return { box, smallAxes: Number(x !== 0) + Number(y !== 0) };
}

/** The rect tool: the selected node's edges, corners, anchors and pivot. */
export function Gizmo({ node, parent }: { node: RectTransform; parent: RectTransform }): JSX.Element {
  const toStage = (point: Vector2): Vector2 => worldToStage(node, point);
  const localToStage = (point: Vector2): Vector2 => toStage(localToWorld(node, point));
  const outline = node.worldCorners.value.map(toStage);
  const canMove = isFree(node, "anchoredPosition");
  const { box, smallAxes } = standOff(node, localToStage);
  const corners = canMove || isFree(node, "sizeDelta") ? box.map(localToStage) : outline;
  const anchors = node.worldAnchors.value.map(toStage);
  const frame = parent.worldCorners.value.map(toStage);
  const pivot = localToStage({ x: 0, y: 0 });
  const middle = between(corners[0], corners[2]);
  const top = between(corners[1], corners[2]);
  const upward = angle(middle, top);
  const knob = { x: top.x + STALK * Math.cos(upward), y: top.y + STALK * Math.sin(upward) };

  const handle = (kind: string, name: string, free: boolean, begin: () => Move): object => ({
    class: `handle ${kind} ${free ? "" : "locked"}`,
    "data-handle": `${name} ${kind}`.trim(),
    onPointerDown: (press: PointerEvent) => dragEdit(press, begin),
  });
  const resizer = (kind: string, side: Vector2 & { name: string }, at: Vector2): object => ({
    ...handle(kind, side.name, resizableAxes(node, side).length > 0, () => resizeNode(node, side)),
    cursor: cursorAt(angle(middle, at)),
  });
  const dot = (at: Vector2, radius: number): JSX.Element => (
    <>
      <circle class="reach" cx={at.x} cy={at.y} r={radius} />
      <circle cx={at.x} cy={at.y} r={radius} />
    </>
  );

  const body = smallAxes > 0 && canMove && <polygon class="body" points={points(corners)} />;
  const edges = CORNERS.map(({ edge }, i) => {
    const [from, to] = [corners[i], corners[(i + 1) % 4]];
    return <polyline {...resizer("edge", edge, between(from, to))} points={points([from, to])} />;
  });
  const turn = isFree(node, "rotation") && (
    <g {...handle("turn", "", true, () => rotateNode(node, { x: knob.x - pivot.x, y: knob.y - pivot.y }))}>
      <polyline points={points([top, knob])} />
      {dot(knob, 4)}
    </g>
  );
  const arrows = CORNERS.map((corner, i) => {
    // Each points in along its parent's diagonal, so that all four can be told apart at one spot.
    const [along, across] = [angle(frame[(i + 1) % 4], frame[i]), angle(frame[(i + 3) % 4], frame[i])];
    const outward = Math.atan2(Math.sin(along) + Math.sin(across), Math.cos(along) + Math.cos(across));
    return (
      <g
        {...handle("anchor", corner.name, isFree(node, "anchorMin"), () => moveAnchor(node, corner))}
        transform={`translate(${points([anchors[i]])}) rotate(${(outward * 180) / Math.PI})`}
      >
        <circle class="reach" cx="14" r="5" />
        <path d="M0 0l18-6v12z" />
      </g>
    );
  });
  const dots = CORNERS.map((corner, i) => <g {...resizer("corner", corner, corners[i])}>{dot(corners[i], 4)}</g>);
  const ring = <g {...handle("pivot", "", isFree(node, "pivot"), () => movePivot(node))}>{dot(pivot, 7)}</g>;

  // The last takes the press. On a tiny node the pivot and the anchors would leave nothing to move it by.
  const isTiny = smallAxes === 2 && canMove;
  const layers = isTiny ? { arrows, ring, body, edges, turn, dots } : { body, edges, turn, arrows, dots, ring };
  return (
    <g class={isTiny ? "tiny" : undefined}>
      <polygon class="parent-box" points={points(frame)} />
      <polygon class="anchor-box" points={points(anchors)} />
      <polygon class="outline" points={points(outline)} />
      {Object.entries(layers).map(([name, layer]) => (
        <g key={name}>{layer}</g>
      ))}
    </g>
  );
}
