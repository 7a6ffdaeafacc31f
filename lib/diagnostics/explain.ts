import type { ResolvedMeasure } from "../engine/contracts.js";
import { fieldOf } from "../engine/fields.js";
import { offersOf, strongest } from "../engine/measure.js";
import type { LayoutNode } from "../engine/node.js";
import { driversOf } from "../engine/registry.js";
import { Slot } from "../engine/slots.js";
import { getFlexibleSize, getMaxSize, getMinSize, getPreferredSize } from "../layout/queries.js";
import { isolate } from "../reactive/batching.js";
import { Component } from "../transform/component.js";
import { partOf, stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Axis } from "../values/geometry.js";

export interface FieldExplanation {
  /** What was written, and what `toJSON` saves. */
  readonly stored: number;
  /** What the field reads as. */
  readonly effective: number;
  /** Null when the field is free. */
  readonly driver: object | null;
  /** Others who claim it, and lose or are only adjusted. */
  readonly overruled: readonly object[];
}

export interface MeasureExplanation {
  readonly value: number;
  /** The component that set it, or null when none does. */
  readonly source: Component | null;
}

export interface AxisExplanation {
  readonly size: number;
  readonly sizeDelta: FieldExplanation;
  readonly anchoredPosition: FieldExplanation;
  readonly anchorMin: FieldExplanation;
  readonly anchorMax: FieldExplanation;
  readonly pivot: FieldExplanation;
  readonly localScale: FieldExplanation;
  readonly measure: Readonly<Record<keyof ResolvedMeasure, MeasureExplanation>>;
}

export interface Explanation {
  readonly path: string;
  readonly horizontal: AxisExplanation;
  readonly vertical: AxisExplanation;
  readonly rotation: FieldExplanation;
  /** The same in a few lines of prose. */
  readonly text: string;
}

/** A driver's name for messages. One that sits on another node than `node` says which. */
export function nameOf(driver: object, node: LayoutNode): string {
  if (!(driver instanceof Component)) return driver.constructor?.name ?? "a tracker";
  return partOf(driver).host === node ? driver.type : partOf(driver).describe().label;
}

function explainField(node: LayoutNode, slot: number): FieldExplanation {
  const [driver = null, ...overruled] = driversOf(node, slot);
  return { stored: node.numbers[slot] + 0, effective: fieldOf(node, slot) + 0, driver, overruled };
}

/** Who sets each number of a node's measure. The node must be settled. */
export function sourcesOf(node: LayoutNode, axis: Axis): Record<keyof ResolvedMeasure, Component | null> {
  const offers = offersOf(node, axis);
  const sourceOf = (key: keyof ResolvedMeasure): Component | null =>
    (strongest(offers, key)?.[0].component as Component | undefined) ?? null;
  return {
    min: sourceOf("min"),
    preferred: sourceOf("preferred"),
    flexible: sourceOf("flexible"),
    max: sourceOf("max"),
  };
}

function explainAxis(node: LayoutNode, axis: Axis): AxisExplanation {
  const [min, preferred, flexible, max] = [getMinSize, getPreferredSize, getFlexibleSize, getMaxSize].map((query) =>
    query(transformOf(node), axis),
  );
  const sources = isolate(() => sourcesOf(node, axis));
  return {
    size: node.numbers[Slot.Size + axis] + 0,
    sizeDelta: explainField(node, Slot.SizeDelta + axis),
    anchoredPosition: explainField(node, Slot.Position + axis),
    anchorMin: explainField(node, Slot.AnchorMin + axis),
    anchorMax: explainField(node, Slot.AnchorMax + axis),
    pivot: explainField(node, Slot.Pivot + axis),
    localScale: explainField(node, Slot.Scale + axis),
    measure: {
      min: { value: min, source: sources.min },
      preferred: { value: preferred, source: sources.preferred },
      flexible: { value: flexible, source: sources.flexible },
      max: { value: max, source: sources.max },
    },
  };
}

function describeAxis(node: LayoutNode, sizeName: string, axisName: string, axis: AxisExplanation): string[] {
  const round = (value: number): number => Number(value.toFixed(3));
  const origin = (name: string, { stored, effective, driver, overruled }: FieldExplanation): string => {
    const value = `${name}.${axisName} ${round(effective)}`;
    if (driver === null)
      return `from anchors ${round(axis.anchorMin.effective)} to ${round(axis.anchorMax.effective)} and ${value}`;
    const others = overruled.map((other) => `, over ${nameOf(other, node)}`).join("");
    return `driven by ${nameOf(driver, node)}${others} (${value}, stored ${round(stored)})`;
  };
  const offers = Object.entries(axis.measure).flatMap(([key, { value, source }]) =>
    source === null ? [] : [`${key} ${round(value)} from ${source.type}`],
  );
  return [
    `  ${sizeName} ${round(axis.size)}: ${origin("sizeDelta", axis.sizeDelta)}`,
    `    measure: ${offers.join(", ") || "none"}`,
    `  ${axisName}: ${origin("anchoredPosition", axis.anchoredPosition)}`,
  ];
}

/** Where a node's size and position come from, on each axis. */
export function explain(transform: RectTransform): Explanation {
  const node = stateOf(transform);
  const horizontal = explainAxis(node, 0);
  const vertical = explainAxis(node, 1);
  const { path } = transform;
  const lines = [path, ...describeAxis(node, "width", "x", horizontal), ...describeAxis(node, "height", "y", vertical)];
  return { path, horizontal, vertical, rotation: explainField(node, Slot.Rotation), text: lines.join("\n") };
}
