import { box, column, findNeighbour, label, Popover, RectTransform, row, table, Text } from "rect-signals";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, i) => make(i));

function popovers(count: number, moveAll: boolean): Timed {
  const targets = times(count, () => new RectTransform());
  const panel = new RectTransform({ children: targets });
  const tips = targets.map((target) => new RectTransform({ components: [new Popover({ target })] }));
  follow(new RectTransform({ sizeDelta: { x: 800, y: 600 }, children: [panel, ...tips] }));
  const moved = moveAll ? panel : targets[0];
  return {
    run: () => {
      moved.anchoredPosition.value = { x: 10 - moved.anchoredPosition.value.x, y: 0 };
    },
  };
}

function shrinking(count: number): Timed {
  const words = "Lautstärke der Musik und der Geräusche im Hintergrund ";
  const labels = times(count, (i) => label(words + i, { maxLines: 2, minScale: 0.5, overflow: "ellipsis" }));
  const list = new RectTransform({ children: [column({ anchor: { horizontal: "stretch" } }, labels)] });
  const texts = labels.map((node) => node.getComponent(Text)!);
  return {
    run: () => {
      list.width.value = 290 - list.width.value;
      for (const text of texts) text.getLines();
    },
  };
}

function shop(count: number): RectTransform {
  const item = (i: number): RectTransform =>
    row({ padding: 8, spacing: 4 }, box({ width: 32, height: 32 }), label(`Item ${i}`, { grow: 1 }));
  return column({ width: 300 }, times(count, item));
}

function neighbours(count: number): Timed {
  const slots = times(count, () => box({ height: 40 }));
  table({ width: 400, columns: { autoFill: 40 } }, slots);
  return { run: () => void findNeighbour(slots[0], "down", slots) };
}

export default Object.fromEntries(
  [100, 1_000].flatMap((count): [string, () => Timed][] => {
    const n = count.toLocaleString("en");
    return [
      [`move the target of one of ${n} popovers`, () => popovers(count, false)],
      [`move the targets of ${n} popovers`, () => popovers(count, true)],
      [`resize and draw ${n} labels that shrink`, () => shrinking(count)],
      [`build and follow ${n} rows of shorthands`, () => ({ run: () => void follow(shop(count)) })],
      [`find a neighbour among ${n}`, () => neighbours(count)],
    ];
  }),
) satisfies Feature;
