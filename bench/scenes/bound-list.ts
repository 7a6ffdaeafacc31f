import { HorizontalLayoutGroup, LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import type { Feature } from "../suite/feature.js";

// The scene that every binding is timed on: a column of rows, each an icon, a label that takes the spare width and a
// badge. Times cover layout and the writes to the views, and no drawing.

export const NODES_IN_ROW = 4;
export const LEAF = { width: 40, height: 20 } as const;

/** The scene, mounted. Each edit returns once the views are up to date. */
export interface BoundList {
  /** Of the middle row's icon. Its width moves only that row's label; its height moves the rows below. */
  setIcon(side: "width" | "height", size: number): void;
  setWidth(width: number): void;
  unmount(): void;
}

export function buildList(rows: number): { root: RectTransform } & Omit<BoundList, "unmount"> {
  const leaf = (flexibleWidth: number): RectTransform =>
    new RectTransform({
      components: [new LayoutElement({ minWidth: LEAF.width, minHeight: LEAF.height, flexibleWidth })],
    });
  const row = (): RectTransform =>
    new RectTransform({
      components: [new HorizontalLayoutGroup({ childForceExpandWidth: false, childForceExpandHeight: false })],
      children: [leaf(0), leaf(1), leaf(0)],
    });
  const root = new RectTransform({
    sizeDelta: { x: 400, y: rows * 30 },
    components: [new VerticalLayoutGroup({ childForceExpandHeight: false })],
    children: Array.from({ length: rows }, row),
  });
  const icon = root.children.value[rows >> 1]!.children.value[0]!.getComponent(LayoutElement)!;
  return {
    root,
    setIcon: (side, size) => void ((side === "width" ? icon.minWidth : icon.minHeight).value = size),
    setWidth: (width) => void (root.width.value = width),
  };
}

/** Every operation at 100 and 10,000 nodes, for each way to mount the scene, side by side. */
export function bindingRows(mounts: Record<string, (rows: number) => BoundList>): Feature {
  const edits: Record<string, (list: BoundList, step: number) => void> = {
    "edit in a row": (list, step) => list.setIcon("width", LEAF.width + step),
    "move half the rows": (list, step) => list.setIcon("height", LEAF.height + step),
    resize: (list, step) => list.setWidth(400 + step),
  };
  const feature: Feature = {};
  let list: BoundList | undefined;
  const clear = (): void => (list = void list?.unmount());
  for (const nodes of [100, 10_000]) {
    for (const operation of ["mount", "unmount", ...Object.keys(edits)]) {
      for (const [name, mount] of Object.entries(mounts)) {
        const start = (): void => void (list = mount(nodes / NODES_IN_ROW));
        feature[`${operation}, ${nodes.toLocaleString("en")} nodes, ${name}`] = () => {
          clear();
          if (operation === "mount") return { run: start, after: clear };
          if (operation === "unmount") return { before: start, run: clear };
          start();
          let step = 0;
          return { run: () => edits[operation]!(list!, (step = 5 - step)) };
        };
      }
    }
  }
  return feature;
}
