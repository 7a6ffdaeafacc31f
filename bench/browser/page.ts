import { signal } from "@preact/signals-core";
import { createElement as h, memo, type ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { bindTree } from "rect-signals/dom";
import {
  Canvas,
  HorizontalLayoutGroup,
  LayoutElement,
  Rect,
  useSignalValue,
  VerticalLayoutGroup,
} from "rect-signals/react";
import { bindingRows, buildList, LEAF, type BoundList } from "../scenes/bound-list.js";
import { medianTime } from "../suite/time.js";

function dom(rows: number): BoundList {
  const list = buildList(rows);
  return { ...list, unmount: bindTree(list.root, document.body) };
}

/** The icon's edits are React state, and so include a render. The width is a signal given as a prop. */
function react(rows: number): BoundList {
  const icon = signal<{ width: number; height: number }>(LEAF);
  const sizeDelta = signal({ x: 400, y: rows * 30 });
  const leaf = ({ width, height }: typeof icon.value, flexibleWidth: number): ReactElement =>
    h(Rect, null, h(LayoutElement, { minWidth: width, minHeight: height, flexibleWidth }));
  const Icon = (): ReactElement => leaf(useSignalValue(icon), 0);
  const Row = memo(({ edited }: { edited: boolean }) => {
    const group = h(HorizontalLayoutGroup, { childForceExpandWidth: false, childForceExpandHeight: false });
    return h(Rect, null, group, edited ? h(Icon) : leaf(LEAF, 0), leaf(LEAF, 1), leaf(LEAF, 0));
  });
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  const children = Array.from({ length: rows }, (_, key) => h(Row, { key, edited: key === rows >> 1 }));
  const column = h(Rect, { sizeDelta }, h(VerticalLayoutGroup, { childForceExpandHeight: false }), children);
  flushSync(() => root.render(h(Canvas, null, column)));
  return {
    setIcon: (side, size) => flushSync(() => void (icon.value = { ...LEAF, [side]: size })),
    setWidth: (x) => void (sizeDelta.value = { x, y: rows * 30 }),
    unmount() {
      root.unmount();
      container.remove();
    },
  };
}

const rows = bindingRows({ "rect-signals/dom": dom, "rect-signals/react": react });

export const names: string[] = Object.keys(rows);
export const time = (name: string, budget: number): number => medianTime(rows[name]!(), budget);
