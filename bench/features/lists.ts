import { deepStrictEqual } from "node:assert";
import { signal } from "@preact/signals-core";
import { Virtualizer } from "@tanstack/virtual-core";
import {
  bindChildren,
  MeasuredElement,
  RectTransform,
  ScrollRect,
  VerticalLayoutGroup,
  VirtualList,
} from "rect-signals";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function reverse(count: number): Timed {
  const items = signal(range(count));
  const parent = new RectTransform({ components: [new VerticalLayoutGroup()] });
  bindChildren(parent, items, { create: () => new RectTransform() });
  follow(parent);
  return { run: () => void (items.value = items.value.toReversed()) };
}

interface Chat {
  readonly root: RectTransform;
  readonly scroll: ScrollRect;
  readonly list: VirtualList<number>;
}

const VIEW = { width: 400, height: 600 };
const ESTIMATE = 40;
const heightOf = (item: number): number => 20 + (item % 5) * 10;

/** About 15 measured rows are in view. */
function chatOf(items: readonly number[], stickToEnd: boolean = true): Chat {
  const scroll = new ScrollRect({ stickToEnd });
  const root = new RectTransform({ sizeDelta: { x: VIEW.width, y: VIEW.height }, components: [scroll] });
  const list = new VirtualList(scroll, {
    items,
    create: (item) =>
      new RectTransform({ components: [new MeasuredElement({ preferredHeight: () => heightOf(item.value) })] }),
  });
  return { root, scroll, list };
}

function chatRows(count: number): Feature {
  const rows = `${count.toLocaleString("en-US")} virtual rows`;
  const timing = (act: (chat: Chat, turn: number) => void) => (): Timed => {
    const chat = chatOf(range(count));
    follow(chat.root);
    let turn = 0;
    return { run: () => act(chat, ++turn) };
  };
  return {
    [`build ${rows}`]: () => {
      const items = range(count);
      return { run: () => void follow(chatOf(items).root) };
    },
    [`scroll by a row in ${rows}`]: timing(({ scroll }, turn) => scroll.wheel({ y: turn % 1000 < 500 ? -40 : 40 })),
    [`jump to a far row of ${rows}`]: timing(({ list }, turn) => list.scrollToIndex((turn * 7919) % count)),
    [`append to ${rows}`]: timing(({ list }, turn) => list.append([turn])),
    [`prepend to ${rows}`]: timing(({ list }, turn) => list.prepend([turn])),
  };
}

/** A list whose rows in view have been measured and placed. */
interface Measuring {
  scrollBy(delta: number): void;
  /** The index and offset of each row in view. */
  rows(): number[][];
}

function ours(items: readonly number[]): Measuring {
  const { scroll, list } = chatOf(items, false);
  const place = (): void => list.rows.value.forEach(({ node }) => void node.layoutRect.value);
  place();
  return {
    scrollBy: (y) => (scroll.scrollBy({ y }), place()),
    rows: () => list.rows.value.map(({ index }) => [index.value, list.offsetOf(index.value)]),
  };
}

/** It makes no node and lays nothing out: it is told each new row's height, as its ResizeObserver would. */
function theirs(items: readonly number[]): Measuring {
  let [offset, next] = [0, 0];
  let onScroll: (offset: number, isScrolling: boolean) => void;
  const element = {} as Element;
  const list = new Virtualizer({
    count: items.length,
    estimateSize: () => ESTIMATE,
    overscan: 0,
    getScrollElement: () => element,
    scrollToFn: () => {},
    observeElementRect: (_, report) => report(VIEW),
    observeElementOffset: (_, report) => (onScroll = report)(0, false),
  });
  list._willUpdate();
  function measure(): void {
    for (let rows; (rows = list.getVirtualItems()).at(-1)!.index >= next;) {
      for (const { index } of rows) if (index >= next) list.resizeItem(index, heightOf(items[index]!));
      next = rows.at(-1)!.index + 1;
    }
  }
  measure();
  return {
    scrollBy: (delta) => (onScroll((offset += delta), true), measure()),
    rows: () => list.getVirtualItems().map(({ index, start }) => [index, start]),
  };
}

function outcome(list: Measuring): number[][] {
  for (let step = 0; step < 50; step++) list.scrollBy(ESTIMATE + 1);
  return list.rows();
}

deepStrictEqual(outcome(ours(range(1000))), outcome(theirs(range(1000))));

function beside(name: string, open: (items: readonly number[]) => Measuring): Feature {
  const items = range(100_000);
  return {
    [`open 100,000 measured rows, ${name}`]: () => ({ run: () => void open(items) }),
    // From the middle, since the peer's work grows with the number of rows below. Each step shows about one new row.
    [`scroll and measure in 100,000 rows, ${name}`]: () => {
      let list: Measuring;
      let steps = 0;
      return {
        before: () => steps++ % 2000 === 0 && (list = open(items)).scrollBy((items.length / 2) * ESTIMATE),
        run: () => list.scrollBy(ESTIMATE),
      };
    },
  };
}

export default {
  ...beside("rect-signals", ours),
  ...beside("@tanstack/virtual-core", theirs),
  "reverse 1,000 keyed children": () => reverse(1000),
  "reverse 10,000 keyed children": () => reverse(10_000),
  ...chatRows(100_000),
  ...chatRows(1_000_000),
} satisfies Feature;
