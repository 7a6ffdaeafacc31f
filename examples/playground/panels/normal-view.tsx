/** @jsxImportSource preact */
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { rectTransformOptions, type RectTransform, type Vector2 } from "rect-signals";
import { NumberField } from "../controls/number-field.js";
import { OptionField } from "../controls/option-field.js";
import { lockOn, type AxisKey, type PoseField } from "../model/drivers.js";
import { writeField } from "../model/placement.js";
import { AnchorPresets } from "./anchor-presets.js";

/** As in Unity: a position and a size where the anchors are together, and two insets where they are apart. */
function AxisFields({ node, axis }: { node: RectTransform; axis: AxisKey }): JSX.Element {
  const positionLock = lockOn(node, "anchoredPosition", axis);
  const sizeLock = lockOn(node, "sizeDelta", axis);
  const part = (label: string, vector: Signal<Vector2>, sign: number, lock?: string): JSX.Element => (
    <NumberField
      label={label}
      value={sign * vector.value[axis]}
      lock={lock}
      write={(value) => (vector.value = { ...vector.value, [axis]: sign * value })}
    />
  );

  if (node.anchorMin.value[axis] === node.anchorMax.value[axis]) {
    const [label, size] = axis === "x" ? ["Width", node.width] : ["Height", node.height];
    return (
      <>
        {part(`Pos ${axis.toUpperCase()}`, node.anchoredPosition, 1, positionLock)}
        <NumberField label={label} value={size.value} lock={sizeLock} write={(value) => (size.value = value)} />
      </>
    );
  }
  const low = part(axis === "x" ? "Left" : "Bottom", node.offsetMin, 1, sizeLock ?? positionLock);
  const high = part(axis === "x" ? "Right" : "Top", node.offsetMax, -1, sizeLock ?? positionLock);
  return <>{axis === "x" ? [low, high] : [high, low]}</>;
}

export function NormalView({ node }: { node: RectTransform }): JSX.Element {
  const field = (name: PoseField): JSX.Element => (
    <OptionField
      name={name}
      spec={rectTransformOptions[name]}
      value={node[name].value}
      lock={(axis) => lockOn(node, name, axis)}
      write={(value) => writeField(node, name, value)}
    />
  );
  return (
    <>
      <div class="placement">
        <AnchorPresets node={node} />
        <div class="axes">
          <AxisFields node={node} axis="x" />
          <AxisFields node={node} axis="y" />
        </div>
      </div>
      {(["anchorMin", "anchorMax", "pivot", "localScale", "rotation"] as const).map(field)}
    </>
  );
}
