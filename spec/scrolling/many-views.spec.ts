import { batch, computed, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import {
  ContentSizeFitter,
  fromJSON,
  GridLayoutGroup,
  LayoutElement,
  layoutEffect,
  listNodes,
  MeasuredElement,
  observeWork,
  RectTransform,
  ScrollRect,
  settleTree,
  toJSON,
  VerticalLayoutGroup,
  VirtualList,
} from "rect-signals";
import { layoutDifference } from "rect-signals/testing";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Output } from "../../lib/reactive/output.js";
import { range } from "../lists/list.js";
import { FILL, scrollView, v } from "./scroll-view.js";

afterEach(() => vi.restoreAllMocks());

/** How often any field, option or result is asked whether it has changed. */
function checksIn(work) {
  const spy = vi.spyOn(Output.prototype, "refresh");
  work();
  const { length } = spy.mock.calls;
  spy.mockRestore();
  return length;
}

const fitted = () => [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })];
const AUTO = { verticalScrollbarVisibility: "autoHideAndExpandViewport" };

function plainRow(options) {
  const content = new RectTransform({ sizeDelta: v(500, 500) });
  const components = [new ScrollRect({ content, ...options }), new LayoutElement({ preferredHeight: 50 })];
  return new RectTransform({ components, children: [content] });
}

/** How many of a view's signals an edit above it may check, and how to add one. */
const ROWS = {
  elastic: [0, (page) => page.addChild(plainRow({}))],
  clamped: [3, (page) => page.addChild(plainRow({ movementType: "clamped" }))],
  "with bars": [28, (page) => page.addChild(scrollView(AUTO).root)],
  "watched by a renderer": [
    8,
    (page) => {
      const scroll = page.addChild(plainRow({})).getComponent(ScrollRect);
      effect(() => void scroll.moving.value);
      return scroll.node;
    },
  ],
  "with a virtual list": [
    48,
    (page) => {
      const { root, scroll } = scrollView({ ...AUTO, stickToEnd: true });
      new VirtualList(scroll, { items: range(20), rowHeight: 40, create: () => new RectTransform() });
      return page.addChild(root);
    },
  ],
};

describe.each(Object.entries(ROWS))("among scroll views that are %s", (_, [most, add]) => {
  function pageOf(count) {
    const { content, scroll, root } = scrollView(AUTO, { components: fitted() });
    root.height.value = 30;
    range(count).forEach(() => add(content));
    effect(() => void content.children.value);
    effect(() => void scroll.scrollOffset.value);
    return { content, scroll, root };
  }

  test(`adding one, disposing of one or an edit beside them checks at most ${most} signals of each, and runs none`, () => {
    const [few, many] = [8, 40].map((count) => {
      const { content } = pageOf(count);
      const element = new LayoutElement({ preferredHeight: 500 });
      content.addChild(new RectTransform({ components: [element] }));
      let last;
      const edits = [() => (element.preferredHeight.value = 600), () => (last = add(content)), () => last.dispose()];
      return edits.map((edit) => {
        let [checks, work] = [0, 0];
        observeWork(
          () => work++,
          () => (checks = checksIn(edit)),
        );
        return { checks, work };
      });
    });
    many.forEach(({ checks, work }, at) => {
      expect((checks - few[at].checks) / 32).toBeLessThanOrEqual(most);
      expect(work).toBe(few[at].work);
    });
  });

  test("scrolling the page checks none of them", () => {
    const [few, many] = [8, 40].map((count) => {
      const { scroll } = pageOf(count);
      return checksIn(() => scroll.wheel({ y: 20 }));
    });
    expect(many).toBe(few);
  });

  test("a resize costs the same for each", () => {
    const [few, more, many] = [8, 16, 24].map((count) => {
      const { content, root } = pageOf(count);
      content.addChild(new RectTransform({ components: [new LayoutElement({ preferredHeight: 500 })] }));
      return checksIn(() => (root.width.value = 260));
    });
    expect(many - more).toBe(more - few);
  });
});

test("a scroll checks no computed on the content's rows", () => {
  const costs = [5, 50].map((count) => {
    const children = range(count).map(() => new RectTransform({ components: [new LayoutElement({ minHeight: 90 })] }));
    const { scroll } = scrollView({ ...AUTO, movementType: "clamped" }, { components: fitted(), children });
    for (const child of children) computed(() => child.layoutRect.value).subscribe(() => {});
    return checksIn(() => scroll.wheel({ y: 20 }));
  });
  expect(costs[1]).toBe(costs[0]);
});

test("content that is put in range and let out again within a batch is exactly where it was", () => {
  for (const y of [333.3, 123.456, 399.1, 0.1 + 0.2]) {
    const { content, scroll } = scrollView({ movementType: "clamped" });
    scroll.scrollTo({ y });
    const before = content.anchoredPosition.value;
    batch(() => {
      for (const height of [100.1, 170.7, 500]) {
        content.height.value = height;
        void scroll.scrollOffset.value;
      }
    });
    expect(content.anchoredPosition.value).toEqual(before);
  }
});

/** A page of rows that share its height: a grid with bars, a chat, a page in a page, and a view whose bar is outside it. */
function nestedViews() {
  const share = signal(40);
  const flexible = () => new LayoutElement({ flexibleHeight: 1, layoutPriority: 2 });
  const grid = (options) => {
    const components = [new GridLayoutGroup({ cellSize: v(50, 45) }), fitted()[1]];
    const children = range(7).map(() => new RectTransform());
    const view = scrollView({ ...AUTO, movementType: "clamped", ...options }, { components, children });
    view.root.addComponent(flexible());
    return view;
  };
  const [first, inner, loose] = [grid(), grid({ stickToEnd: true }), grid({ verticalScrollbarPath: "../Bar" })];
  const chat = scrollView({ ...AUTO, stickToEnd: true, movementType: "clamped" });
  chat.root.addComponent(flexible());
  const list = new VirtualList(chat.scroll, { items: range(4), rowHeight: 30, create: () => new RectTransform() });
  inner.root.getComponent(LayoutElement).minHeight.value = 95;
  const outer = scrollView({ ...AUTO, movementType: "clamped" }, { components: fitted(), children: [inner.root] });
  outer.root.addComponent(flexible());
  loose.down.name.value = "Bar";
  const holder = new RectTransform({ components: [flexible()], children: [loose.root, loose.down] });
  for (const [name, value] of Object.entries(FILL)) loose.root[name].value = value;
  const spacer = new RectTransform({ components: [new LayoutElement({ minHeight: share })] });
  const children = [spacer, first.root, chat.root, outer.root, holder];
  const page = new RectTransform({ ...FILL, components: [new VerticalLayoutGroup()], children });
  const root = new RectTransform({ sizeDelta: v(200, 500), children: [page] });
  const steered = signal(200);
  layoutEffect(root, () => void (root.width.value = steered.value));
  const views = [first, inner, loose, chat, outer];
  const signals = views.flatMap(({ scroll, down, handle, viewport, content }) => [
    ...[down.active, handle.activeInHierarchy, handle.layoutRect, viewport.width, content.anchoredPosition],
    ...[scroll.scrollOffset, scroll.maxScrollOffset, scroll.shown, content.children],
  ]);
  signals.push(list.visibleRange);
  const edits = [
    (by) => (share.value = by),
    (by) => (spacer.active.value = by % 2 === 0),
    (by) => (steered.value = 110 + by),
    (by) => (root.height.value = 200 + by * 2),
    (by) => (page.getComponent(VerticalLayoutGroup).spacing.value = by / 10),
    (by) => children[by % 5].setSiblingIndex(by % 3),
    (by) => (inner.root.getComponent(LayoutElement).minHeight.value = by),
    (by) => views[by % 5].scroll.wheel({ y: by - 100 }),
    (by) => views[by % 3].content.setChildren(range(by % 13).map(() => new RectTransform())),
    (by) => (views[by % 5].root.active.value = by % 3 > 0),
    (by) => inner.root.setParent(by % 2 ? page : outer.content),
    (by) => list.setItems(range(by % 9)),
  ];
  return { root, signals, edits };
}

test("the first read after edits round nested views is settled, through a computed or not, and effects keep up", () => {
  const steps = fc.array(fc.tuple(fc.nat(11), fc.nat(300)), { minLength: 1, maxLength: 3 });
  const watchers = fc.array(fc.nat(45), { minLength: 1, maxLength: 6 });
  const batches = fc.array(fc.tuple(steps, fc.nat(20)), { minLength: 6, maxLength: 12 });
  const property = fc.property(watchers, batches, (watched, all) => {
    const { root, signals, edits } = nestedViews();
    const sources = watched.map((at) => signals[at]);
    const readers = sources.map((source, at) => (at % 3 === 2 ? source : computed(() => source.value)));
    const seen = [];
    readers.forEach((reader, at) => effect(() => void (seen[at] = reader.value)));
    for (const [some, at] of all) {
      batch(() => {
        for (const [kind, by] of some) edits[kind](by);
        if (at > 15) return;
        const first = readers[at % readers.length].value;
        listNodes(root).forEach(({ node }) => node.rect.value);
        settleTree(root);
        expect(sources[at % readers.length].value === first).toBe(true);
      });
      expect(seen.every((value, i) => value === sources[i].value)).toBe(true);
      expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
    }
  });
  fc.assert(property, { seed: 5, numRuns: 15 });
});

test("edits in an idle view's content lay nothing out until it is read", () => {
  const content = new RectTransform({ components: fitted() });
  new RectTransform({ components: [new ScrollRect()], children: [content] });
  const height = vi.fn(() => 10);
  for (let i = 0; i < 20; i++) {
    content.addChild(new RectTransform({ components: [new MeasuredElement({ preferredHeight: height })] }), 0);
  }
  expect([height.mock.calls.length, content.height.value]).toEqual([0, 200]);
});

test("a ScrollRect that cannot lay out its bars is not left on its node", () => {
  const fail = () => {
    throw new Error("No font.");
  };
  const row = new RectTransform({ components: [new MeasuredElement({ preferredHeight: fail })] });
  const content = new RectTransform({ components: fitted(), children: [row] });
  const view = new RectTransform({
    children: [new RectTransform({ name: "Viewport", children: [content] }), new RectTransform({ name: "Bar" })],
  });
  const scroll = new ScrollRect({ verticalScrollbarPath: "Bar", verticalScrollbarVisibility: "autoHide" });
  expect(() => view.addComponent(scroll)).toThrow("No font.");
  expect(view.components.value).toEqual([]);
});
