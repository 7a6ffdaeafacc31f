/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { RectTransform } from "rect-signals";
import { root } from "../model/editor.js";
import { problems } from "../model/findings.js";
import { points, worldToStage } from "./camera.js";

/** Outlines each node that breaks a rule. */
export function Marks(): JSX.Element {
  // The findings are a frame behind, so some may be of a tree or a node that has just gone.
  const isInScene = (node: RectTransform | null): boolean =>
    node === root.value || (node !== null && isInScene(node.parent.value));
  const nodes = [...new Set(problems.value.flatMap((problem) => problem.nodes))].filter(isInScene);
  return (
    <g>
      {nodes.map((node) => (
        <polygon
          class="mark"
          data-name={node.name.value}
          points={points(node.worldCorners.value.map((at) => worldToStage(node, at)))}
        />
      ))}
    </g>
  );
}
