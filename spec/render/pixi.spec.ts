import { batch } from "@preact/signals-core";
import {
  CanvasScaler,
  observeWork,
  RectTransform,
  setScreenSize,
  VerticalLayoutGroup,
  worldToScreen,
} from "rect-signals";
import { bindContainer, bindSprite, bindText, bindTree } from "rect-signals/pixi";
import { expect, test, vi } from "vitest";

// Pixi reads it as it loads, and Node 20 has none.
vi.stubGlobal("navigator", { userAgent: "" });
const { Container, Sprite, Text } = await import("pixi.js");

const v = (x, y) => ({ x, y });

test("with no renderer, containers follow a scaler, turns, flips and a spell of being inactive", () => {
  const scaler = new CanvasScaler({ scaleFactor: 2 });
  const root = new RectTransform({ components: [scaler] });
  const panel = new RectTransform({ parent: root, rotation: 30, localScale: v(-2, 0.5), pivot: v(0.2, 0.9) });
  const icon = new RectTransform({ parent: panel, rotation: -70, anchoredPosition: v(15, 40), active: false });
  const nodes = [root, panel, icon];
  const containers = nodes.map(() => new Container());
  containers.reduce((parent, child) => parent.addChild(child));
  nodes.forEach((node, i) => bindContainer(node, containers[i]));
  const expectMatch = () => {
    expect(containers[0].toGlobal(v(0, 0))).toMatchObject(v(0, 0));
    nodes.forEach((node, i) => {
      const [, topLeft, , bottomRight] = node.worldCorners.value.map((corner) => worldToScreen(node, corner));
      const near = ({ x, y }) => v(expect.closeTo(x), expect.closeTo(y));
      expect(containers[i].toGlobal(v(0, 0))).toMatchObject(near(topLeft));
      expect(containers[i].toGlobal(v(node.width.value, node.height.value))).toMatchObject(near(bottomRight));
      expect(containers[i].visible).toBe(node.active.value);
    });
  };
  for (const edit of [
    () => setScreenSize(root, v(800, 600)),
    () => (scaler.scaleFactor.value = 3),
    () => (icon.sizeDelta.value = v(-20, 35)),
    () => (icon.active.value = true),
    () => (panel.rotation.value = 0),
  ]) {
    edit();
    expectMatch();
  }
});

test("a view that is bound already is refused, until that binding stops", () => {
  const [first, second] = [new RectTransform({ sizeDelta: v(10, 10) }), new RectTransform({ name: "Second" })];
  for (const [bind, view] of [
    [bindContainer, new Container()],
    [bindContainer, new Sprite()],
    [bindSprite, new Sprite()],
  ]) {
    const stop = bind(first, view);
    expect(() => bind(second, view)).toThrow(expect.objectContaining({ code: "element-in-use", path: "Second" }));
    stop();
    bind(second, view)();
  }
  expect(second.components.value).toEqual([]);
});

test("what is no node is refused by name", () => {
  expect(() => bindContainer({}, new Container())).toThrow("Expected a RectTransform");
  expect(() => bindSprite({}, new Sprite())).toThrow("Expected a RectTransform");
  expect(() => bindText(undefined, new Text())).toThrow("Expected a RectTransform");
});

test.each([
  ["emptying", (root) => root.setChildren([])],
  ["stopping", (_, stop) => stop()],
])("%s a long list searches for none of its containers", (_, end) => {
  const root = new RectTransform({ children: Array.from({ length: 50 }, () => new RectTransform()) });
  const stage = new Container();
  const stop = bindTree(root, stage, () => new Container());
  const rows = [...stage.children[0].children];
  const search = vi.spyOn(stage.children[0], "removeChild");
  end(root, stop);
  expect(search).not.toHaveBeenCalled();
  expect(rows.map(({ destroyed }) => destroyed)).toEqual(Array(50).fill(true));
});

test.each([
  ["as its container", () => new Sprite()],
  [
    "inside its container",
    (node) => {
      const container = new Container();
      bindSprite(node, container.addChild(new Sprite()));
      return container;
    },
  ],
])("a column whose rows each have a sprite %s is mounted in linear work", (_, create) => {
  const work = (length) => {
    const children = Array.from({ length }, () => new RectTransform());
    const root = new RectTransform({
      sizeDelta: v(70, 10 * length),
      components: [new VerticalLayoutGroup()],
      children,
    });
    const stage = new Container();
    let count = 0;
    observeWork(
      () => count++,
      () => bindTree(root, stage, (node) => (node === root ? new Container() : create(node))),
    );
    const last = stage.children[0].children.at(-1);
    expect([last.y, last.width, last.height]).toEqual([10 * length - 10, 70, 10].map((each) => expect.closeTo(each)));
    return count;
  };
  expect(work(200)).toBeLessThan(11 * work(20));
});

test("a binding that is stopped within its batch never draws", () => {
  const sprite = new Sprite();
  batch(() => bindContainer(new RectTransform(), sprite)());
  expect(sprite.scale.x).toBe(1);
});
