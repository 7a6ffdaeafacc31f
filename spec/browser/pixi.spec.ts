import { describe, expect, test } from "vitest";
import { useBrowser } from "./harness.js";
import { expectCollected, sampleScenes, swipe } from "./support.js";

const open = useBrowser();
const openPixi = (options?) => open("spec/browser/pages/pixi.ts", options);

test("Pixi's transforms of containers and sprites match our corners within half a pixel", async () => {
  const { run } = await openPixi();
  const { misses, checked } = await run(({ PIXI, load, bindTree, bindSprite, activeNodes, ...kit }, cases) => {
    const misses = [];
    let checked = 0;
    for (const { id, scene } of cases) {
      const root = load(scene);
      const containers = new Map();
      const stop = bindTree(root, new PIXI.Container(), (node) => containers.set(node, new PIXI.Container()).get(node));
      for (const node of activeNodes(root)) {
        const container = containers.get(node);
        const sprite = container.addChild(new PIXI.Sprite(kit.texture(8, 4)));
        bindSprite(node, sprite);
        const { width, height } = node.rect.value;
        node.worldCorners.value.forEach((corner, i) => {
          const ours = kit.worldToScreen(node, corner);
          const [x, y] = [i >> 1, i === 0 || i === 3 ? 1 : 0];
          for (const theirs of [
            container.toGlobal({ x: x * width, y: y * height }),
            sprite.toGlobal({ x: x * 8, y: y * 4 }),
          ]) {
            checked++;
            if (!(Math.hypot(ours.x - theirs.x, ours.y - theirs.y) <= 0.5)) misses.push(`${id} ${node.path}`);
          }
        });
        sprite.destroy();
      }
      stop();
    }
    return { misses, checked };
  }, sampleScenes);
  expect(misses).toEqual([]);
  expect(checked).toBeGreaterThan(10_000);
});

test("sprites offer their texture's size, follow a new texture, and take the node's size", async () => {
  const { run } = await openPixi();
  const results = await run(({ PIXI, RectTransform, ContentSizeFitter, bindContainer, texture, v }) =>
    [PIXI.Sprite, PIXI.NineSliceSprite, PIXI.TilingSprite].map((Kind) => {
      const sprite = new Kind({ texture: texture(64, 32) });
      const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
      const node = new RectTransform({ components: [fitter], parent: new RectTransform() });
      const stop = bindContainer(node, sprite);
      const sizes = [node.width.value, node.height.value];
      sprite.texture = texture(40, 50);
      sizes.push(node.width.value, node.height.value);
      fitter.enabled.value = false;
      node.sizeDelta.value = v(80, 60);
      const { x, y, width, height } = sprite.getBounds();
      stop();
      return [sizes, [x, y, width, height], node.components.value.length];
    }),
  );
  expect(results).toEqual(Array(3).fill([[64, 32, 40, 50], [10, 20, 80, 60], 1]));
});

test.each(["Text", "BitmapText"])(
  "a %s hugs its words, wraps at a maximum, and shares its style safely",
  async (kind) => {
    const { run } = await openPixi();
    const { line, wrapped, other, larger, restored } = await run(({ PIXI, bindText, ...core }, kind) => {
      const style = new PIXI.TextStyle({ fontFamily: "monospace", fontSize: 16, lineHeight: 20 });
      const [first, second] = [0, 1].map(() => {
        const label = new PIXI[kind]({ text: "one two", style });
        const fitter = new core.ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
        const node = new core.RectTransform({ components: [fitter, new core.LayoutElement({ maxWidth: 100 })] });
        const stop = bindText(node, label);
        const read = () => ({ node: [node.width.value, node.height.value], drawn: [label.width, label.height] });
        return { label, stop, read };
      });
      const line = first.read();
      first.label.text = "one two three four five six";
      const [wrapped, other] = [first.read(), second.read()];
      style.fontSize = 20;
      const larger = second.read();
      first.stop();
      return { line, wrapped, other, larger, restored: first.label.style === style && !style.wordWrap };
    }, kind);
    expect(line.node).toEqual([Math.ceil(line.drawn[0]), line.drawn[1]]);
    expect(wrapped.node).toEqual([100, wrapped.drawn[1]]);
    expect(wrapped.drawn[0]).toBeLessThanOrEqual(100);
    expect(wrapped.drawn[1]).toBeGreaterThan(2.5 * line.drawn[1]);
    expect(other).toEqual(line);
    expect(larger.node[0]).toBeGreaterThan(line.node[0] * 1.2);
    expect(restored).toBe(true);
  },
);

test.each(["Text", "BitmapText"])("a %s can shrink to its longest line, and keeps its lines", async (kind) => {
  const { run } = await openPixi();
  const [plain, shrunk] = await run(({ PIXI, bindText, RectTransform, ContentSizeFitter }, kind) => {
    return [false, true].map((shrinkToLongestLine) => {
      const label = new PIXI[kind]({ text: "a", style: { fontFamily: "monospace", fontSize: 16 } });
      const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
      const node = new RectTransform({ components: [fitter] });
      bindText(node, label, { maxWidth: 150, shrinkToLongestLine });
      label.text = "four five seventeen eighteen";
      return { node: [node.width.value, node.height.value], drawn: [label.width, label.height] };
    });
  }, kind);
  expect(plain.node).toEqual([150, plain.drawn[1]]);
  expect(shrunk).toEqual({ node: [Math.ceil(plain.drawn[0]), plain.drawn[1]], drawn: plain.drawn });
  expect(shrunk.node[0]).toBeLessThan(120);
});

test("a group hugs less than its background's texture, but no less than a nine-slice's borders", async () => {
  const { run } = await openPixi();
  const size = await run(({ PIXI, RectTransform, bindSprite, texture, ...core }) => {
    const fitter = new core.ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
    const child = new RectTransform({ components: [new core.LayoutElement({ minWidth: 30, minHeight: 5 })] });
    const node = new RectTransform({ components: [new core.VerticalLayoutGroup(), fitter], children: [child] });
    bindSprite(node, new PIXI.NineSliceSprite({ texture: texture(64, 64), topHeight: 8, bottomHeight: 8 }));
    return [node.width.value, node.height.value];
  });
  expect(size).toEqual([30, 16]);
});

test("text is drawn at the root's scale, unless it has a resolution of its own", async () => {
  const { run } = await openPixi();
  const resolutions = await run(async ({ PIXI, RectTransform, CanvasScaler, bindRoot, bindText, startPixi }) => {
    const pixi = await startPixi();
    const scaler = new CanvasScaler();
    const root = new RectTransform({ components: [scaler] });
    const labels = [{}, { resolution: 5 }].map((options) =>
      pixi.stage.addChild(new PIXI.Text({ text: "a", ...options })),
    );
    for (const label of labels) bindText(new RectTransform({ parent: root }), label);
    bindRoot(root, pixi.renderer);
    return [3, 1].flatMap((factor) => {
      scaler.scaleFactor.value = factor;
      pixi.render();
      return labels.map(({ resolution }) => resolution);
    });
  });
  expect(resolutions).toEqual([3, 5, 1, 5]);
});

test("containers are drawn in the nodes' order, and a destroyed one is let go", async () => {
  const { run } = await openPixi();
  const orders = await run(({ PIXI, RectTransform, bindTree, v }) => {
    const nodes = Object.fromEntries([..."abcd"].map((name) => [name, new RectTransform({ name })]));
    const root = new RectTransform();
    const stage = new PIXI.Container();
    bindTree(root, stage, (node) => new PIXI.Container({ label: node.name.value }));
    const orders = ["abcd", "bcad", "dbca", "ca"].map((order) => {
      root.setChildren([...order].map((name) => nodes[name]));
      return stage.children[0].children.map(({ label }) => label).join("");
    });
    stage.destroy({ children: true });
    nodes.a.anchoredPosition.value = v(5, 5);
    return orders;
  });
  expect(orders).toEqual(["abcd", "bcad", "dbca", "ca"]);
});

describe("on a renderer", () => {
  async function openScrollView() {
    const opened = await openPixi({ hasTouch: true });
    await opened.run(async ({ PIXI, RectTransform, bindRoot, bindTree, bindSprite, state, ...kit }) => {
      Object.assign(state, kit.scrollView({ inertia: false }), {
        taps: 0,
        pixi: await kit.startPixi(),
        pixelRatio: kit.signal(0),
      });
      document.body.style.height = "3000px";
      state.view.offsetMin.value = kit.v(0, 100);
      state.root = new RectTransform({ children: [state.view] });
      bindRoot(state.root, state.pixi.renderer, { pixelRatio: state.pixelRatio });
      bindTree(state.root, state.pixi.stage, (node) => {
        const container = new PIXI.Container();
        if (node !== state.content) return container;
        const sprite = container.addChild(new PIXI.Sprite({ texture: PIXI.Texture.WHITE, eventMode: "static" }));
        bindSprite(
          node,
          sprite.on("pointertap", () => state.taps++),
        );
        return container;
      });
    });
    await expect.poll(() => opened.run(({ redAt, state }) => redAt(state.pixi, 100, 190))).toBe(255);
    return { ...opened, offset: () => opened.run(({ state }) => state.scroll.scrollOffset.value.y) };
  }

  test("the root follows its size and resolution, and a viewport clips", async () => {
    const { run } = await openScrollView();
    const result = await run(({ state, redAt }) => {
      const outside = redAt(state.pixi, 100, 210);
      state.pixi.renderer.resize(500, 350, 2);
      return [
        outside,
        state.root.sizeDelta.value,
        state.pixelRatio.value,
        redAt(state.pixi, 900, 490),
        redAt(state.pixi, 900, 510),
      ];
    });
    expect(result).toEqual([0, { x: 500, y: 350 }, 2, 255, 0]);
  });

  test("the wheel, a mouse and a finger scroll a view, and a drag is no tap", async () => {
    const opened = await openScrollView();
    const { page, run, offset } = opened;
    await page.mouse.move(100, 150);
    await page.mouse.wheel(0, 120);
    await expect.poll(offset).toBe(120);
    await page.mouse.down();
    await page.mouse.move(100, 100, { steps: 3 });
    await page.mouse.up();
    expect(await offset()).toBe(170);
    await swipe(opened, { x: 100, y: 150 }, { x: 100, y: 50 });
    expect(await offset()).toBe(270);
    expect(await run(({ state }) => [state.taps, scrollY, state.scroll.moving.value])).toEqual([0, 0, false]);
    await page.mouse.click(100, 100);
    expect(await run(({ state }) => state.taps)).toBe(1);
  });
});

test("mounting and unmounting 1,000 times leaves no subscription", async () => {
  const opened = await openPixi();
  const components = await opened.run(({ PIXI, bindTree, bindSprite, bindText, scrollView, remember, state }) => {
    const { view, content } = Object.assign(state, scrollView());
    state.stage = new PIXI.Container();
    state.style = new PIXI.TextStyle();
    for (let i = 0; i < 1000; i++) {
      bindTree(view, state.stage, (node) => {
        const container = remember(new PIXI.Container());
        if (node !== content) return container;
        bindSprite(node, container.addChild(remember(new PIXI.Sprite(PIXI.Texture.WHITE))));
        bindText(node, container.addChild(remember(new PIXI.Text({ text: "a", style: state.style }))));
        return container;
      })();
    }
    return content.components.value.length + state.stage.children.length;
  });
  expect(components).toBe(0);
  await expectCollected(opened, 6000);
});
