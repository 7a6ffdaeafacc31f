import { computed } from "@preact/signals-core";
import { createElement, Fragment, useMemo, useRef, type CSSProperties, type ReactElement } from "react";
import { anchorPreset, boxRecipe, FallbackFitter, HugContent, isRightToLeft, LayoutElement } from "../index.js";
import type { BoxOptions, Ingredient, Recipe, ScrollRect as ScrollComponent } from "../index.js";
import type { ComponentProps } from "./as-element.js";
import { ScrollRect } from "./built-ins.js";
import { useNode } from "./context.js";
import { Rect, type RectProps } from "./rect.js";
import { renderRecipe } from "./shorthands.js";
import { useEdit } from "./use-commit.js";
import { useSignalValue } from "./use-rect.js";

type Direction = "vertical" | "horizontal";

const BOX_OPTIONS = ["width", "height", "minWidth", "minHeight", "grow", "anchor", "columnSpan", "rowSpan"] as const;
type SizeOptions = Pick<ScrollViewProps, BoxOption | "maxWidth" | "maxHeight">;
type BoxOption = (typeof BOX_OPTIONS)[number];

/** Any other prop goes to the view's rect. Children go in the content, which fills the view across its axis. */
export interface ScrollViewProps extends Omit<RectProps, "content" | BoxOption>, Pick<BoxOptions, BoxOption> {
  /** Default "vertical". */
  readonly axis?: Direction;
  /** Makes the view as high as its content, up to this. */
  readonly maxHeight?: number;
  /** Makes the view as wide as its content, up to this. */
  readonly maxWidth?: number;
  /** The `ScrollRect`'s options, and a ref to it. */
  readonly scroll?: ComponentProps<typeof ScrollComponent>;
  /** Props for the content's rect. */
  readonly content?: RectProps;
  /** Props for the rect of the scrollbar's handle, or false for no scrollbar. */
  readonly handle?: RectProps | false;
}

const BAR_WIDTH = 10;
/** The handle is this much longer, and its track this much shorter, so that it never shrinks to nothing. */
const MIN_HANDLE = 24;
const HANDLE_STYLE: CSSProperties = { background: "#8888", borderRadius: BAR_WIDTH / 2 };

const FILL = { horizontal: "stretch", vertical: "stretch" } as const;

/** Lies over the content's far edge: a vertical one is on the left under right-to-left. */
function Scrollbar({ axis, handle }: { axis: Direction; handle: RectProps }): ReactElement {
  const view = useNode();
  const mirrored = useSignalValue(useMemo(() => computed(() => isRightToLeft(view)), [view]));
  const [name, edge, along, across] =
    axis === "vertical"
      ? (["Scrollbar Vertical", { horizontal: mirrored ? "left" : "right" }, "y", "x"] as const)
      : (["Scrollbar Horizontal", { vertical: "bottom" }, "x", "y"] as const);
  const style = handle.className === undefined ? HANDLE_STYLE : undefined;
  return createElement(
    Rect,
    { name, ...anchorPreset({ ...FILL, ...edge }, { [across]: BAR_WIDTH }), "aria-hidden": true },
    createElement(
      Rect,
      { name: "Sliding Area", ...anchorPreset(FILL, { [across]: -4, [along]: -4 - MIN_HANDLE }) },
      createElement(Rect, { name: "Handle", ...anchorPreset(FILL, { [along]: MIN_HANDLE }), style, ...handle }),
    ),
  );
}

/** The view's own node. Given any size, it is a box that holds nothing but fills the room that it is offered. */
function viewRecipe({ maxWidth, maxHeight, ...options }: SizeOptions): Recipe {
  const hugs = (maxWidth ?? maxHeight) !== undefined;
  const boxed = BOX_OPTIONS.some((name) => options[name] !== undefined);
  const { rest, components } = boxed ? boxRecipe(options, false) : { rest: options as object, components: [] };
  const parts = new Map<Ingredient[0], object>(components);
  if ((boxed || hugs) && !parts.has(LayoutElement)) {
    const [flexibleWidth, flexibleHeight] = [maxWidth, maxHeight].map((max) => (max === undefined ? 1 : -1));
    parts.set(LayoutElement, { flexibleWidth, flexibleHeight, layoutPriority: 0 });
  }
  if (hugs) {
    parts.set(HugContent, { maxWidth, maxHeight });
    parts.set(FallbackFitter, {
      ...parts.get(FallbackFitter),
      ...(maxWidth !== undefined && { horizontalFit: "preferredSize" }),
      ...(maxHeight !== undefined && { verticalFit: "preferredSize" }),
    });
  }
  return { rest, components: [...parts] };
}

/** In the content. When the axis changes, takes back the offset and the length that were written along the old one. */
function Rewind({ axis }: { axis: Direction }): null {
  const content = useNode();
  const last = useRef(axis);
  useEdit(() => {
    if (last.current === axis) return;
    last.current = axis;
    content.anchoredPosition.value = { x: 0, y: 0 };
    content.sizeDelta.value = { ...content.sizeDelta.value, [axis === "vertical" ? "x" : "y"]: 0 };
  });
  return null;
}

/** A scroll view, with a scrollbar that lies over the content and hides when all of that fits. */
export function ScrollView(props: ScrollViewProps): ReactElement {
  const { axis = "vertical", scroll, content, handle = {}, children, ...view } = props;
  const vertical = axis === "vertical";
  const placed = vertical
    ? anchorPreset({ ...FILL, vertical: "top" }, { y: 0 })
    : anchorPreset({ ...FILL, horizontal: "left" }, { x: 0 });
  const inside = createElement(
    Fragment,
    null,
    createElement(ScrollRect, {
      vertical,
      horizontal: !vertical,
      [`${axis}ScrollbarVisibility`]: "autoHide",
      ...scroll,
    }),
    createElement(Rect, { name: "Content", ...placed, ...content }, createElement(Rewind, { axis }), children),
    handle && createElement(Scrollbar, { axis, handle }),
  );
  return renderRecipe(viewRecipe({ ...view, children: inside } as SizeOptions));
}
