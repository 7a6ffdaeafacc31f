// The scene with no library: what a page would do that knew the answer, and what CSS does.
import { LEAF, type BoundList } from "../scenes/bound-list.js";

export const WIDTH = 400;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A row's three leaves. */
export function leavesOf(width: number, icon: Pick<Box, "width" | "height">): Box[] {
  return [
    { left: 0, top: 0, ...icon },
    { left: icon.width, top: 0, width: width - icon.width - LEAF.width, height: LEAF.height },
    { left: width - LEAF.width, top: 0, ...LEAF },
  ];
}

function add(parent: Element, css: string): HTMLElement {
  const element = document.createElement("div");
  element.style.cssText = css;
  return parent.appendChild(element);
}

/** Written as the binding writes it: by name, which is quickest, and contained, which makes a small edit far cheaper. */
function place(parent: Element, { left, top, width, height }: Box): HTMLElement {
  const element = document.createElement("div");
  const { style } = element;
  style.position = "absolute";
  style.left = `${left}px`;
  style.top = `${top}px`;
  style.width = `${width}px`;
  style.height = `${height}px`;
  style.contain = "size layout";
  return parent.appendChild(element);
}

/** Writes only what changes. */
export function handPlaced(count: number): BoundList {
  const icon: { width: number; height: number } = { ...LEAF };
  const middle = count >> 1;
  let width = WIDTH;
  const root = place(document.body, { left: 0, top: 0, width, height: count * 30 });
  const rows = Array.from({ length: count }, (_, i) => {
    const row = place(root, { left: 0, top: i * LEAF.height, width, height: LEAF.height });
    return { style: row.style, leaves: leavesOf(width, LEAF).map((box) => place(row, box).style) };
  });
  return {
    setIcon(side, size) {
      const { style, leaves } = rows[middle]!;
      leaves[0]![side] = `${(icon[side] = size)}px`;
      if (side === "width") {
        leaves[1]!.left = `${size}px`;
        leaves[1]!.width = `${width - size - LEAF.width}px`;
        return;
      }
      style.height = `${size}px`;
      for (let i = middle + 1; i < count; i++) rows[i]!.style.top = `${(i - 1) * LEAF.height + size}px`;
    },
    setWidth(next) {
      root.style.width = `${(width = next)}px`;
      rows.forEach(({ style, leaves }, i) => {
        style.width = `${width}px`;
        leaves[1]!.width = `${width - (i === middle ? icon : LEAF).width - LEAF.width}px`;
        leaves[2]!.left = `${width - LEAF.width}px`;
      });
    },
    unmount: () => root.remove(),
  };
}

export function flex(count: number): BoundList {
  const root = add(document.body, `position:absolute;left:0;top:0;width:${WIDTH}px;height:${count * 30}px`);
  root.style.cssText += "display:flex;flex-direction:column";
  const icons = Array.from({ length: count }, () => {
    const row = add(root, "display:flex");
    return [0, 1, 0].map((grow) => add(row, `width:${LEAF.width}px;height:${LEAF.height}px;flex-grow:${grow}`))[0]!;
  });
  return {
    setIcon: (side, size) => void (icons[count >> 1]!.style[side] = `${size}px`),
    setWidth: (width) => void (root.style.width = `${width}px`),
    unmount: () => root.remove(),
  };
}
