import {
  ContentSizeFitter,
  HorizontalLayoutGroup,
  LayoutDirection,
  LayoutElement,
  RectTransform,
  ScrollRect,
  type RectTransformOptions,
  type ScrollRectOptions,
} from "rect-signals";

export const v = (x: number, y: number) => ({ x, y });
export const FILL = { anchorMin: v(0, 0), anchorMax: v(1, 1), sizeDelta: v(0, 0) };
export const TOP = { anchorMin: v(0, 1), anchorMax: v(1, 1), pivot: v(0, 1) };

function bar(name: string, fields: RectTransformOptions) {
  const track = new RectTransform({ ...FILL, children: [new RectTransform({ name: "Handle", ...FILL })] });
  return new RectTransform({ name, ...fields, children: [track] });
}

/** A 200 by 100 view with bars 20 thick, laid out as Unity's editor makes one, round content 500 high. */
export function scrollView(options: ScrollRectOptions = {}, fields: RectTransformOptions = {}) {
  const content = new RectTransform({ name: "Content", ...TOP, sizeDelta: v(0, 500), ...fields });
  const viewport = new RectTransform({ name: "Viewport", ...FILL, pivot: v(0, 1), children: [content] });
  const across = bar("Scrollbar Horizontal", {
    anchorMin: v(0, 0),
    anchorMax: v(1, 0),
    pivot: v(0, 0),
    sizeDelta: v(0, 20),
  });
  const down = bar("Scrollbar Vertical", {
    anchorMin: v(1, 0),
    anchorMax: v(1, 1),
    pivot: v(1, 1),
    sizeDelta: v(20, 0),
  });
  const scroll = new ScrollRect(options);
  const root = new RectTransform({ sizeDelta: v(200, 100), components: [scroll], children: [viewport, across, down] });
  return { root, scroll, viewport, content, across, down, handle: down.children.value[0].children.value[0] };
}

export const LEFT = { anchorMin: v(0, 0), anchorMax: v(0, 1), pivot: v(0, 1) };
export const RIGHT = { anchorMin: v(1, 0), anchorMax: v(1, 1), pivot: v(1, 1) };

export const card = (width = 100) =>
  new RectTransform({ components: [new LayoutElement({ preferredWidth: width, preferredHeight: 50 })] });

/** A view 300 wide on a row of cards. */
export function carousel(options: ScrollRectOptions = {}, { anchors = LEFT, rightToLeft = false, count = 10 } = {}) {
  const cards = Array.from({ length: count }, () => card());
  const content = new RectTransform({
    ...anchors,
    sizeDelta: v(0, 0),
    components: [new HorizontalLayoutGroup(), new ContentSizeFitter({ horizontalFit: "preferredSize" })],
    children: cards,
  });
  const scroll = new ScrollRect({ vertical: false, ...options });
  const direction = new LayoutDirection({ enabled: rightToLeft });
  const root = new RectTransform({ sizeDelta: v(300, 50), components: [direction, scroll], children: [content] });
  return { root, scroll, content, cards, direction };
}

/** Steps until it rests, and returns the offset after each frame. */
export function play(scroll: ScrollRect, dt = 1 / 60) {
  const offsets = [];
  while (scroll.moving.value) {
    if (offsets.length > 2000) throw new Error("It never rests.");
    scroll.step(dt);
    offsets.push(scroll.scrollOffset.value);
  }
  return offsets;
}
