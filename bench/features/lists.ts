import { signal } from "@preact/signals-core";
import {
  bindChildren,
  MeasuredElement,
  RectTransform,
  ScrollRect,
  VerticalLayoutGroup,
  VirtualList,
} from "rect-signals";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

function reverse(count: number): Timed {
  const items = signal(range(count));
  const parent = new RectTransform({ components: [new VerticalLayoutGroup()] });
  bindChildren(parent, items, { create: () => new RectTransform() });
  return {
    run() {
      items.value = items.value.toReversed();
      void parent.rect.value;
    },
  };
}

interface Chat {
  readonly scroll: ScrollRect;
  readonly list: VirtualList<number>;
}

/** About 15 measured rows are in view. */
function chatOf(items: readonly number[]): Chat {
  const scroll = new ScrollRect({ stickToEnd: true });
  new RectTransform({ sizeDelta: { x: 400, y: 600 }, components: [scroll] });
  const list = new VirtualList(scroll, {
    items,
    create: (item) =>
      new RectTransform({ components: [new MeasuredElement({ preferredHeight: () => 20 + (item.value % 5) * 10 })] }),
  });
  return { scroll, list };
}

function chatRows(count: number): Feature {
  const rows = `${count.toLocaleString("en-US")} virtual rows`;
  const timing = (act: (chat: Chat, turn: number) => void) => (): Timed => {
    const chat = chatOf(range(count));
    let turn = 0;
    return { run: () => act(chat, ++turn) };
  };
  return {
    [`build ${rows}`]: () => {
      const items = range(count);
      return { run: () => void chatOf(items) };
    },
    [`scroll by a row in ${rows}`]: timing(({ scroll }, turn) => scroll.wheel({ y: turn % 1000 < 500 ? -40 : 40 })),
    [`jump to a far row of ${rows}`]: timing(({ list }, turn) => list.scrollToIndex((turn * 7919) % count)),
    [`append to ${rows}`]: timing(({ list }, turn) => list.append([turn])),
    [`prepend to ${rows}`]: timing(({ list }, turn) => list.prepend([turn])),
  };
}

export default {
  "reverse 1,000 keyed children": () => reverse(1000),
  "reverse 10,000 keyed children": () => reverse(10_000),
  ...chatRows(100_000),
  ...chatRows(1_000_000),
} satisfies Feature;
