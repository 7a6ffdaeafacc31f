import { LayoutElement, RectTransform, TableLayoutGroup } from "rect-signals";
import { AlignContent, Display, JustifyContent, loadTaffy, Style, TaffyTree } from "taffy-layout";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

await loadTaffy();

/** A table of "auto 60 1fr 2fr", laid out. Each method lays it out again, and reads the last cell. */
interface Table {
  setCell(index: number, width: number, height: number): void;
  setWidth(width: number): void;
  dispose?(): void;
}

const widthOf = (index: number): number => 20 + (index % 7) * 5;

function ours(count: number): Table {
  const sizes = Array.from({ length: count }, (_, i) => new LayoutElement({ minWidth: widthOf(i), minHeight: 20 }));
  const children = sizes.map((size) => new RectTransform({ components: [size] }));
  const group = new TableLayoutGroup({ columns: ["auto", 60, "1fr", "2fr"] });
  const root = new RectTransform({ sizeDelta: { x: 600, y: 0 }, components: [group], children });
  const read = (): void => void children[count - 1].layoutRect.value;
  read();
  return {
    setCell(index, width, height) {
      sizes[index].minWidth.value = width;
      sizes[index].minHeight.value = height;
      read();
    },
    setWidth(width) {
      root.width.value = width;
      read();
    },
  };
}

function taffy(count: number): Table {
  const tree = TaffyTree.withCapacity(count + 1);
  tree.disableRounding();
  const [cell, grid] = [new Style(), new Style()];
  const sized = (width: number, height: number): Style => Object.assign(cell, { minSize: { width, height } });
  const cells = Array.from({ length: count }, (_, i) => tree.newLeaf(sized(widthOf(i), 20)));
  grid.display = Display.Grid;
  grid.justifyContent = JustifyContent.Start;
  grid.alignContent = AlignContent.Start;
  grid.gridTemplateColumns = [
    { min: "auto", max: "auto" },
    { min: 60, max: 60 },
    { min: "auto", max: "1fr" },
    { min: "auto", max: "2fr" },
  ];
  grid.width = 600;
  const root = tree.newWithChildren(grid, cells);
  const read = (): void => {
    tree.computeLayout(root, { width: "max-content", height: "max-content" });
    tree.getLayout(cells[count - 1]).free();
  };
  read();
  return {
    setCell(index, width, height) {
      tree.setStyle(cells[index], sized(width, height));
      read();
    },
    setWidth(width) {
      tree.setStyle(root, Object.assign(grid, { width }));
      read();
    },
    dispose: () => [cell, grid, tree].forEach((each) => each.free()),
  };
}

function rows(name: string, build: (count: number) => Table, count: number): Feature {
  const toggling = (edit: (table: Table, on: boolean) => void) => (): Timed => {
    const table = build(count);
    let on = false;
    return { run: () => edit(table, (on = !on)) };
  };
  const cells = `${count.toLocaleString("en")} cells`;
  return {
    [`${name}: build and lay out ${cells}`]: () => {
      let table: Table;
      return { run: () => void (table = build(count)), after: () => table.dispose?.() };
    },
    [`${name}: edit one of ${cells}`]: toggling((table, on) => table.setCell(count / 2, on ? 21 : 22, 20)),
    [`${name}: raise the middle row of ${cells}`]: toggling((table, on) => table.setCell(count / 2, 20, on ? 30 : 20)),
    [`${name}: resize ${cells}`]: toggling((table, on) => table.setWidth(on ? 500 : 600)),
  };
}

export default {
  ...rows("TableLayoutGroup", ours, 1_000),
  ...rows("Taffy's grid", taffy, 1_000),
  ...rows("TableLayoutGroup", ours, 10_000),
  ...rows("Taffy's grid", taffy, 10_000),
} satisfies Feature;
