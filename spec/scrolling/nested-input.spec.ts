import { expect, test } from "vitest";
import { RectTransform, ScrollInput, ScrollRect } from "rect-signals";
import { carousel, LEFT, TOP, v } from "./scroll-view.js";

const wheelOf = (deltaX, deltaY) => ({ deltaX, deltaY, deltaMode: 0, ctrlKey: false, shiftKey: false });
const PAGE = { inside: () => false, outside: () => true, scrollsOutside: () => true };

/** A view 200 high at the top of one that scrolls down. */
function nested(options, fields) {
  const [inner, outer] = [new ScrollRect(options), new ScrollRect({ horizontal: false })];
  const children = [new RectTransform(fields)];
  const panel = new RectTransform({ ...TOP, sizeDelta: v(0, 200), components: [inner], children });
  const page = new RectTransform({ ...TOP, sizeDelta: v(0, 900), children: [panel] });
  new RectTransform({ sizeDelta: v(200, 300), components: [outer], children: [page] });
  const inputs = [inner, outer].map((scroll) => new ScrollInput(scroll));
  const offsets = () => [inner, outer].map(({ scrollOffset: { value } }) => Math.round(value.x + value.y));
  return {
    inner,
    outer,
    panel,
    wheel: (x, y) => (inputs.some((input) => input.wheel(wheelOf(x, y))), offsets()),
    drag(moves, surroundings?) {
      for (const input of inputs) input.press(1, v(100, 150), surroundings);
      for (const [x, y] of moves) for (const input of inputs) input.move(1, v(100 + x, 150 + y));
      for (const input of inputs) input.release(1);
      return offsets();
    },
  };
}
const column = (height, options = {}) => nested({ horizontal: false, ...options }, { ...TOP, sizeDelta: v(0, height) });

test("a carousel leaves a plain wheel, and its drift, to the view round it", () => {
  const { wheel, outer } = nested({ vertical: false }, { ...LEFT, sizeDelta: v(900, 0) });
  expect([wheel(0, 60), wheel(1, 60), wheel(60, 1)]).toEqual([
    [0, 60],
    [0, 120],
    [60, 120],
  ]);
  outer.scrollToEnd();
  expect(wheel(0, 60)).toEqual([60, 600]);
});

test("a carousel takes a plain wheel when nothing round it scrolls that way", () => {
  const input = new ScrollInput(carousel().scroll);
  expect([input.wheel(wheelOf(0, 60), PAGE), input.wheel(wheelOf(0, 60))]).toEqual([false, true]);
  expect(input.scroll.scrollOffset.value.x).toBe(60);
});

test.each(["clamped", "elastic"])("a drag that a %s view cannot follow goes to the one round it", (movementType) => {
  const { inner, drag } = column(400, { movementType });
  inner.scrollToEnd();
  expect(drag([[0, -80]])).toEqual([200, 80]);
  expect(drag([[0, 30]])).toEqual([170, 80]);
  expect(column(100).drag([[0, -80]])).toEqual([0, 80]);
});

test("a drag stays with the view that took it", () => {
  expect(
    column(250, { movementType: "clamped" }).drag([
      [0, -20],
      [0, -120],
    ]),
  ).toEqual([50, 0]);
});

test("a drag that nothing can follow stretches the innermost view, unless the page can", () => {
  expect(column(400).drag([[0, 80]])).toEqual([-36, 0]);
  expect(column(400).drag([[0, 80]], PAGE)).toEqual([0, 0]);
});

test("a view that was caught moving gives up a drag that goes another way", () => {
  const { inner, drag } = nested({ vertical: false }, { ...LEFT, sizeDelta: v(900, 0) });
  inner.velocity.value = v(-500, 0);
  expect(drag([[0, -80]])).toEqual([0, 80]);
  expect(inner.moving.value).toBe(false);
});

test("a view that is turned takes the drag that runs along it", () => {
  const { panel, drag } = column(400);
  panel.pivot.value = v(0.5, 0.5);
  panel.rotation.value = 90;
  expect(drag([[-50, 0]])).toEqual([50, 0]);
});
