import { deepStrictEqual } from "node:assert";
import type { Container as PixiContainer } from "pixi.js";
import { bindTree } from "rect-signals/pixi";
import { bindingRows, buildList, LEAF, type BoundList } from "../scenes/bound-list.js";

// Pixi reads it as it loads, and Node 20 has none.
(globalThis as { navigator?: object }).navigator ??= { userAgent: "" };
const { Container } = await import("pixi.js");
// Its own declarations import without file extensions, and so do not resolve under NodeNext.
const { LayoutSystem } = (await import("@pixi/layout")) as unknown as {
  LayoutSystem: new () => { init(): Promise<void>; update(stage: PixiContainer): void };
};

type Mounted = BoundList & { stage: PixiContainer };

function ours(rows: number): Mounted {
  const list = buildList(rows);
  const stage = new Container();
  return { ...list, stage, unmount: bindTree(list.root, stage, () => new Container()) };
}

const system = new LayoutSystem();
await system.init();

/** `update` is what a renderer calls before each frame. */
function theirs(rows: number): Mounted {
  const leaf = (flexGrow: number): PixiContainer => new Container({ layout: { ...LEAF, flexGrow } });
  const stage = new Container();
  const root = stage.addChild(new Container({ layout: { width: 400, height: rows * 30, flexDirection: "column" } }));
  for (let i = 0; i < rows; i++) {
    root.addChild(new Container({ layout: { flexDirection: "row" } })).addChild(leaf(0), leaf(1), leaf(0));
  }
  const icon = root.children[rows >> 1]!.children[0]!;
  const restyle = (container: PixiContainer, style: { width?: number; height?: number }): void => {
    container.layout = style;
    system.update(stage);
  };
  system.update(stage);
  return {
    stage,
    setIcon: (side, size) => restyle(icon, { [side]: size }),
    setWidth: (width) => restyle(root, { width }),
    unmount: () => stage.destroy({ children: true }),
  };
}

/** Where everything is after one edit of each kind. */
function outcome(list: Mounted): number[] {
  list.setIcon("width", 45);
  list.setIcon("height", 25);
  list.setWidth(500);
  const places = (container: PixiContainer): number[] => {
    const { x, y } = container.toGlobal({ x: 0, y: 0 });
    return [x + 0, y + 0, ...container.children.flatMap(places)];
  };
  return places(list.stage);
}

deepStrictEqual(outcome(ours(5)), outcome(theirs(5)));

export default bindingRows({ "rect-signals/pixi": ours, "@pixi/layout": theirs });
