// What each shorthand is made of, as data, so that a framework's binding can make the same from its own parts.

import type { FitMode } from "../components/content-size-fitter.js";
import { FallbackFitter } from "../content/fallback-fitter.js";
import { HorizontalLayoutGroup, LinearLayoutGroup, VerticalLayoutGroup } from "../components/linear-layout-group.js";
import { FlexElement } from "../content/flex-element.js";
import { TableCell } from "../content/table/table-cell.js";
import { TableLayoutGroup } from "../content/table/table-layout-group.js";
import { Text } from "../content/text.js";
import { childAlignmentOption, type ChildAlignment } from "../layout/layout-group.js";
import { anchorPreset } from "../transform/anchor-presets.js";
import type { ComponentSchema } from "../transform/component-schema.js";
import type { Component, MaybeSignal } from "../transform/component.js";
import type { RectTransformOptions } from "../transform/rect-transform.js";
import { along, type Axis } from "../values/geometry.js";
import { check, type Subject } from "../values/options.js";
import { derive } from "./derive.js";
import type { BoxOptions, LabelOptions, NodeOptions, RowOptions, Size, TableOptions } from "./options.js";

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

const orUnset = (size: Size): MaybeSignal<number> => derive([size], (value) => value ?? -1);
const isGiven = (value: unknown): boolean => value !== undefined;

function alignmentOf(horizontal: string, vertical: string): ChildAlignment {
  const [column, row] = [horizontal, vertical].map((place) => Math.max(PLACES.indexOf(place), 0));
  return childAlignmentOption.values[3 * row + column];
}

/** Outside a group. A size that is stored, or that comes from stretched anchors, needs no fitter. */
function fitMode(isSized: boolean, isLimited: boolean, isStretched: boolean): FitMode {
  if (!isSized && isStretched) return isLimited ? "clamped" : "unconstrained";
  return !isSized || isLimited || isStretched ? "preferredSize" : "unconstrained";
}

function nodeRecipe(options: NodeOptions, ...components: Ingredient[]): Recipe {
  const { width, height, minWidth, minHeight, maxWidth, maxHeight, grow, anchor, columnSpan, rowSpan, ...rest } =
    options;
  if (anchor !== undefined) {
    for (const field of ["anchorMin", "anchorMax", "pivot"] as const) {
      rest[field] ??= derive([anchor], (preset) => anchorPreset(preset)[field]);
    }
  }
  const flex = {
    width: orUnset(width),
    height: orUnset(height),
    minWidth: orUnset(minWidth),
    minHeight: orUnset(minHeight),
    maxWidth: orUnset(maxWidth),
    maxHeight: orUnset(maxHeight),
    grow,
    ignoreLayout: isGiven(rest.anchorMin ?? rest.anchorMax),
  };
  components.push([FlexElement, flex]);

  const { anchorMin = MIDDLE, anchorMax = MIDDLE, sizeDelta } = rest;
  rest.sizeDelta = derive([flex.width, flex.height, sizeDelta], (x, y, delta) => ({
    x: x < 0 ? (delta?.x ?? 0) : x,
    y: y < 0 ? (delta?.y ?? 0) : y,
  }));
  const fitOn = (axis: Axis, ...sizes: MaybeSignal<number>[]): MaybeSignal<FitMode> =>
    derive([anchorMin, anchorMax, ...sizes], (low, high, size, min, max) =>
      fitMode(size >= 0, min >= 0 || max >= 0, along(low, axis) !== along(high, axis)),
    );
  const horizontalFit = fitOn(0, flex.width, flex.minWidth, flex.maxWidth);
  const verticalFit = fitOn(1, flex.height, flex.minHeight, flex.maxHeight);
  if (horizontalFit !== "unconstrained" || verticalFit !== "unconstrained") {
    components.push([FallbackFitter, { horizontalFit, verticalFit }]);
  }
  if (isGiven(columnSpan ?? rowSpan)) components.push([TableCell, { columnSpan, rowSpan }]);
  return { rest, components };
}

/** A group would shrink a plain child, with nothing to measure, to nothing. This keeps its size, or its anchors. */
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
  const { padding, spacing, align = "start", justify = "start", ...rest } = options;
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
  return nodeRecipe(rest, [type, type === LinearLayoutGroup ? { direction, ...group } : group]);
}

export function linearRecipe(direction: "row" | "column", options: RowOptions): Recipe {
  return groupRecipe(direction === "row" ? HorizontalLayoutGroup : VerticalLayoutGroup, direction, options);
}

export function boxRecipe(options: BoxOptions, hasChildren: boolean): Recipe {
  const { direction, padding, spacing, align, justify, ...rest } = options;
  if (!hasChildren && !isGiven(direction ?? padding ?? spacing ?? align ?? justify)) return nodeRecipe(rest);
  return groupRecipe(LinearLayoutGroup, direction ?? "column", { ...rest, padding, spacing, align, justify });
}

export function tableRecipe(options: TableOptions): Recipe {
  const { columns, rows, padding, spacing, align = "stretch", ...rest } = options;
  const childAlignment = derive([align], (across) => {
    check(ALIGN_CELLS, across, SUBJECT, "align");
    return alignmentOf("start", across);
  });
  const childForceExpandHeight = derive([align], (across) => across === "stretch");
  return nodeRecipe(rest, [
    TableLayoutGroup,
    { columns, rows, padding, spacing, childAlignment, childForceExpandHeight },
  ]);
}

export function labelRecipe(text: MaybeSignal<string>, options: LabelOptions): Recipe {
  const {
    measurer,
    textStyle,
    wrap,
    shrinkToLongestLine,
    maxLines,
    overflow,
    minScale,
    keepWords,
    keepLines = true,
    ...rest
  } = options;
  const maxWidth = orUnset(rest.maxWidth);
  return nodeRecipe(rest, [
    Text,
    {
      text,
      measurer,
      textStyle,
      wrap,
      maxWidth,
      shrinkToLongestLine,
      maxLines,
      overflow,
      minScale,
      keepWords,
      keepLines,
    },
  ]);
}
