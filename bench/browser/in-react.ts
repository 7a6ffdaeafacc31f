import { signal } from "@preact/signals-core";
import { createElement as h, memo, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import {
  Canvas,
  HorizontalLayoutGroup,
  LayoutElement,
  Rect,
  useSignalValue,
  VerticalLayoutGroup,
} from "rect-signals/react";
import { LEAF, type BoundList } from "../scenes/bound-list.js";
import { leavesOf, WIDTH, type Box } from "./by-hand.js";

type Size = Pick<Box, "width" | "height">;

function mount(): { render(element: ReactElement): void; unmount(): void } {
  const container = document.body.appendChild(document.createElement("div"));
  const root = createRoot(container);
  return {
    render: (element) => flushSync(() => root.render(element)),
    unmount() {
      root.unmount();
      container.remove();
    },
  };
}

/** The icon's edits are React state, and so include a render. The width is a signal given as a prop. */
export function react(rows: number): BoundList {
  const icon = signal<Size>(LEAF);
  const sizeDelta = signal({ x: WIDTH, y: rows * 30 });
  const leaf = ({ width, height }: Size, flexibleWidth: number): ReactElement =>
    h(Rect, null, h(LayoutElement, { minWidth: width, minHeight: height, flexibleWidth }));
  const Icon = (): ReactElement => leaf(useSignalValue(icon), 0);
  const Row = memo(({ edited }: { edited: boolean }) => {
    const group = h(HorizontalLayoutGroup, { childForceExpandWidth: false, childForceExpandHeight: false });
    return h(Rect, null, group, edited ? h(Icon) : leaf(LEAF, 0), leaf(LEAF, 1), leaf(LEAF, 0));
  });
  const children = Array.from({ length: rows }, (_, key) => h(Row, { key, edited: key === rows >> 1 }));
  const column = h(Rect, { sizeDelta }, h(VerticalLayoutGroup, { childForceExpandHeight: false }), children);
  const { render, unmount } = mount();
  render(h(Canvas, null, column));
  return {
    setIcon: (side, size) => flushSync(() => void (icon.value = { ...icon.value, [side]: size })),
    setWidth: (x) => void (sizeDelta.value = { x, y: rows * 30 }),
    unmount,
  };
}

const div = (box: Box, ...children: ReactNode[]): ReactElement =>
  h("div", { style: { position: "absolute", contain: "size layout", ...box } }, ...children);

const PlainRow = memo(({ top, width, icon }: { top: number; width: number; icon: Size }) =>
  div({ left: 0, top, width, height: icon.height }, ...leavesOf(width, icon).map((box) => div(box))),
);

/** The same elements, placed by hand and contained as ours are. An edit renders the list, and those of its rows that have changed. */
export function plainReact(rows: number): BoundList {
  const { render, unmount } = mount();
  const middle = rows >> 1;
  let [width, icon]: [number, Size] = [WIDTH, LEAF];
  const row = (_: unknown, key: number): ReactElement => {
    const top = key * LEAF.height + (key > middle ? icon.height - LEAF.height : 0);
    return h(PlainRow, { key, top, width, icon: key === middle ? icon : LEAF });
  };
  const update = (): void =>
    render(div({ left: 0, top: 0, width, height: rows * 30 }, Array.from({ length: rows }, row)));
  update();
  return {
    setIcon: (side, size) => ((icon = { ...icon, [side]: size }), update()),
    setWidth: (next) => ((width = next), update()),
    unmount,
  };
}
