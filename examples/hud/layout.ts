import { anchorPreset, HorizontalLayoutGroup, LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import type { Edges, RectTransformOptions } from "rect-signals";

type GroupOptions = ConstructorParameters<typeof VerticalLayoutGroup>[0];

export const edges = (x: number, y: number = x): Edges => ({ left: x, right: x, top: y, bottom: y });

/** Stretches a node over its parent, less a margin. */
export const fill = (margin: number = 0): RectTransformOptions =>
  anchorPreset({ horizontal: "stretch", vertical: "stretch" }, { x: -2 * margin, y: -2 * margin });

/** Members keep their preferred size, unless they are flexible. */
export const row = (options: GroupOptions): HorizontalLayoutGroup =>
  new HorizontalLayoutGroup({
    childForceExpandWidth: false,
    childForceExpandHeight: false,
    childAlignment: "middleLeft",
    ...options,
  });

/** Members fill its width. */
export const column = (options: GroupOptions): VerticalLayoutGroup =>
  new VerticalLayoutGroup({ childForceExpandHeight: false, ...options });

export const fixed = (width: number, height: number = width): LayoutElement =>
  new LayoutElement({ minWidth: width, preferredWidth: width, minHeight: height, preferredHeight: height });

export const spacer = (): RectTransform => new RectTransform({ components: [new LayoutElement({ flexibleWidth: 1 })] });
