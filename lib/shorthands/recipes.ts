// What each shorthand is made of, as data, so that a framework's binding can make the same from its own parts.

import type { FitMode } from "../components/content-size-fitter.js";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { HorizontalLayoutGroup, LinearLayoutGroup, VerticalLayoutGroup } from "../components/linear-layout-group.js";
import { FlexElement, type FlexElementOptions } from "../content/flex-element.js";
import { TableCell } from "../content/table/table-cell.js";
import { TableLayoutGroup } from "../content/table/table-layout-group.js";
import { Text, type TextOptions } from "../content/text.js";
import { childAlignmentOption, type ChildAlignment } from "../layout/layout-group.js";
import { anchorPreset } from "../transform/anchor-presets.js";
import type { ComponentSchema } from "../transform/component-schema.js";
import type { Component, MaybeSignal } from "../transform/component.js";
import type { RectTransformOptions } from "../transform/rect-transform.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { check, type Subject } from "../values/options.js";
import { derive } from "./derive.js";
import type { BoxOptions, LabelOptions, NodeOptions, RowOptions, Size, TableOptions, Writable } from "./options.js";

/** A component's class, and the options to make it with. */
export type Ingredient = readonly [
  type: (new (options: never) => Component) & { readonly schema: ComponentSchema },
  options: object,
];

export interface Recipe {
  /** The node's options, and any that the shorthand does not know. */
  readonly rest: RectTransformOptions;
  readonly components: readonly Ingredient[];
}

const SUBJECT: Subject = { describe: () => ({ label: "A box, row, column or table" }) };
const PLACES = ["start", "center", "end"];
const ALIGN = { kind: "enum", values: ["start", "center", "end", "stretch", "baseline"], default: "start" } as const;
const ALIGN_CELLS = { kind: "enum", values: ["start", "center", "end", "stretch"], default: "stretch" } as const;
const JUSTIFY = {
  kind: "enum",
  values: ["start", "center", "end", "between", "around", "evenly"],
  default: "start",
} as const;
const MIDDLE = { x: 0.5, y: 0.5 };

// The options that each shorthand hands to its components.
const SIZES = ["width", "height", "minWidth", "minHeight", "maxWidth", "maxHeight"];
const OF_NODE = /* @__PURE__ */ SIZES.concat("grow", "anchor", "columnSpan", "rowSpan");
const OF_ROW = /* @__PURE__ */ OF_NODE.concat("padding", "spacing", "align", "justify");
const OF_BOX = /* @__PURE__ */ OF_ROW.concat("direction");
const OF_TABLE = /* @__PURE__ */ OF_NODE.concat("padding", "spacing", "align", "columns", "rows");
// prettier-ignore
const OF_TEXT = [
  "measurer", "textStyle", "wrap", "shrinkToLongestLine", "maxLines", "overflow", "minScale", "keepWords", "keepLines",
];
const OF_LABEL = /* @__PURE__ */ OF_NODE.concat(OF_TEXT);

const orUnset = (size: Size): MaybeSignal<number> => derive([size], (value) => value ?? -1);
const isGiven = (value: unknown): boolean => value !== undefined;

function alignmentOf(horizontal: string, vertical: string): ChildAlignment {
  return childAlignmentOption.values[
    3 * Math.max(PLACES.indexOf(vertical), 0) + Math.max(PLACES.indexOf(horizontal), 0)
  ];
}

function storedSize(width: number, height: number, delta: Vector2 | undefined): Vector2 {
  return { x: width < 0 ? (delta?.x ?? 0) : width, y: height < 0 ? (delta?.y ?? 0) : height };
}

/** Outside a group. A size that is stored, or that comes from stretched anchors, needs no fitter. */
function fitMode(axis: Axis, low: Vector2, high: Vector2, size: number, min: number, max: number): FitMode {
  const isSized = size >= 0;
  const isLimited = min >= 0 || max >= 0;
  const isStretched = along(low, axis) !== along(high, axis);
  if (!isSized && isStretched) return isLimited ? "clamped" : "unconstrained";
  return !isSized || isLimited || isStretched ? "preferredSize" : "unconstrained";
}

/** The options that are among `keys`, or with false those that are not. Rest syntax is much slower. */
function pick<T>(options: object, keys: readonly string[], among: boolean = true): T {
  const picked: Record<string, unknown> = {};
  for (const key in options) if (keys.includes(key) === among) picked[key] = options[key as never];
  return picked as T;
}

/** `taken` lists the options that are not the node's own. */
function nodeRecipe(options: NodeOptions, taken: readonly string[], ...components: Ingredient[]): Recipe {
  const { grow, anchor, columnSpan, rowSpan } = options;
  const rest = pick<Writable<RectTransformOptions>>(options, taken, false);
  if (anchor !== undefined) {
    for (const field of ["anchorMin", "anchorMax", "pivot"] as const) {
      rest[field] ??= derive([anchor], (preset) => anchorPreset(preset)[field]);
    }
  }
  const flex = pick<Writable<FlexElementOptions>>(options, SIZES);
  for (const key in flex) flex[key as "width"] = orUnset(flex[key as "width"]);
  if (isGiven(grow)) flex.grow = grow;
  if (isGiven(rest.anchorMin ?? rest.anchorMax)) flex.ignoreLayout = true;
  components.push([FlexElement, flex]);

  const { width = -1, height = -1, minWidth = -1, minHeight = -1, maxWidth = -1, maxHeight = -1 } = flex;
  const { anchorMin = MIDDLE, anchorMax = MIDDLE, sizeDelta } = rest;
  rest.sizeDelta = derive([width, height, sizeDelta], storedSize);
  const horizontalFit = derive([0, anchorMin, anchorMax, width, minWidth, maxWidth], fitMode);
  const verticalFit = derive([1, anchorMin, anchorMax, height, minHeight, maxHeight], fitMode);
  if (horizontalFit !== "unconstrained" || verticalFit !== "unconstrained") {
    components.push([FallbackFitter, { horizontalFit, verticalFit }]);
  }
  if (isGiven(columnSpan ?? rowSpan)) components.push([TableCell, { columnSpan, rowSpan }]);
  return { rest, components };
}

/** For a plain child, which has nothing to measure. This keeps its size, or its anchors. */
export function keepingOf(fields: Pick<RectTransformOptions, "anchorMin" | "anchorMax" | "sizeDelta">): Ingredient {
  const { anchorMin = MIDDLE, anchorMax = MIDDLE, sizeDelta } = fields;
  const kept = {
    width: derive([sizeDelta], (size) => size?.x ?? -1),
    height: derive([sizeDelta], (size) => size?.y ?? -1),
    ignoreLayout: derive([anchorMin, anchorMax], (...anchors) => anchors.some(({ x, y }) => x !== 0.5 || y !== 0.5)),
    fallback: true,
  };
  return [FlexElement, kept];
}

function groupRecipe(type: Ingredient[0], direction: MaybeSignal<"row" | "column">, options: RowOptions): Recipe {
  const { padding, spacing, align = "start", justify = "start" } = options;
  const group = {
    padding,
    spacing,
    childAlignment: derive([direction, justify, align], (way, main, across) => {
      check(JUSTIFY, main, SUBJECT, "justify");
      check(ALIGN, across, SUBJECT, "align");
      return way === "row" ? alignmentOf(main, across) : alignmentOf(across, main);
    }),
    childForceExpandWidth: derive([direction, align], (way, across) => way === "column" && across === "stretch"),
    childForceExpandHeight: derive([direction, align], (way, across) => way === "row" && across === "stretch"),
    spread: derive([justify], (main) => (PLACES.includes(main) ? "none" : main)),
    alignBaselines: derive([align], (across) => across === "baseline"),
  };
  if (type !== LinearLayoutGroup) return nodeRecipe(options, OF_ROW, [type, group]);
  return nodeRecipe(options, OF_BOX, [type, Object.assign(group, { direction })]);
}

export function linearRecipe(direction: "row" | "column", options: RowOptions): Recipe {
  return groupRecipe(direction === "row" ? HorizontalLayoutGroup : VerticalLayoutGroup, direction, options);
}

export function boxRecipe(options: BoxOptions, hasChildren: boolean): Recipe {
  const { direction, padding, spacing, align, justify } = options;
  if (!hasChildren && !isGiven(direction ?? padding ?? spacing ?? align ?? justify)) return nodeRecipe(options, OF_BOX);
  return groupRecipe(LinearLayoutGroup, direction ?? "column", options);
}

export function tableRecipe(options: TableOptions): Recipe {
  const { columns, rows, padding, spacing, align = "stretch" } = options;
  const childAlignment = derive([align], (across) => {
    check(ALIGN_CELLS, across, SUBJECT, "align");
    return alignmentOf("start", across);
  });
  const childForceExpandHeight = derive([align], (across) => across === "stretch");
  return nodeRecipe(options, OF_TABLE, [
    TableLayoutGroup,
    { columns, rows, padding, spacing, childAlignment, childForceExpandHeight },
  ]);
}

export function labelRecipe(text: MaybeSignal<string>, options: LabelOptions): Recipe {
  const own = pick<Writable<TextOptions>>(options, OF_TEXT);
  own.text = text;
  if (!isGiven(own.keepLines)) own.keepLines = true;
  if (isGiven(options.maxWidth)) own.maxWidth = orUnset(options.maxWidth);
  return nodeRecipe(options, OF_LABEL, [Text, own]);
}
