import { batch, effect, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import {
  clipsChildren,
  fromJSON,
  LayoutElement,
  listNodes,
  MeasuredElement,
  ContentSizeFitter,
  observeWork,
  RectMask,
  RectTransform,
  ScrollRect,
  Text,
  toJSON,
  VerticalLayoutGroup,
} from "rect-signals";
import { scrollView, TOP, v } from "./scroll-view.js";

const EXPAND = {
  horizontalScrollbarVisibility: "autoHideAndExpandViewport",
  verticalScrollbarVisibility: "autoHideAndExpandViewport",
} as const;
const rects = (root: RectTransform) => listNodes(root).map(({ node }) => [node.screenRect.value, node.active.value]);

function rest(scroll: ScrollRect) {
  let frames = 0;
  while (scroll.step(1 / 60)) expect(++frames).toBeLessThan(600);
}

describe("position", () => {
  test("offset, normalized position and the content's position agree", () => {
    const { scroll, content } = scrollView();
    expect(scroll.normalizedPosition.value).toEqual(v(0, 1));
    expect(scroll.maxScrollOffset.value).toEqual(v(0, 400));
    scroll.normalizedPosition.value = v(0, 0.25);
    expect(scroll.scrollOffset.value).toEqual(v(0, 300));
    expect(content.anchoredPosition.value).toEqual(v(0, 300));
    content.anchoredPosition.value = v(0, 100);
    expect(scroll.normalizedPosition.value.y).toBe(0.75);
  });

  test("short content rests where its pivot says", () => {
    const { content } = scrollView({ movementType: "clamped" }, { sizeDelta: v(0, 40), pivot: v(0, 0) });
    expect(content.layoutRect.value.y).toBe(60);
  });

  test("clamping is right inside a batch, and a read there does not lose the place", () => {
    const { scroll, content } = scrollView({ movementType: "clamped" });
    effect(() => void scroll.scrollOffset.value);
    scroll.scrollTo({ y: 300 });
    batch(() => {
      content.height.value = 150;
      expect(scroll.scrollOffset.value.y).toBe(50);
      content.height.value = 500;
    });
    expect(scroll.scrollOffset.value.y).toBe(300);
    content.height.value = 150;
    content.height.value = 500;
    expect(scroll.scrollOffset.value.y).toBe(50);
  });

  test("scrolling does no layout work, even with scrollbars", () => {
    const rows = Array.from(
      { length: 50 },
      () => new RectTransform({ components: [new LayoutElement({ minHeight: 30 })] }),
    );
    const components = [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })];
    const { root, scroll } = scrollView({ ...EXPAND, movementType: "clamped" }, { components, children: rows });
    effect(() => void rects(root));
    const kinds = new Set();
    observeWork(
      (work) => kinds.add(work),
      () => {
        scroll.wheel({ y: 120 });
        scroll.velocity.value = v(0, 300);
        rest(scroll);
      },
    );
    expect([...kinds].sort()).toEqual(["signal", "write"]);
  });

  test.each([
    ["nearest", 230],
    ["start", 300],
    ["center", 265],
    ["end", 230],
  ] as const)("scrollIntoView aligns %s", (align, offset) => {
    const row = new RectTransform({ ...TOP, sizeDelta: v(0, 30), anchoredPosition: v(0, -300) });
    const { scroll, root } = scrollView({}, { children: [row] });
    scroll.scrollIntoView(row, { align });
    scroll.scrollIntoView(row);
    expect(scroll.scrollOffset.value.y).toBe(offset);
    expect(() => scroll.scrollIntoView(root)).toThrow(/in its content/);
  });

  test("bad input changes nothing", () => {
    const { scroll } = scrollView();
    expect(() => scroll.scrollTo({ y: NaN })).toThrow(/offset must be/);
    expect(() => scroll.step(-1)).toThrow(/dt must be/);
    expect(() => new ScrollRect({ content: "Content" as never })).toThrow(/contentPath/);
    expect(scroll.scrollOffset.value).toEqual(v(0, 0));
  });
});

describe("input", () => {
  test("a drag past the end stretches, and springs back", () => {
    const { scroll } = scrollView();
    scroll.beginDrag(v(50, 10));
    scroll.drag(v(50, 110));
    expect(scroll.scrollOffset.value.y).toBeCloseTo(-(0.55 * 100 * 100) / 155);
    scroll.endDrag();
    scroll.step(0.05);
    const caught = scroll.scrollOffset.value.y;
    scroll.beginDrag(v(50, 10));
    scroll.drag(v(50, 10));
    expect(scroll.scrollOffset.value.y).toBeCloseTo(caught);
    scroll.endDrag();
    rest(scroll);
    expect(scroll.scrollOffset.value.y).toBeCloseTo(0, 9);
  });

  test("a fling keeps 0.135 of its speed after a second", () => {
    const { scroll } = scrollView({}, { sizeDelta: v(0, 5000) });
    scroll.beginDrag(v(50, 70));
    scroll.drag(v(50, 20));
    scroll.step(0.1);
    scroll.endDrag();
    expect(scroll.velocity.value).toEqual(v(0, 500));
    for (let frame = 0; frame < 60; frame++) scroll.step(1 / 60);
    expect(scroll.velocity.value.y).toBeCloseTo(500 * 0.135);
  });

  test("a wheel says when it is used up, and turns a sideways view", () => {
    const { scroll } = scrollView({ vertical: false }, { sizeDelta: v(50, 500) });
    expect([scroll.wheel({ y: 80 }), scroll.wheel({ y: 80 })]).toEqual([true, false]);
    expect(scroll.scrollOffset.value).toEqual(v(50, 0));
  });

  test("a press on a bar drags its handle", () => {
    const { scroll, handle } = scrollView();
    scroll.beginDrag(v(190, 5));
    scroll.drag(v(190, 45));
    expect(scroll.scrollOffset.value.y).toBeCloseTo(200);
    expect(handle.screenRect.value.y).toBeCloseTo(40);
    expect(handle.height.value).toBeCloseTo(20);
  });
});

describe("stickToEnd", () => {
  test.each([0, 3])("content that grows %i frames into springing back still ends at the end", (frames) => {
    const { scroll, content } = scrollView({ stickToEnd: true });
    scroll.beginDrag(v(50, 70));
    scroll.drag(v(50, 30));
    scroll.endDrag();
    for (let frame = 0; frame < frames; frame++) scroll.step(1 / 60);
    content.height.value = 600;
    rest(scroll);
    expect([scroll.scrollOffset.value.y, scroll.pinned.value]).toEqual([500, true]);
  });

  test("follows the end until scrolled away, and again on return", () => {
    const { scroll, content, root } = scrollView({ stickToEnd: true });
    content.height.value = 600;
    expect(scroll.scrollOffset.value.y).toBe(500);
    scroll.wheel({ y: -50 });
    content.height.value = 700;
    expect(scroll.scrollOffset.value.y).toBe(450);
    expect(rects(fromJSON(toJSON(root)))).toEqual(rects(root));
    scroll.scrollToEnd();
    root.height.value = 50;
    expect(scroll.scrollOffset.value.y).toBe(650);
    content.anchoredPosition.value = v(0, 10);
    expect([scroll.pinned.value, scroll.scrollOffset.value.y]).toEqual([false, 10]);
  });
});

describe("scrollbars", () => {
  test.each([
    [v(200, 100), v(200, 100)],
    [v(100, 300), v(180, 100)],
    [v(300, 50), v(200, 80)],
    [v(190, 300), v(180, 80)],
    [v(300, 90), v(180, 80)],
  ])("content of %o leaves a viewport of %o", (sizeDelta, size) => {
    const { viewport, across, down } = scrollView(EXPAND, { anchorMax: v(0, 1), sizeDelta });
    expect(viewport.screenRect.value).toEqual({ x: 0, y: 0, width: size.x, height: size.y });
    expect([across.active.value, down.active.value]).toEqual([size.y < 100, size.x < 200]);
    expect([across.width.value, down.height.value]).toEqual([size.x, size.y]);
  });

  test("content that fits only without the bar gets no bar, whatever came before", () => {
    const area = signal(0);
    const components = [
      new MeasuredElement({ preferredHeight: (width) => area.value / width }),
      new ContentSizeFitter({ verticalFit: "preferredSize" }),
    ];
    const { viewport } = scrollView(EXPAND, { components });
    for (const before of [0, 30_000, 900_000]) {
      area.value = before;
      expect(viewport.width.value).toBe(before === 0 ? 200 : 180);
      area.value = 19_000;
      expect(viewport.width.value).toBe(200);
    }
  });
});

describe("parts", () => {
  test("nodes given to the constructor are saved as paths, which follow them", () => {
    const content = new RectTransform({ ...TOP, sizeDelta: v(0, 500) });
    const scroll = new ScrollRect({ content, movementType: "clamped" });
    const root = new RectTransform({ components: [scroll], children: [new RectTransform(), content] });
    scroll.scrollTo({ y: 70 });
    content.name.value = "Page";
    expect(toJSON(root).root.components).toEqual([
      { type: "ScrollRect", movementType: "clamped", contentPath: "Page" },
    ]);
    expect(rects(fromJSON(toJSON(root)))).toEqual(rects(root));
    content.setParent(null);
    expect(scroll.parts.value.content).toBeNull();
  });

  test("with parts missing it does nothing", () => {
    const { scroll } = scrollView({ contentPath: "Nowhere", movementType: "clamped" });
    expect([scroll.wheel({ y: 5 }), scroll.step(1), new ScrollRect().step(1)]).toEqual([false, false, false]);
  });

  test("viewports and masks clip while enabled", () => {
    const { root, viewport, scroll } = scrollView();
    expect([root, viewport].map(clipsChildren)).toEqual([false, true]);
    batch(() => {
      scroll.enabled.value = false;
      root.addComponent(new RectMask());
      expect([root, viewport].map(clipsChildren)).toEqual([true, false]);
    });
  });
});

describe("a bar goes when only the content's height at the full width changes", () => {
  function viewOf(source) {
    const components = [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })];
    const view = scrollView(EXPAND, { components, children: [new RectTransform({ components: [source] })] });
    expect(view.down.active.value).toBe(true);
    return view;
  }

  test("through its text", () => {
    // 25 columns fit the full width, and 22 the narrow one.
    const paragraph = (columns) => `${"x".repeat(40)}\n1\n2\n3\n${"x".repeat(columns)}`;
    const text = new Text({ text: paragraph(30) });
    const { down, viewport } = viewOf(text);
    text.text.value = paragraph(24);
    expect([down.active.value, viewport.width.value]).toEqual([false, 200]);
  });

  test("from very long, where it is short at the narrow width", () => {
    const height = signal(900);
    const source = new MeasuredElement({ preferredHeight: (width) => (width < 200 ? 150 : height.value) });
    const { down, viewport } = viewOf(source);
    height.value = 10;
    expect([down.active.value, viewport.width.value]).toEqual([false, 200]);
  });

  test("through a signal that a callback reads at that width alone", () => {
    const height = signal(150);
    const { down, viewport } = viewOf(
      new MeasuredElement({ preferredHeight: (width) => (width < 200 ? 150 : height.value) }),
    );
    height.value = 90;
    expect([down.active.value, viewport.width.value]).toEqual([false, 200]);
  });
});
