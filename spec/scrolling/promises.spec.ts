import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ContentSizeFitter,
  fromJSON,
  GridLayoutGroup,
  HugContent,
  LayoutDirection,
  listNodes,
  observeWork,
  RectTransform,
  ScrollRect,
  toJSON,
  VirtualList,
} from "rect-signals";
import { layoutDifference } from "rect-signals/testing";
import { play, scrollView, v } from "./scroll-view.js";

const VISIBILITY = fc.constantFrom("permanent", "autoHide", "autoHideAndExpandViewport");
const cells = (count: number) => Array.from({ length: count }, () => new RectTransform());

/** A grid's height follows its width, so that the bar which narrows it matters. */
function gridView(count = 8) {
  const components = [
    new GridLayoutGroup({ cellSize: v(50, 45) }),
    new ContentSizeFitter({ verticalFit: "preferredSize" }),
  ];
  const view = scrollView(
    { verticalScrollbarVisibility: "autoHideAndExpandViewport" },
    { components, children: cells(count) },
  );
  view.root.addComponent(new LayoutDirection({ enabled: false }));
  view.root.addComponent(new HugContent({ enabled: false, maxHeight: 250 }));
  view.root.addComponent(new ContentSizeFitter({ verticalFit: "clamped" }));
  return view;
}

type View = ReturnType<typeof gridView>;
const edit = <T>(values: fc.Arbitrary<T>, apply: (view: View, value: T) => unknown) =>
  values.map((value) =>
    Object.assign((view: View) => void apply(view, value), { toString: () => `${apply} ${value}` }),
  );

const anyEdit = fc.oneof(
  edit(fc.nat(40), ({ content }, count) => content.setChildren(cells(count))),
  edit(fc.integer({ min: 60, max: 300 }), ({ root }, width) => (root.width.value = width)),
  edit(fc.integer({ min: 60, max: 300 }), ({ root }, height) => (root.height.value = height)),
  edit(fc.integer({ min: -300, max: 300 }), ({ scroll }, y) => scroll.wheel({ y })),
  edit(fc.integer({ min: -300, max: 300 }), ({ content }, y) => (content.anchoredPosition.value = v(0, y))),
  edit(fc.constantFrom(0, 30, -45), ({ content }, degrees) => (content.rotation.value = degrees)),
  edit(fc.constantFrom(0, 0.5, 1), ({ content }, y) => (content.pivot.value = v(0, y))),
  edit(VISIBILITY, ({ scroll }, mode) => (scroll.verticalScrollbarVisibility.value = mode)),
  edit(VISIBILITY, ({ scroll }, mode) => (scroll.horizontalScrollbarVisibility.value = mode)),
  edit(fc.constantFrom("elastic", "clamped"), ({ scroll }, type) => (scroll.movementType.value = type)),
  edit(fc.boolean(), ({ scroll }, on) => (scroll.stickToEnd.value = on)),
  edit(fc.boolean(), ({ scroll }, on) => (scroll.enabled.value = on)),
  edit(fc.boolean(), ({ root }, on) => (root.active.value = on)),
  edit(fc.boolean(), ({ root }, on) => (root.getComponent(LayoutDirection).enabled.value = on)),
  edit(fc.boolean(), ({ root }, on) => (root.getComponent(HugContent).enabled.value = on)),
  edit(fc.constantFrom("pivot", "end"), ({ scroll }, align) => (scroll.alignShortContent.value = align)),
  edit(fc.constantFrom("none", "pages", "members"), ({ scroll }, snap) => (scroll.snap.value = snap)),
  edit(fc.nat(300), ({ scroll }, to) => scroll.scrollTo({ x: to, y: to }, { smooth: to % 2 === 0 })),
  // A scene holds no spring, so none is left half way.
  edit(fc.nat(300), ({ scroll }, y) => (play(scroll, 1), scroll.scrollTo({ y }, { smooth: true }), scroll.step(0.1))),
);

test("an edited scroll view equals a fresh one, watched or not, even inside a batch", () => {
  const property = fc.property(fc.array(fc.array(anyEdit, { maxLength: 4 })), (batches) => {
    const [watched, unwatched] = [gridView(), gridView()];
    effect(() => listNodes(watched.root).forEach(({ node }) => node.worldCorners.value));
    for (const edits of batches) {
      batch(() => edits.forEach((each) => each(unwatched)));
      batch(() => {
        edits.forEach((each) => each(watched));
        expect(layoutDifference(watched.root, fromJSON(toJSON(watched.root)))).toBeNull();
      });
    }
    expect(layoutDifference(watched.root, unwatched.root)).toBeNull();
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

test("subscribers do not hear the full viewport being tried", () => {
  const { viewport, content } = gridView(12);
  const widths: number[] = [];
  effect(() => void widths.push(viewport.rect.value.width));
  content.addChild(new RectTransform());
  expect(widths).toEqual([180]);
});

test("long content is not laid out again to try the full viewport", () => {
  const { viewport, content } = gridView(300);
  const resized: RectTransform[] = [];
  observeWork(
    (work, node) => work === "resize" && resized.push(node),
    () => content.addChild(new RectTransform()),
  );
  expect(resized).toContain(content);
  expect(resized).not.toContain(viewport);
});

test("a disabled ScrollRect still saves the nodes that it was given", () => {
  const content = new RectTransform({ name: "Page" });
  const root = new RectTransform({ components: [new ScrollRect({ content, enabled: false })], children: [content] });
  expect(toJSON(root).root.components).toEqual([{ type: "ScrollRect", enabled: false, contentPath: "Page" }]);
});

test("a dropped scroll view is collected, and so is a disposed list whose signal lives on", async () => {
  const items = signal([1, 2, 3]);
  const build = (bound: boolean) => {
    const { root, scroll } = scrollView({ stickToEnd: true, movementType: "clamped" });
    new VirtualList(scroll, { items: bound ? items : [1, 2, 3], rowHeight: 70, create: () => new RectTransform() });
    if (bound) root.dispose();
    return new WeakRef(root);
  };
  const roots = [build(false), build(true)];
  await new Promise((resolve) => setTimeout(resolve));
  gc!();
  expect(roots.map((root) => root.deref() === undefined)).toEqual([true, true]);
  expect(items.value).toHaveLength(3);
});
