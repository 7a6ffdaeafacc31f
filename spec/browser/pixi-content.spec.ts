import { expect, test } from "vitest";
import { useBrowser } from "./harness.js";

const open = useBrowser();
const openPixi = () => open("spec/browser/pages/pixi.ts");

test.each([{ stroke: { color: 0, width: 3 } }, { dropShadow: true }])(
  "bitmap texts with %j share one atlas through edits and resizes, and wrap as Pixi does",
  async (look) => {
    const { run } = await openPixi();
    const { atlases, sizes } = await run(async ({ PIXI, RectTransform, bindText, startPixi, ...core }, look) => {
      const pixi = await startPixi();
      const options = { fontFamily: "serif", fontSize: 24, fill: 0xffffff };
      const count = () => [...PIXI.Cache._cache.keys()].filter((key) => key.includes("-bitmap")).length;
      void new PIXI.BitmapText({ text: "a", style: options }).width;
      const before = count();
      const style = new PIXI.TextStyle({ ...options, ...look });
      const seen = [];
      for (const label of [0, 1].map(() => pixi.stage.addChild(new PIXI.BitmapText({ style })))) {
        const node = new RectTransform({ components: [new core.ContentSizeFitter({ verticalFit: "preferredSize" })] });
        bindText(node, label);
        for (let i = 0; i < 12; i++) {
          label.text = `Your score is now ${i >> 2} points in all`;
          node.width.value = 80 + i * 23;
          pixi.render();
          seen.push([label.text, node.width.value, [label.width, label.height, node.height.value]]);
        }
      }
      const atlases = count() - before;
      const sizes = seen.map(([text, wordWrapWidth, ours]) => {
        const plain = new PIXI.BitmapText({ text, style: { ...options, ...look, wordWrap: true, wordWrapWidth } });
        return [ours, [plain.width, plain.height, plain.height]];
      });
      return { atlases, sizes };
    }, look);
    expect(atlases).toBe(1);
    for (const [ours, pixis] of sizes) expect(ours).toEqual(pixis.map((size) => expect.closeTo(size, 3)));
  },
);

test.each(["Text", "HTMLText", "BitmapText"])("a %s keeps all of its style, and its own edits", async (kind) => {
  const { run } = await openPixi();
  const result = await run(({ PIXI, RectTransform, bindText }, kind) => {
    const Style = kind === "HTMLText" ? PIXI.HTMLTextStyle : PIXI.TextStyle;
    const style = new Style({ fill: "red", leading: 7, filters: [new PIXI.BlurFilter()] });
    const [label, other] = [0, 1].map(() => new PIXI[kind]({ text: "hi", style }));
    const [stop] = [label, other].map((each) => bindText(new RectTransform(), each));
    label.style.fill = "lime";
    style.fontSize = 40;
    const read = ({ style }) => [style._fill.color, style.fontSize, style.leading, style.filters.length];
    const bound = read(label);
    stop();
    return { bound, stopped: read(label), other: read(other) };
  }, kind);
  expect(result).toEqual({ bound: [0xff00, 40, 7, 1], stopped: [0xff00, 40, 7, 1], other: [0xff0000, 40, 7, 1] });
});

test("a text stays on one line when its option or its style says so", async () => {
  const { run } = await openPixi();
  const lines = await run(({ PIXI, RectTransform, bindText, getPreferredSize }) => {
    const make = (options) => {
      const label = new PIXI.Text({ text: "wwww wwww wwww", style: { fontSize: 20, lineHeight: 30 } });
      const node = new RectTransform();
      bindText(node, label, options);
      return { label, lines: () => [label.height, getPreferredSize(node, "vertical")].map((h) => Math.round(h / 30)) };
    };
    const { label, lines } = make();
    const written = [false, true].map((wordWrap) => ((label.style.wordWrap = wordWrap), lines()));
    return [make({ wordWrap: false }).lines(), ...written].flat();
  });
  expect(lines).toEqual([1, 1, 1, 1, 3, 3]);
});

test("a sprite stays over its node when its texture is resized, whatever its origin and pivot", async () => {
  const { run } = await openPixi();
  const results = await run(({ PIXI, RectTransform, bindSprite, getPreferredSize, v }) =>
    [PIXI.Sprite, PIXI.NineSliceSprite, PIXI.TilingSprite].map((Kind) => {
      const texture = PIXI.RenderTexture.create({ width: 30, height: 30, dynamic: true });
      const sprite = new Kind({ texture, origin: v(20, 20), pivot: v(3, 3) });
      const node = new RectTransform({ sizeDelta: v(200, 50) });
      const listeners = texture.listenerCount("update");
      const stop = bindSprite(node, sprite);
      texture.resize(100, 100);
      const { x, y, width, height } = sprite.getBounds();
      const preferred = getPreferredSize(node, "horizontal");
      stop();
      return [x + 0, y + 0, width, height, preferred, texture.listenerCount("update") - listeners];
    }),
  );
  expect(results).toEqual(Array(3).fill([0, 0, 200, 50, 100, 0]));
});

test("a DOMContainer's element is placed and sized by its node", async () => {
  const { run } = await openPixi();
  const result = await run(async ({ PIXI, RectTransform, bindContainer, startPixi, v }) => {
    const pixi = await startPixi();
    const element = document.createElement("input");
    const node = new RectTransform({ sizeDelta: v(60, 40), parent: new RectTransform({ sizeDelta: v(400, 300) }) });
    const stop = bindContainer(node, pixi.stage.addChild(new PIXI.DOMContainer({ element, anchor: 0.5 })));
    pixi.render();
    const { x, y, width, height } = element.getBoundingClientRect();
    stop();
    return [x, y, width, height, element.style.width];
  });
  expect(result).toEqual([170, 130, 60, 40, ""]);
});

test("a Graphics' own context goes with its node, and a shared one stays", async () => {
  const { run } = await openPixi();
  const destroyed = await run(({ PIXI, RectTransform, bindTree }) => {
    const [own, borrower] = [new PIXI.Graphics(), new PIXI.Graphics(new PIXI.GraphicsContext())];
    const destroyed = [];
    own.context.on("destroy", () => destroyed.push("own"));
    borrower.context.on("destroy", () => destroyed.push("shared"));
    const inner = new PIXI.Container({ children: [own, borrower] });
    bindTree(new RectTransform(), new PIXI.Container(), () => new PIXI.Container({ children: [inner] }))();
    return destroyed;
  });
  expect(destroyed).toEqual(["own"]);
});
