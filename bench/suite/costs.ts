import { effect } from "@preact/signals-core";
import { ContentSizeFitter, LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { medianTime } from "./time.js";

function fittedList(children: RectTransform[] = []): RectTransform {
  return new RectTransform({
    pivot: { x: 0, y: 1 },
    components: [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })],
    children,
  });
}

const ROW_HEIGHT = 20;

function row(): RectTransform {
  return new RectTransform({ components: [new LayoutElement({ preferredHeight: ROW_HEIGHT })] });
}

function assertHeight(height: number, rows: number): void {
  if (height !== rows * ROW_HEIGHT) throw new Error(`A list of ${rows} rows came out ${height} high.`);
}

/**
 * Bytes kept for each laid-out node with one component, typed arrays included.
 * `read` says whether every node's signal is read, or only the last one's.
 */
export function heapPerNode(read: boolean): number {
  const count = 100_000;
  function used(): number {
    globalThis.gc!();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  const before = used();
  const list = fittedList(Array.from({ length: count }, row));
  assertHeight(list.height.value, count);
  // Placing the last row places them all.
  for (const child of list.children.value.slice(read ? 0 : -1)) assertHeight(child.layoutRect.value.height, 1);
  const bytes = used() - before;
  list.dispose();
  return bytes / count;
}

/** The ms taken by `count` appends, with no batch, to a fitted list whose rect an effect watches. */
export function appendTime(count: number, budget: number): number {
  return medianTime(
    {
      run() {
        const list = fittedList();
        let height = 0;
        const stop = effect(() => void (height = list.rect.value.height));
        for (let index = 0; index < count; index++) list.addChild(row());
        stop();
        assertHeight(height, count);
      },
    },
    budget,
  );
}
