// A Unity file was laid out by eye. What its author must have seen in the editor is left to them.

import { CanvasScaler, type RectTransform, type Vector2 } from "../../index.js";
import type { Finding } from "../../testing/rules/find-violations.js";
import { lineageOf } from "./panels.js";
import type { Stage } from "./stage.js";

export interface Evidence {
  readonly finding: Finding;
  /** Its amount in each view, in the canvas's units: 0 where it is not found. */
  readonly extents: readonly number[];
  /** The same on another screen. */
  extentOn(size: Vector2): number;
}

export const SCREEN_RULES: readonly string[] = ["onScreen", "anyOffScreen", "withinSafeArea"];

/** In the canvas's units: so slight that a small screen scales it to under the tolerance. */
const UNSEEN = 2;
/** What stays the same on screens as unlike as these does not depend on the screen. */
const PROBES = [
  { x: 360, y: 800 },
  { x: 3440, y: 1440 },
];

const isSteady = (extents: readonly number[]): boolean => Math.max(...extents) <= 2 * Math.min(...extents) + UNSEEN;

/** Whether a script of the game's is on a node or refers to it, and so may move it or hide it. */
function isHeld(node: RectTransform, { scene }: Stage): boolean {
  const facts = scene.facts!.get(node);
  return node !== scene.screen && facts !== undefined && facts.scripts.length + facts.referredBy.length > 0;
}

function coincide([a, b]: readonly RectTransform[]): boolean {
  const [first, second] = [a.screenRect.value, b.screenRect.value];
  return (["x", "y", "width", "height"] as const).every((key) => Math.abs(first[key] - second[key]) < 1);
}

/** An overlap or an overhang is a matter of taste where it is much the same on any screen, or shows on the author's. */
function wasSeen({ finding, extents, extentOn }: Evidence, { scene, hasScreen }: Stage): boolean {
  if (!hasScreen) return true;
  // The screen's own children are placed by their anchors, and not by eye.
  if (finding.nodes.every((node) => node.parent.value === scene.screen)) return false;
  if (isSteady(extents) && (extents.length > PROBES.length || isSteady([...extents, ...PROBES.map(extentOn)]))) {
    return true;
  }
  const { uiScaleMode, referenceResolution } = scene.screen.getComponent(CanvasScaler)!.settings;
  return uiScaleMode === "scaleWithScreenSize" && extentOn(referenceResolution) > UNSEEN;
}

export function isDesigned(evidence: Evidence, stage: Stage): boolean {
  const { rule, nodes } = evidence.finding;
  switch (rule) {
    case "noOverlap":
    case "withinParent":
    case "contentFits":
      return wasSeen(evidence, stage);
    case "onScreen":
      // What is off every screen, and in a script's hands, is waiting to slide in.
      return !evidence.extents.includes(0) && lineageOf(nodes[0]).some((node) => isHeld(node, stage));
    case "noCoveredControls":
      // Two controls in just the same place are the states of one, which a script shows in turn.
      return (
        coincide(nodes) &&
        nodes.some((node) =>
          lineageOf(node)
            .slice(0, 2)
            .some((each) => isHeld(each, stage)),
        )
      );
    default:
      // Unity settles a conflict of drivers in silence, and the other rules judge the outcome.
      return rule === "noDriverConflicts";
  }
}
