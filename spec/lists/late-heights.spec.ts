import { batch, signal } from "@preact/signals-core";
import { LayoutElement, RectTransform, VerticalLayoutGroup, VirtualList } from "rect-signals";
import { expect, test } from "vitest";
import { scrollView } from "../scrolling/scroll-view.js";

/** Learns its height some time after its row is made, as content that a browser measures does. */
class Late extends LayoutElement {
  known = signal(false);
  get pending() {
    return !this.known.value;
  }
}

function lateList() {
  const { scroll } = scrollView();
  const waiting = [];
  const list = new VirtualList(scroll, {
    items: Array.from({ length: 1000 }, (_, i) => i),
    estimatedRowHeight: 20,
    create() {
      const late = new Late({ minHeight: 1 });
      waiting.push(late);
      const children = [new RectTransform({ components: [late] })];
      return new RectTransform({ components: [new VerticalLayoutGroup()], children });
    },
  });
  const fill = () => {
    for (let late; list.rows.value && (late = waiting.shift());) [late.minHeight.value, late.known.value] = [35, true];
  };
  const row = (index) => list.rows.value.find((each) => each.index.value === index).node;
  return { scroll, list, fill, row, top: (index) => row(index).screenRect.value.y };
}

test("a pending row keeps its estimate", () => {
  expect(lateList().list.rows.value.map(({ node }) => node.height.value)).toEqual([20, 20, 20, 20, 20]);
});

test("rows that are filled above those being read do not move them", () => {
  const { scroll, list, fill, top } = lateList();
  list.scrollToIndex(500, { align: "start" });
  fill();
  scroll.scrollBy({ y: -50 });
  fill();
  expect([top(499), top(500)]).toEqual([15, 50]);
});

test("once filled, the top row grows downwards like any other", () => {
  const { scroll, list, fill, row, top } = lateList();
  list.scrollToIndex(500, { align: "start" });
  fill();
  scroll.scrollBy({ y: -35 });
  fill();
  row(499).children.value[0].getComponent(Late).minHeight.value = 60;
  expect([top(499), top(500)]).toEqual([0, 60]);
});

test("scrollToIndex and scrolling to the end land exactly", () => {
  const { scroll, list, fill, top } = lateList();
  list.scrollToIndex(500, { align: "center" });
  fill();
  expect(top(500)).toBe(32.5);
  scroll.scrollToEnd();
  fill();
  expect(top(999)).toBe(65);
});

test("scrolling away before rows are filled is not undone", () => {
  const { scroll, list, fill, top } = lateList();
  list.scrollToIndex(500, { align: "start" });
  scroll.scrollBy({ y: 200 });
  fill();
  expect(top(510)).toBe(0);
});

test.each([87, 150])("scrolling up by %i moves by just that, whichever rows are filled first", (by) => {
  const { scroll, list, fill, top } = lateList();
  list.scrollToIndex(500, { align: "start" });
  fill();
  scroll.scrollBy({ y: -by });
  fill();
  scroll.scrollBy({ y: by });
  fill();
  expect(top(500)).toBe(0);
});

test("late rows that mostly turn out inactive take few rounds, and stop once the view is covered", () => {
  const { scroll } = scrollView();
  let [made, rounds] = [0, 0];
  const list = new VirtualList(scroll, {
    items: Array.from({ length: 100_000 }, (_, i) => i),
    create: () => (made++, new RectTransform({ components: [new Late({ minHeight: 60 })] })),
  });
  const waiting = () => list.rows.value.filter(({ node }) => node.getComponent(Late).pending);
  for (let rows; (rows = waiting()).length > 0 && rounds < 50; rounds++) {
    const fills = rows.map(({ node, item }) => [node, node.getComponent(Late), item.value % 300 === 0]);
    batch(() => fills.forEach(([node, late, active]) => ([node.active.value, late.known.value] = [active, true])));
  }
  expect(list.rows.value.at(-1).item.value).toBe(300);
  expect(rounds).toBeLessThan(12);
  expect(made).toBeLessThan(900);
});
