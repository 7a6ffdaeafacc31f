import { edgeOf, fieldOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Slot } from "../engine/slots.js";
import { isolate } from "../reactive/batching.js";
import { checkSwitches } from "../values/check-keys.js";
import type { Axis, Vector2 } from "../values/geometry.js";
import { check, isRecord, type CustomOptionSpec, type Subject } from "../values/options.js";
import { anchorWrites, setPivot } from "./in-place.js";
import { choose, editAxes, type Writes } from "./setters.js";

export interface AnchorPreset {
  readonly horizontal?: "left" | "center" | "right" | "stretch";
  readonly vertical?: "bottom" | "middle" | "top" | "stretch";
}

export interface AnchorPresetOptions {
  /** Also move the pivot to match, in place. */
  readonly setPivot?: boolean;
  /** Also slide the node onto its anchors, or fill them when it stretches. */
  readonly setPosition?: boolean;
}

interface AxisPreset {
  readonly min: number;
  readonly max: number;
  readonly pivot: number;
}

/** In the order of the names below. */
const AXIS_PRESETS: readonly AxisPreset[] = [
  { min: 0, max: 0, pivot: 0 },
  { min: 0.5, max: 0.5, pivot: 0.5 },
  { min: 1, max: 1, pivot: 1 },
  { min: 0, max: 1, pivot: 0.5 },
];

const NAMES = {
  horizontal: ["left", "center", "right", "stretch"],
  vertical: ["bottom", "middle", "top", "stretch"],
} as const;

const PRESET: CustomOptionSpec<AnchorPreset> = {
  kind: "custom",
  default: {},
  expected: "{ horizontal, vertical }",
  accepts: (value): value is AnchorPreset => isRecord(value) && Object.keys(value).every((key) => key in NAMES),
};

/** By axis; null for one that is left out. */
function readPreset(preset: AnchorPreset, subject: Subject): (AxisPreset | null)[] {
  check(PRESET, preset, subject, "preset");
  return (["horizontal", "vertical"] as const).map((key) =>
    preset[key] === undefined ? null : AXIS_PRESETS[choose(NAMES[key], preset[key], subject, key)],
  );
}

/**
 * A preset as fields to spread into a new node's options. An axis that is left out is centred. `sizeDelta` is 0 on a
 * stretched axis and 100 on another, unless given.
 */
export function anchorPreset(
  preset: AnchorPreset,
  sizeDelta: Partial<Vector2> = {},
): Readonly<Record<"anchorMin" | "anchorMax" | "pivot" | "sizeDelta", Vector2>> {
  const [x, y] = readPreset(preset, { describe: () => ({ label: "anchorPreset" }) }).map(
    (axis) => axis ?? AXIS_PRESETS[1],
  );
  const unset = ({ min, max }: AxisPreset): number => (min === max ? 100 : 0);
  return {
    anchorMin: { x: x.min, y: y.min },
    anchorMax: { x: x.max, y: y.max },
    pivot: { x: x.pivot, y: y.pivot },
    sizeDelta: { x: sizeDelta.x ?? unset(x), y: sizeDelta.y ?? unset(y) },
  };
}

/** An axis that is left out stays as it is. */
export function applyAnchorPreset(node: LayoutNode, preset: AnchorPreset, options: AnchorPresetOptions): void {
  const axes = readPreset(preset, node);
  checkSwitches(options, ["setPivot", "setPosition"], node);
  const pivotOn = (axis: Axis): number => axes[axis]?.pivot ?? fieldOf(node, Slot.Pivot + axis);
  const editChosen = (plan: (axis: Axis, chosen: AxisPreset) => Writes): void =>
    editAxes(node, "anchors", (axis) => (axes[axis] ? plan(axis, axes[axis]) : []));

  isolate(() => {
    if (options.setPivot) setPivot(node, { x: pivotOn(0), y: pivotOn(1) });
    editChosen((axis, { min, max }) => anchorWrites(node, axis, min, max));
    if (!options.setPosition) return;
    editChosen((axis, { min, max }) =>
      min === max
        ? [[Slot.Position + axis, -edgeOf(node, axis, min)]]
        : [
            [Slot.Position + axis, 0],
            [Slot.SizeDelta + axis, 0],
          ],
    );
  });
}
