import { batch } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import * as core from "rect-signals";
import { card, play, scrollView, TOP, v } from "./scroll-view.js";

const { ContentSizeFitter, fromJSON, HugContent, RectTransform, ScrollRect, toJSON, VerticalLayoutGroup } = core;
const fitHeight = () => new ContentSizeFitter({ verticalFit: "preferredSize" });

describe("HugContent", () => {
  test("a view is as high as its content and its own frame, up to the maximum", () => {
    const { root, content, viewport, scroll } = scrollView({}, { sizeDelta: v(0, 40) });
    viewport.sizeDelta.value = v(0, -10);
    root.addComponent(new HugContent({ maxHeight: 300 }));
    root.addComponent(fitHeight());
    const at = (height) =>
      batch(() => ((content.height.value = height), [root.height.value, scroll.maxScrollOffset.value.y]));
    expect([40, 500, 0].map(at)).toEqual([
      [50, 0],
      [300, 210],
      [10, 0],
    ]);
    expect(fromJSON(toJSON(root)).height.value).toBe(10);
  });

  test("a group gives it no more than it asks for, and may give it less", () => {
    const { root, content } = scrollView({}, { sizeDelta: v(0, 120) });
    root.addComponent(new HugContent({ maxHeight: 300 }));
    new RectTransform({ sizeDelta: v(200, 250), components: [new VerticalLayoutGroup()], children: [root] });
    expect(root.height.value).toBe(120);
    content.height.value = 1000;
    expect(root.height.value).toBe(250);
  });

  test("a menu is as wide as its widest row", () => {
    const components = [new VerticalLayoutGroup(), fitHeight()];
    const content = new RectTransform({ ...TOP, sizeDelta: v(0, 0), components, children: [card(80), card(140)] });
    const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
    const hug = new HugContent({ maxWidth: 200, maxHeight: 120 });
    const root = new RectTransform({ components: [new ScrollRect(), hug, fitter], children: [content] });
    expect([root.width.value, root.height.value]).toEqual([140, 100]);
    content.addChild(card(500));
    expect([root.width.value, root.height.value]).toEqual([200, 120]);
  });

  test("a bar that narrows wrapping content shows only past the maximum", () => {
    const components = [new core.GridLayoutGroup({ cellSize: v(50, 50) }), fitHeight()];
    const { root, content, down } = scrollView(
      { verticalScrollbarVisibility: "autoHideAndExpandViewport" },
      { components },
    );
    root.addComponent(new HugContent({ maxHeight: 100 }));
    root.addComponent(fitHeight());
    const at = (count) => (
      content.setChildren(Array.from({ length: count }, () => card())),
      [root.height.value, down.active.value]
    );
    expect([4, 8, 9, 8, 4].map(at)).toEqual([
      [50, false],
      [100, false],
      [100, true],
      [100, false],
      [50, false],
    ]);
  });

  test("a picture that a bar would shrink is given its full size", () => {
    const aspect = new core.AspectRatioFitter({ aspectMode: "widthControlsHeight", aspectRatio: 4 });
    const { root, viewport } = scrollView(
      { verticalScrollbarVisibility: "autoHideAndExpandViewport" },
      { components: [aspect] },
    );
    root.addComponent(new HugContent({ maxHeight: 300 }));
    root.addComponent(fitHeight());
    expect(root.height.value).toBe(50);
    aspect.aspectRatio.value = 1;
    expect([root.height.value, viewport.width.value]).toEqual([200, 200]);
  });

  test("it hugs a measured virtual list", () => {
    const scroll = new ScrollRect({ horizontal: false });
    const root = new RectTransform({ components: [scroll, new HugContent({ maxHeight: 220 }), fitHeight()] });
    const list = new core.VirtualList(scroll, { create: () => card(), estimatedRowHeight: 20 });
    const at = (length) => (list.setItems(Array.from({ length }, (_, i) => i)), root.height.value);
    expect([0, 3, 1000, 1].map(at)).toEqual([0, 150, 220, 50]);
  });
});

describe("alignShortContent", () => {
  test.each(["elastic", "clamped"] as const)(
    "a short %s chat sits at the bottom, and grows upwards",
    (movementType) => {
      const options = { alignShortContent: "end", stickToEnd: true, movementType } as const;
      const { scroll, content } = scrollView(options, { sizeDelta: v(0, 30) });
      const at = (height) => ((content.height.value = height), content.screenRect.value.y);
      expect([30, 60, 250, 10].map(at)).toEqual([70, 40, -150, 90]);
      expect(scroll.moving.value).toBe(false);
    },
  );

  test("without stickToEnd long content starts at the top, and can still be stretched", () => {
    const { scroll, content } = scrollView({ alignShortContent: "center" }, { sizeDelta: v(0, 30) });
    expect(content.screenRect.value.y).toBe(35);
    content.height.value = 500;
    expect(content.screenRect.value.y).toBe(0);
    scroll.beginDrag(v(50, 10));
    scroll.drag(v(50, 60));
    scroll.endDrag();
    expect(play(scroll).length).toBeGreaterThan(10);
    expect(content.screenRect.value.y).toBeCloseTo(0);
  });

  test("it holds for a virtual list", () => {
    const scroll = new ScrollRect({ horizontal: false, alignShortContent: "end", stickToEnd: true });
    new RectTransform({ sizeDelta: v(100, 300), components: [scroll] });
    const list = new core.VirtualList(scroll, { create: () => card() });
    const lastTop = (count) => {
      list.append(Array.from({ length: count }, () => ({})));
      return list.rows.value.at(-1).node.screenRect.value.y;
    };
    expect([1, 2, 100].map(lastTop)).toEqual([250, 250, 250]);
  });
});

describe("a handle", () => {
  const long = (options = {}) => scrollView(options, { sizeDelta: v(0, 1_000_100) });

  test("is never too small to grab, and still reaches both ends under the pointer", () => {
    const { scroll, handle } = long();
    expect([handle.height.value, scroll.handleSize.value.y]).toEqual([20, 0.2]);
    scroll.beginDrag(v(190, 5));
    expect(scroll.held.value).toBe("handle");
    const at = (y) => (
      scroll.drag(v(190, y)),
      [scroll.scrollOffset.value.y, handle.screenRect.value.y].map(Math.round)
    );
    expect([45, 85, 5].map(at)).toEqual([
      [500_000, 40],
      [1_000_000, 80],
      [0, 0],
    ]);
  });

  test("takes at most half its track for its minimum", () => {
    expect([30, 500].map((minHandleSize) => long({ minHandleSize }).handle.height.value)).toEqual([30, 50]);
  });

  test("keeps its size through a scene, and has no minimum in one that names none", () => {
    const scene = toJSON(long().root);
    const share = () => fromJSON(scene).getComponent(ScrollRect).handleSize.value.y;
    expect(share()).toBe(0.2);
    delete scene.root.components[0].minHandleSize;
    expect(share()).toBeCloseTo(0.0001, 6);
  });

  test("of a reversed bar starts from the other end", () => {
    const { scroll, handle } = scrollView({ horizontal: false, verticalScrollbarReversed: true });
    expect(handle.screenRect.value.y).toBe(80);
    scroll.beginDrag(v(190, 90));
    scroll.drag(v(190, 70));
    expect([scroll.scrollOffset.value.y, handle.screenRect.value.y].map(Math.round)).toEqual([100, 60]);
  });

  test("held at the top while rows load above, leaves the reader in place", () => {
    const { scroll, content } = scrollView();
    scroll.scrollTo({ y: 200 });
    scroll.beginDrag(v(190, 50));
    scroll.drag(v(190, 5));
    content.height.value += 5000;
    scroll.shiftOffset({ y: 5000 });
    const at = (y) => (scroll.drag(v(190, y)), Math.round(scroll.scrollOffset.value.y));
    expect([3, 8, 12, 90].map(at)).toEqual([5000, 5000, 5010, 5400]);
  });
});

test.each([
  ["in the batch that turns on stickToEnd holds", (write, stick) => batch(() => (write(), stick())), 30],
  ["before stickToEnd is turned on gives way to it", (write, stick) => (write(), stick()), null],
])("a write to an elastic view's position %s", (_, play, offset) => {
  const { content, scroll } = scrollView();
  play(
    () => (content.anchoredPosition.value = v(0, 30)),
    () => (scroll.stickToEnd.value = true),
  );
  expect(scroll.scrollOffset.value.y).toBe(offset ?? scroll.maxScrollOffset.value.y);
});

test.each([
  ["a new pivot", (content) => content.setPivot(v(0.5, 0.5))],
  ["a write to an edge", (content) => (content.offsetMax.value = v(0, 30))],
  [
    "a write in a layout effect",
    (content) => core.layoutEffect(content, () => void (content.localPosition.value = v(0, 9))),
  ],
])("stickToEnd takes an idle view to its end after %s has moved the content", (_, move) => {
  const { content, scroll } = scrollView({ horizontalScrollbarPath: "", verticalScrollbarPath: "" });
  move(content);
  scroll.stickToEnd.value = true;
  expect(scroll.scrollOffset.value.y).toBe(scroll.maxScrollOffset.value.y);
});
