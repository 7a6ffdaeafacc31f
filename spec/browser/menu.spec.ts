import { expect, test } from "vitest";
import { useBrowser } from "./harness.js";

const open = useBrowser();

test("React's shorthands lay out as the core's do, and follow their props", async () => {
  const { run } = await open("spec/browser/pages/menu.ts");
  const [first, second, expected] = await run(({ h, render, Screen, jsx, boxOf, ...core }) => {
    const measurer = core.monospace();
    const lay = (width, padding) => {
      const cells = [
        h(jsx.Box, { id: "icon", width: 32, height: 32 }),
        h(jsx.Label, { id: "name", text: "Sword", measurer, grow: 1 }),
      ];
      const grid = h(jsx.Table, { columns: [20, "1fr"] }, h(jsx.Box), h(jsx.Label, { id: "cell", text: "one two" }));
      const anchor = { horizontal: "left", vertical: "top" };
      render(h(Screen, null, h(jsx.Column, { width, anchor }, h(jsx.Row, { padding, spacing: 4 }, ...cells), grid)));
      return ["icon", "name", "cell"].map(boxOf).map(({ x, y, width, height }) => ({ x, y, width, height }));
    };
    const nodes = [core.box({ width: 32, height: 32 }), core.label("Sword", { grow: 1 }), core.label("one two")];
    const grid = core.table({ columns: [20, "1fr"] }, core.box(), nodes[2]);
    core.column({ width: 300 }, core.row({ padding: 8, spacing: 4 }, nodes[0], nodes[1]), grid);
    return [lay(undefined, 0), lay(300, 8), nodes.map((node) => node.screenRect.value)];
  });
  expect(first[1]).toEqual({ x: 36, y: 0, width: 40, height: 32 });
  expect(second).toEqual(expected);
});

test("React draws shrunk and cut text inside its rect", async () => {
  const { run } = await open("spec/browser/pages/menu.ts");
  const drawn = await run(async ({ h, render, Screen, jsx, boxOf, pretextMeasurer }) => {
    const measurer = pretextMeasurer({ font: "20px sans-serif", lineHeight: 30 });
    const props = {
      id: "label",
      text: "Lautstärke der Musik",
      measurer,
      maxLines: 1,
      minScale: 0.5,
      overflow: "ellipsis",
    };
    return [150, 60].map((width) => {
      render(h(Screen, null, h(jsx.Label, { ...props, width, style: { font: measurer.font } })));
      const line = document.querySelector("#label span");
      const range = new Range();
      range.selectNodeContents(line);
      return [
        line.textContent,
        range.getBoundingClientRect().width,
        line.getBoundingClientRect().height - boxOf("label").height,
      ];
    });
  });
  expect(drawn[0]).toEqual(["Lautstärke der Musik", expect.closeTo(150, -0.8), expect.closeTo(0, 0)]);
  expect(drawn[1]).toEqual([
    expect.stringMatching(/^Lauts.*…$/),
    expect.toSatisfy((width) => width < 61),
    expect.closeTo(0, 0),
  ]);
});

test("React shows a hyphen where a soft one breaks, and copies the soft one", async () => {
  const { run } = await open("spec/browser/pages/menu.ts");
  const text = "Laut\u00adstärke\u00adregelung der Mu\u00adsik";
  const [copied, shown] = await run(({ h, render, Screen, jsx, pretextMeasurer }, text) => {
    const measurer = pretextMeasurer({ font: "16px monospace", lineHeight: 20 });
    render(h(Screen, null, h(jsx.Label, { id: "label", text, measurer, width: 120 })));
    getSelection().selectAllChildren(document.getElementById("label"));
    return [getSelection().toString(), document.querySelector("#label span").textContent.replaceAll("\u00ad", "")];
  }, text);
  expect([copied, shown]).toEqual([text, "Lautstärke-"]);
});

test("a real font's ascent is where the browser puts the baseline", async () => {
  const { run } = await open("spec/browser/pages/menu.ts");
  const [ascent, baseline] = await run(({ app, pretextMeasurer }) => {
    app.innerHTML = `<div style="font: 40px/70px serif">x<i style="display: inline-block"></i></div>`;
    const top = (name) => app.querySelector(name).getBoundingClientRect().top;
    return [pretextMeasurer({ font: "40px serif", lineHeight: 70 }).prepare("x").ascent, top("i") - top("div")];
  });
  expect(Math.abs(ascent - baseline)).toBeLessThanOrEqual(0.5);
});

test.each(["Text", "BitmapText", "HTMLText"])(
  "a Pixi %s draws the lines and scale of its node's Text",
  async (kind) => {
    const { run } = await open("spec/browser/pages/menu.ts");
    const seen = await run(({ PIXI, bindText, pretextMeasurer, ...core }, kind) => {
      const [text, width] = [core.signal("one two <b>three"), core.signal(100)];
      const measurer = pretextMeasurer({ font: "16px monospace", lineHeight: 30 });
      const node = core.label(text, { measurer, width, minScale: 0.5 });
      const view = new PIXI[kind]({ style: { fontFamily: "monospace", fontSize: 16 } });
      const components = node.components.value;
      bindText(node, view);
      const read = () => [view.text, view.scale.x, view.width, view.height, node.height.value];
      const wrapped = read();
      [text.value, width.value] = ["Kaufen", 40];
      return { wrapped, shrunk: read(), untouched: node.components.value === components };
    }, kind);
    const lines = kind === "HTMLText" ? "one two<br/>&#60;b&#62;three" : "one two\n<b>three";
    expect(seen.wrapped).toEqual([lines, 1, expect.closeTo(77, -0.7), 60, 60]);
    const scale = 40 / 57.8;
    expect(seen.shrunk).toEqual([
      "Kaufen",
      expect.closeTo(scale, 1),
      expect.closeTo(40, -0.7),
      expect.closeTo(30 * scale, -0.5),
      expect.closeTo(30 * scale, -0.5),
    ]);
    expect(seen.untouched).toBe(true);
  },
);
