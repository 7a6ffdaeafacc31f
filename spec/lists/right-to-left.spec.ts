import { batch } from "@preact/signals-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LayoutDirection } from "rect-signals";
import { play, v } from "../scrolling/scroll-view.js";
import { measured, numberList, range } from "./list.js";

/** 20 columns of 50 in a view 200 wide. */
function columns(scrolling = {}) {
  const options = { axis: "horizontal", items: range(20), columnWidth: 50 };
  return numberList(options, scrolling, { components: [new LayoutDirection()] });
}

test("a clamped list that is shifted past its end stays in range", () => {
  const { scroll, offset, rectOf } = columns({ movementType: "clamped" });
  scroll.scrollToEnd();
  scroll.shiftOffset({ x: -30 });
  expect([offset(), scroll.mirroredOffset.value, rectOf(19)?.x]).toEqual([0, 800, 0]);
});

test("a clamped list at its end stays there when the view widens, or the content is scaled down", () => {
  const { scroll, view, list, offset } = columns({ movementType: "clamped" });
  scroll.scrollToEnd();
  view.width.value = 300;
  expect([offset(), scroll.mirroredOffset.value]).toEqual([0, 700]);
  list.content.localScale.value = { x: 0.5, y: 0.5 };
  expect([offset(), scroll.mirroredOffset.value]).toEqual([0, 200]);
});

test("a write to the content's position scrolls a list that has been hidden and shown", () => {
  const { view, list, offset, shown } = columns();
  view.active.value = false;
  view.active.value = true;
  list.content.anchoredPosition.value = { x: -300, y: 0 };
  expect([offset(), shown()]).toEqual([300, [10, 11, 12, 13]]);
});

test("a clamped list keeps its place through a batch that widens the view, reads it and narrows it again", () => {
  const { scroll, view, offset, shown } = columns({ movementType: "clamped" });
  scroll.scrollToEnd();
  batch(() => {
    view.width.value = 600;
    expect(shown()).toEqual(range(12, 8));
    view.width.value = 200;
  });
  expect([offset(), shown()]).toEqual([0, [16, 17, 18, 19]]);
});

test.each(["elastic", "clamped"])(
  "a list that has been hidden keeps its place as a scale changes twice round beginDrag: %s",
  (movementType) => {
    const { scroll, view, list, shown } = columns({ movementType });
    view.active.value = false;
    view.active.value = true;
    list.scrollToIndex(10, { align: "start" });
    batch(() => {
      list.content.localScale.value = v(0.5, 0.5);
      scroll.beginDrag(v(50, 50));
      list.content.localScale.value = v(1, 1);
    });
    expect(shown()).toEqual([10, 11, 12, 13]);
  },
);

test("columns that are added during a drag do not move those under the pointer", () => {
  const { scroll, list } = columns();
  scroll.beginDrag(v(20, 50));
  scroll.drag(v(120, 50));
  list.append([20, 21]);
  scroll.drag(v(130, 50));
  expect(scroll.mirroredOffset.value).toBe(110);
});

test("a smooth scrollBy goes as far as was asked, though columns are added on the way", () => {
  const { scroll, list } = columns();
  scroll.scrollBy({ x: -200 }, { smooth: true });
  scroll.step(0.05);
  list.append([20, 21]);
  play(scroll);
  expect(scroll.mirroredOffset.value).toBe(200);
});

test("a list does as its mirror image does, whether or not it has been hidden", () => {
  const EDITS = {
    scale: ({ list }, n) => (list.content.localScale.value = v(2 ** ((n % 3) - 1), 1)),
    resize: ({ view }, n) => (view.width.value = [200, 300, 600, 1500][n % 4]),
    show: ({ view }) => ((view.active.value = false), view.width.value, (view.active.value = true)),
    grab: ({ scroll, view }) => scroll.beginDrag(v(view.width.value / 2, 50)),
    drag: ({ scroll, view }, n, way) => scroll.drag(v(view.width.value / 2 + way * (n - 5) * 30, 50)),
    release: ({ scroll }) => scroll.endDrag(),
    scroll: ({ scroll }, n, way) => scroll.scrollBy({ x: way * (n - 5) * 70 }),
    shift: ({ scroll }, n, way) => scroll.shiftOffset({ x: way * (n - 5) * 20 }),
    prepend: ({ list }) => list.prepend([-list.length.value]),
    append: ({ list }) => list.append([list.length.value]),
    read: ({ shown }) => shown(),
  };
  const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.nat(11));
  const scrolling = fc.record({ movementType: fc.constantFrom("elastic", "clamped"), stickToEnd: fc.boolean() });
  const batches = fc.array(fc.array(edit, { maxLength: 5 }), { maxLength: 4 });
  const property = fc.property(scrolling, fc.nat(19), batches, (scrolling, first, batches) => {
    const [plain, mirrored] = [1, -1].map((way) => {
      const components = [new LayoutDirection({ enabled: way < 0 })];
      const made = numberList({ axis: "horizontal", items: range(20), create: measured }, scrolling, { components });
      if (way < 0) EDITS.show(made);
      made.list.scrollToIndex(first, { align: "start" });
      return batches.map((edits) => {
        batch(() => edits.forEach(([name, n]) => EDITS[name](made, n, way)));
        return way < 0 ? made.scroll.maxScrollOffset.value.x - made.offset() : made.offset();
      });
    });
    expect(mirrored).toEqual(plain.map((offset) => expect.closeTo(offset)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
