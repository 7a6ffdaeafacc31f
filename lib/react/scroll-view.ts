import { computed, type ReadonlySignal } from "@preact/signals-core";
import { createElement, Fragment, useMemo, type CSSProperties, type ReactElement } from "react";
import { anchorPreset, HorizontalLayoutGroup, isRightToLeft, VerticalLayoutGroup } from "../index.js";
import type { FitMode, RectTransform, ScrollRect as ScrollComponent } from "../index.js";
import type { ComponentProps } from "./as-element.js";
import { ContentSizeFitter, HugContent, ScrollRect } from "./built-ins.js";
import { useNode } from "./context.js";
import { Rect, type RectProps } from "./rect.js";
import { useSignalValue } from "./use-rect.js";

type Direction = "vertical" | "horizontal";
type ControlOption = "childControlWidth" | "childControlHeight";

/** Any other prop goes to the view's rect. Children go in the content, which fills the view across its axis. */
export interface ScrollViewProps extends Omit<RectProps, "content"> {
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

/** Whether a node's parent has a group that gives it the size that it asks for. */
function isSizedByGroup(node: RectTransform, option: ControlOption): boolean {
  return (node.parent.value?.components.value ?? []).some(
    (each) =>
      (each instanceof VerticalLayoutGroup || each instanceof HorizontalLayoutGroup) &&
      each.enabled.value &&
      each[option].value,
  );
}

/** A group that sizes the view may also squeeze it. Elsewhere the view takes its own size. */
function Hug({ maxWidth, maxHeight }: Pick<ScrollViewProps, "maxWidth" | "maxHeight">): ReactElement {
  const view = useNode();
  const fits = useMemo(() => {
    const fit = (max: number | undefined, option: ControlOption): ReadonlySignal<FitMode> =>
      computed(() => (max === undefined || isSizedByGroup(view, option) ? "unconstrained" : "preferredSize"));
    return { horizontalFit: fit(maxWidth, "childControlWidth"), verticalFit: fit(maxHeight, "childControlHeight") };
  }, [view, maxWidth, maxHeight]);
  return createElement(
    Fragment,
    null,
    createElement(HugContent, { maxWidth, maxHeight }),
    createElement(ContentSizeFitter, fits),
  );
}

/** A scroll view, with a scrollbar that lies over the content and hides when all of that fits. */
export function ScrollView(props: ScrollViewProps): ReactElement {
  const { axis = "vertical", maxWidth, maxHeight, scroll, content, handle = {}, children, ...view } = props;
  const vertical = axis === "vertical";
  const placed = vertical
    ? anchorPreset({ ...FILL, vertical: "top" }, { y: 0 })
    : anchorPreset({ ...FILL, horizontal: "left" }, { x: 0 });
  return createElement(
    Rect,
    view,
    createElement(ScrollRect, {
      vertical,
      horizontal: !vertical,
      [`${axis}ScrollbarVisibility`]: "autoHide",
      ...scroll,
    }),
    (maxWidth ?? maxHeight) !== undefined && createElement(Hug, { maxWidth, maxHeight }),
    createElement(Rect, { name: "Content", ...placed, ...content }, children),
    handle && createElement(Scrollbar, { axis, handle }),
  );
}
