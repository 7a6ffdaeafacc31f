import { effect } from "@preact/signals-core";
import { ContentSizeFitter, LayoutElement, RectTransform, ScrollRect, VerticalLayoutGroup } from "rect-signals";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

function scrolling(count: number, move: (scroll: ScrollRect, direction: number) => void): Timed {
  const rows = Array.from(
    { length: count },
    () => new RectTransform({ components: [new LayoutElement({ minHeight: 30 })] }),
  );
  const content = new RectTransform({
    components: [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })],
    children: rows,
  });
  const bar = new RectTransform({ name: "Scrollbar Vertical", children: [new RectTransform({ name: "Handle" })] });
  const scroll = new ScrollRect({ movementType: "clamped" });
  new RectTransform({ components: [scroll], children: [content, bar] });
  for (const node of [content, ...rows]) effect(() => void node.layoutRect.value);
  let direction = 1;
  return { run: () => move(scroll, (direction = -direction)) };
}

function wheel(scroll: ScrollRect, direction: number): void {
  scroll.wheel({ y: 50 * direction });
}

function fling(scroll: ScrollRect, direction: number): void {
  scroll.velocity.value = { x: 0, y: 500 * direction };
  scroll.step(1 / 60);
}

export default {
  "wheel over 100 watched rows": () => scrolling(100, wheel),
  "wheel over 10,000 watched rows": () => scrolling(10_000, wheel),
  "one frame of a fling over 10,000 watched rows": () => scrolling(10_000, fling),
} satisfies Feature;
