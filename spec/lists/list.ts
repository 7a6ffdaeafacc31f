import { LayoutElement, RectTransform, ScrollRect, VirtualList, type RectTransformOptions } from "rect-signals";

export const range = (count: number, from = 0) => Array.from({ length: count }, (_, index) => from + index);
export const box = (options) => new RectTransform({ components: [new LayoutElement(options)] });
/** From 20 to 109. */
export const uneven = (item: number) => 20 + ((Math.abs(item) * 37) % 90);
export const measured = (item) => box({ preferredHeight: uneven(item.value), preferredWidth: uneven(item.value) });

/** A list of numbers in a view 200 wide and 300 high. */
export function numberList(options, scrolling = {}, fields: RectTransformOptions = {}) {
  const horizontal = options.axis === "horizontal";
  const scroll = new ScrollRect({ horizontal, vertical: !horizontal, ...scrolling });
  const components = [scroll, ...(fields.components ?? [])];
  const view = new RectTransform({ sizeDelta: { x: 200, y: 300 }, ...fields, components });
  const list = new VirtualList<number>(scroll, { create: () => new RectTransform(), ...options });
  const nodeOf = (item: number) => list.rows.value.find((row) => row.item.value === item)?.node;
  const rectOf = (item: number) => nodeOf(item)?.screenRect.value;
  return {
    ...{ scroll, view, list, nodeOf, rectOf },
    topOf: (item: number) => rectOf(item)?.y,
    bottomOf: (item: number) => rectOf(item)!.y + rectOf(item)!.height,
    shown: () => list.rows.value.map((row) => row.item.value),
    offset: () => scroll.scrollOffset.value[horizontal ? "x" : "y"],
  };
}
