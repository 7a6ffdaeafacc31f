import type { Corners, Vector2 } from "../../index.js";
import { round } from "../format.js";
import { COLORS, element, outline } from "./markup.js";

/** Which way each corner's triangle points away from the anchor box, y down. */
const OUTWARDS: readonly (readonly [number, number])[] = [
  [-1, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
];

/** Unity's four triangles, which meet in a flower when the anchors are one point. */
export function anchorGizmo(corners: Corners | readonly Vector2[]): string {
  const triangles = corners.map(({ x, y }, i) => {
    const [dx, dy] = OUTWARDS[i];
    return outline([
      { x, y },
      { x: x + 7 * dx, y: y + 3 * dy },
      { x: x + 3 * dx, y: y + 7 * dy },
    ]);
  });
  return element("path", {
    d: triangles.join(""),
    fill: "none",
    stroke: COLORS.anchor,
    "stroke-opacity": 0.7,
    "stroke-width": 0.8,
  });
}

export function pivotGizmo({ x, y }: Vector2, isDriven: boolean): string {
  return element("circle", {
    cx: x,
    cy: y,
    r: 2.5,
    fill: "none",
    stroke: isDriven ? COLORS.driven : COLORS.pivot,
    "stroke-width": 1.5,
  });
}

/** Marks the edges whose length is driven. */
export function drivenGizmo(edges: readonly (readonly [Vector2, Vector2])[]): string {
  const d = edges.map(([from, to]) => `M${round(from.x)} ${round(from.y)}L${round(to.x)} ${round(to.y)}`).join("");
  return element("path", { d, fill: "none", stroke: COLORS.driven, "stroke-dasharray": "3 3" });
}
