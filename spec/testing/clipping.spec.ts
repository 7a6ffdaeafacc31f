import { ContentSizeFitter, LayoutElement, RectMask, ScrollRect, VerticalLayoutGroup } from "rect-signals";
import { defaultRules, findViolations, onScreen, renderSvg, withinParent, withinSafeArea } from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, found, pinned, screenOf, stretched, v } from "./nodes.js";

function scrollView(height) {
  const row = (_, i) => at(`Row ${i}`, 0, 0, 0, 0, { components: [new LayoutElement({ minHeight: 50 })] });
  const content = pinned("Content", v(0.5, 1), 290, 0, {
    components: [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "minSize" })],
    children: Array.from({ length: 40 }, row),
  });
  const verticalScrollbar = pinned("Bar", v(1, 0.5), 20, height, { anchoredPosition: v(4, 0) });
  const children = [stretched("Viewport", { children: [content] }), verticalScrollbar];
  const scroll = new ScrollRect({ content, verticalScrollbar });
  return { scroll, root: screenOf([at("List", 0, 0, 300, height, { components: [scroll], children })]) };
}

test("scroll content may overflow its viewport and the screen, wherever it is scrolled to", () => {
  const { root, scroll } = scrollView(400);
  for (const y of [0, 700]) {
    scroll.scrollTo({ y });
    expect(findViolations(root, [...defaultRules(), withinSafeArea()], { insets: { top: 59 } })).toEqual([]);
    expect(findViolations(root.find("List/Viewport/Content/Row 39"))).toEqual([]);
  }
  expect(found(root, withinParent({ strict: true })).map(([name]) => name)).toEqual(["Content", "Bar"]);
});

test("the scroll view itself must still be on the screen", () => {
  expect(found(scrollView(700).root, onScreen())).toEqual([["List", 50]]);
});

test("a mask excuses what it cuts off, while it is enabled", () => {
  const mask = new RectMask();
  const root = screenOf([at("Frame", 0, 0, 80, 80, { components: [mask], children: [at("Photo", 0, 0, 900, 80)] })]);
  expect(findViolations(root)).toEqual([]);
  mask.enabled.value = false;
  expect(findViolations(root).map(({ rule }) => rule)).toEqual(["withinParent", "onScreen"]);
});

test("the picture shows only the rows in view", () => {
  const svg = renderSvg(scrollView(380).root);
  expect(svg).toContain("Row 7 ");
  expect(svg).not.toContain("Row 9 ");
});
