import { createElement, type CSSProperties, type ReactElement } from "react";
import { anchorPreset, type ScrollRect as ScrollComponent } from "../index.js";
import type { ComponentProps } from "./as-element.js";
import { ScrollRect } from "./built-ins.js";
import { Rect, type RectProps } from "./rect.js";

/** Any other prop goes to the view's rect. Children go in the content, which is as wide as the view. */
export interface ScrollViewProps extends Omit<RectProps, "content"> {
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

/** A vertical scroll view, with a scrollbar that lies over the content and hides when all of that fits. */
export function ScrollView({ scroll, content, handle = {}, children, ...view }: ScrollViewProps): ReactElement {
  const look = handle && handle.className === undefined ? HANDLE_STYLE : undefined;
  return createElement(
    Rect,
    view,
    createElement(ScrollRect, { horizontal: false, verticalScrollbarVisibility: "autoHide", ...scroll }),
    createElement(
      Rect,
      { name: "Content", ...anchorPreset({ ...FILL, vertical: "top" }, { y: 0 }), ...content },
      children,
    ),
    handle &&
      createElement(
        Rect,
        {
          name: "Scrollbar Vertical",
          ...anchorPreset({ ...FILL, horizontal: "right" }, { x: BAR_WIDTH }),
          "aria-hidden": true,
        },
        createElement(
          Rect,
          { name: "Sliding Area", ...anchorPreset(FILL, { x: -4, y: -4 - MIN_HANDLE }) },
          createElement(Rect, { name: "Handle", ...anchorPreset(FILL, { y: MIN_HANDLE }), style: look, ...handle }),
        ),
      ),
  );
}
