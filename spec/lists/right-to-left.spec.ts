import { batch } from "@preact/signals-core";
import { expect, test } from "vitest";
import { LayoutDirection } from "rect-signals";
import { numberList, range } from "./list.js";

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
